"""index.html: the chooser for a phone, in one file that asks nothing of any server."""

from dataclasses import replace
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from generator.catalogue.chooser import Choice
from generator.documents.binder import Binder
from generator.documents.briefing import Briefing, dotted
from generator.documents.schedule import facts
from generator.formats import FILE_NAMES
from generator.publish.kit import Kit


def _choice(binder: Binder, choice: Choice, first: bool) -> str:
    words, item, played = binder.words, choice.item, choice.facts.movement
    printed = binder.briefings[item.id]
    tonight = Briefing(replace(item, movement=played), words)
    lines = [
        ("rank", words("index.first" if first else "index.other")),
        (
            "facts",
            dotted(tonight.length, *(f"{f['value']}\xa0{f['label']}" for f in facts(tonight)[1:])),
        ),
        *[
            ("", words("index.leave_out", pair=printed.pair(pair)))
            for pair in [played.missing]
            if pair
        ],
        *(("warning", warning) for warning in tonight.warnings),
    ]
    rank, *others = (f'<p class="{kind}">{escape(text)}</p>' for kind, text in lines)
    files = {f"{name}.pdf": words(f"document.{name}") for name in item.entry.documents}
    files |= {FILE_NAMES[format_]: FILE_NAMES[format_] for format_ in item.entry.exports}
    links = (
        f'<a href="{quote(item.id)}/{file}">{escape(text)}</a>' for file, text in files.items()
    )
    heading = f"<h3>{escape(dotted(printed.section, printed.title))}</h3>"
    return "\n".join(("<article>", rank, heading, *others, *links, "</article>"))


def index_page(binder: Binder, kit: Kit) -> bytes:
    words, options, sections = binder.words, [], []
    for pairs, choices in binder.choices.items():
        name = escape(words("title.pairs", pairs=pairs))
        options.append(f'<option value="{pairs}">{name}</option>')
        sections += [f'<section data-pairs="{pairs}">', f"<h2>{name}</h2>"]
        sections += [_choice(binder, choice, i == 0) for i, choice in enumerate(choices)]
        sections.append("</section>")
    texts = {key: words(f"index.{key}") for key in ("booklet", "choose", "all")}
    texts |= {"title": binder.title, "club": binder.settings.club}
    texts |= {key: kit.club[key] for key in ("colour", "language")}
    page = Template(Path(__file__).with_name("index.html").read_text(encoding="utf-8"))
    return page.substitute(
        {key: escape(text) for key, text in texts.items()},
        options="".join(options),
        sections="\n".join(sections),
    ).encode()
