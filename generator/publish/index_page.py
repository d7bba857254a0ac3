"""index.html: the chooser for a phone, in one file that asks nothing of any server."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from generator.catalogue.chooser import Choice
from generator.documents.binder import Binder
from generator.documents.key_facts import facts_beyond_length
from generator.documents.record import record
from generator.documents.titles import dotted
from generator.documents.warnings import warnings
from generator.formats import FILE_NAMES
from generator.publish.look import Look


@record
class Offer:
    """One chapter, as it would be played by some number of pairs."""

    folder: str
    title: str
    facts: str
    # The pair to leave out, if there is one.
    leave_out: str
    warnings: list[str]
    # What to call each of its files.
    links: dict[str, str]


def index_page(binder: Binder, look: Look) -> bytes:
    """The template escapes every value, so the club's text stays text."""
    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    template = (files("generator.publish") / "index.html.jinja").read_text(encoding="utf-8")
    offers = {
        pairs: [_offer(binder, choice) for choice in choices]
        for pairs, choices in binder.choices.items()
    }
    page = jinja.from_string(template)
    return page.render(
        title=binder.title, club=look.club, words=binder.words, offers=offers
    ).encode()


def _offer(binder: Binder, choice: Choice) -> Offer:
    words, chapter, missing = binder.words, choice.chapter, choice.game.missing
    tonight, titles = chapter.played_as(choice.game), binder.titles(chapter)
    facts = (f"{fact.value}\xa0{fact.label}" for fact in facts_beyond_length(tonight, words))
    links = {f"{name}.pdf": words(f"document.{name}") for name in chapter.entry.documents}
    links |= {FILE_NAMES[format_]: FILE_NAMES[format_] for format_ in chapter.entry.exports}
    return Offer(
        folder=chapter.id,
        title=dotted(titles.section, titles.title),
        facts=dotted(titles.length, *facts),
        leave_out=words.pair(missing) if missing else "",
        warnings=warnings(tonight, words),
        links=links,
    )
