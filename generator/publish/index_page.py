"""index.html: the chooser for a phone, in one file that asks nothing of any server."""

from typing import NamedTuple

from generator.catalogue.chapter import Chapter
from generator.catalogue.chooser import Choice
from generator.documents.binder import Binder
from generator.documents.offers import Offer, offers
from generator.formats import FILE_NAMES
from generator.publish.html_templates import templates
from generator.publish.look import Look
from generator.wording import screen_wording
from generator.wording.words import Words


class _Listed(NamedTuple):
    offer: Offer
    tab: str
    folder: str
    # What to call each of its files.
    links: dict[str, str]


def index_page(binder: Binder, look: Look) -> bytes:
    words = screen_wording(binder.settings.wording)
    by_session = binder.choices_by_session.items()
    columns = {binder.session_heading(name): found for name, found in by_session}
    # For each number of pairs, the movements under each session's heading, or under none.
    fields = {
        pairs: {
            heading: _listed(binder, found[pairs], words)
            for heading, found in (columns or {"": binder.choices}).items()
        }
        for pairs in binder.choices
    }
    page = templates().get_template("index.html.jinja")
    return page.render(
        title=binder.title,
        edition=binder.settings.edition,
        club=look.club,
        words=words,
        fields=fields,
    ).encode()


def _listed(binder: Binder, choices: list[Choice], words: Words) -> list[_Listed]:
    return [
        _Listed(offer, binder.tabs[chapter.id], chapter.id, _links(chapter, words))
        for offer, (chapter, _) in zip(offers(choices, words), choices, strict=True)
    ]


def _links(chapter: Chapter, words: Words) -> dict[str, str]:
    links = {f"{name}.pdf": words(f"document.{name}") for name in chapter.entry.documents}
    return links | {FILE_NAMES[format_]: FILE_NAMES[format_] for format_ in chapter.entry.exports}
