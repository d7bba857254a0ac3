"""The booklet's own pages: cover, chooser, contents, and how to read the cards."""

from generator.catalogue.chooser import Choice, fields
from generator.catalogue.resolve import read_entry
from generator.documents.binder import Binder
from generator.documents.briefing import Briefing, Data, dotted
from generator.documents.table_card import TableCard

# Typst cannot link into another file. The merge turns these addresses into links to pages.
LINK_SCHEME = "binder:"
_GUIDE_TOPICS = 11
# It has a skip and a switch to point at.
_EXAMPLE = {"family": "skip-mitchell", "tables": 6, "winners": 1}


def front_matter(binder: Binder) -> Data:
    words, served = binder.words, list(binder.choices)
    summary = words(
        "booklet.summary", count=len(binder.briefings), least=served[0], most=served[-1]
    )
    return {
        "cover": {"title": binder.title, "summary": summary},
        "chooser": _chooser(binder),
        "contents": _contents(binder),
        "guide": _guide(binder),
    }


def _link(binder: Binder, id_: str, document: str | None = None) -> str | None:
    documents = binder.in_booklet(binder.briefings[id_].item)
    number = list(binder.briefings).index(id_)
    return f"{LINK_SCHEME}{number}/{document or documents[0]}" if documents else None


def _named(binder: Binder, choice: Choice) -> Data:
    briefing = binder.briefings[choice.item.id]
    return {
        "name": dotted(briefing.section, briefing.name),
        "length": briefing.short_length,
        "tab": binder.tabs[choice.item.id],
        "link": _link(binder, choice.item.id),
    }


def _alternative(binder: Binder, choice: Choice) -> Data:
    """The row's facts are the first choice's, so a need for more copies has to be said."""
    named, copies = _named(binder, choice), choice.facts.movement.copies
    return named | {"note": binder.words("booklet.needs_copies", copies=copies) * (copies > 1)}


def _chooser(binder: Binder) -> Data:
    words, rows = binder.words, []
    for pairs, (first, *others) in binder.choices.items():
        facts, movement = first.facts, first.facts.movement
        briefing = binder.briefings[first.item.id]
        # A second sit-out is too poor to recommend.
        others = [o for o in others if not o.facts.sitting_out_twice]
        rows.append(
            {
                "pairs": str(pairs),
                "first": _named(binder, first),
                "facts": [
                    briefing.boards_played(facts),
                    str(movement.winners),
                    str(len(facts.stationary)),
                    str(movement.copies),
                    briefing.label(movement.missing) if movement.missing else "",
                ],
                "other": _alternative(binder, others[0]) if others else None,
            }
        )
    keys = ("tab", "play", "played", "winners", "stationary", "copies", "leave_out", "alternative")
    return {
        "heading": words("booklet.chooser"),
        "key": words("booklet.chooser_key"),
        "columns": [words("heading.pairs"), *(words(f"booklet.{key}") for key in keys)],
        "rows": rows,
    }


def _contents(binder: Binder) -> Data:
    words = binder.words
    included = [binder.in_booklet(briefing.item) for briefing in binder.briefings.values()]
    documents = [d for d in binder.catalogue.booklet.include if any(d in its for its in included)]
    return {
        "heading": words("booklet.contents"),
        "columns": [words("booklet.tab"), words("booklet.movement"), words("heading.pairs")]
        + [words("booklet.length"), words("booklet.code")]
        + [words(f"document.{document}") for document in documents],
        "rows": [
            {
                "tab": binder.tabs[id_],
                "title": dotted(briefing.section, briefing.title),
                "link": _link(binder, id_),
                "facts": [
                    ", ".join(map(str, fields(briefing.item))),
                    briefing.short_length,
                    briefing.item.card_code,
                ],
                "pages": [
                    {
                        "text": binder.page_prefix(briefing.item, d) + "1",
                        "link": _link(binder, id_, d),
                    }
                    if d in its
                    else {"text": "", "link": None}
                    for d in documents
                ],
            }
            for (id_, briefing), its in zip(binder.briefings.items(), included, strict=True)
        ],
    }


def _guide(binder: Binder) -> Data:
    words = binder.words
    example = Briefing(read_entry(_EXAMPLE)[0], words)
    return {
        "heading": words("guide.heading"),
        "caption": words("guide.example", title=example.title, table=2),
        "card": TableCard(example, 2).data(),
        "topics": [
            {"term": words(f"guide.{n}_term"), "text": words(f"guide.{n}_text")}
            for n in range(1, _GUIDE_TOPICS + 1)
        ],
    }
