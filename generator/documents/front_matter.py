"""The booklet's own pages: cover, chooser, contents, and how to read the cards."""

from generator.catalogue.chapter import Chapter
from generator.catalogue.chooser import Choice, pair_counts
from generator.catalogue.resolve import chapters_for
from generator.documents.binder import Binder
from generator.documents.key_facts import boards_played
from generator.documents.record import record
from generator.documents.table_card import TableCard, table_card
from generator.documents.titles import dotted

_GUIDE_TOPICS = 11
# It has a skip and a switch to point at.
_EXAMPLE = {"family": "skip-mitchell", "tables": 6, "winners": 1}
_EXAMPLE_TABLE = 2


@record
class Cover:
    title: str
    summary: str


@record
class Offer:
    """A chapter, as the chooser names it."""

    tab: str
    name: str
    length: str
    link: str | None
    # Said of an alternative, since the figures in its row are the first choice's.
    copies_note: str


@record
class ChooserRow:
    pairs: str
    first: Offer
    played: str
    winners: str
    stationary: str
    copies: str
    leave_out: str
    alternative: Offer | None


@record
class Chooser:
    heading: str
    key: str
    # By the name of the column.
    headings: dict[str, str]
    rows: list[ChooserRow]


@record
class PageLink:
    text: str
    link: str | None


@record
class ContentsRow:
    tab: str
    title: str
    link: str | None
    pairs: str
    length: str
    code: str
    # The first page of each document that the contents list.
    pages: list[PageLink]


@record
class Contents:
    heading: str
    headings: dict[str, str]
    documents: list[str]
    rows: list[ContentsRow]


@record
class Topic:
    term: str
    text: str


@record
class Guide:
    heading: str
    caption: str
    card: TableCard
    topics: list[Topic]


@record
class FrontMatter:
    cover: Cover
    chooser: Chooser
    contents: Contents
    guide: Guide


def front_matter(binder: Binder) -> FrontMatter:
    least, most = min(binder.choices), max(binder.choices)
    summary = binder.words("booklet.summary", count=len(binder.chapters), least=least, most=most)
    return FrontMatter(
        Cover(binder.title, summary), _chooser(binder), _contents(binder), _guide(binder)
    )


def link_to(binder: Binder, chapter: Chapter, document: str) -> str:
    """A stand-in address, since Typst cannot link into another file. The merge replaces it."""
    return f"binder:{[other.id for other in binder.chapters].index(chapter.id)}/{document}"


def _link_to_start(binder: Binder, chapter: Chapter) -> str | None:
    documents = binder.in_booklet(chapter)
    return link_to(binder, chapter, documents[0]) if documents else None


def _chooser(binder: Binder) -> Chooser:
    words = binder.words
    names = ("tab", "play", "played", "winners", "stationary", "copies", "leave_out", "alternative")
    return Chooser(
        heading=words("booklet.chooser"),
        key=words("booklet.chooser_key"),
        headings={"pairs": words("heading.pairs")} | {n: words(f"booklet.{n}") for n in names},
        rows=[_chooser_row(binder, pairs, choices) for pairs, choices in binder.choices.items()],
    )


def _chooser_row(binder: Binder, pairs: int, choices: list[Choice]) -> ChooserRow:
    first, *others = choices
    # A second sit-out is too poor to recommend.
    alternative = next((other for other in others if not other.game.sitting_out_twice), None)
    game = first.game
    return ChooserRow(
        pairs=str(pairs),
        first=_offer(binder, first),
        played=boards_played(game, binder.words),
        winners=str(game.movement.winners),
        stationary=str(len(game.stationary)),
        copies=str(game.copies),
        leave_out=binder.words.label(game.missing) if game.missing else "",
        alternative=_offer(binder, alternative) if alternative else None,
    )


def _offer(binder: Binder, choice: Choice) -> Offer:
    titles, copies = binder.titles(choice.chapter), choice.game.copies
    return Offer(
        tab=binder.tabs[choice.chapter.id],
        name=dotted(titles.section, titles.name),
        length=titles.short_length,
        link=_link_to_start(binder, choice.chapter),
        copies_note=binder.words("booklet.needs_copies", copies=copies) if copies > 1 else "",
    )


def _contents(binder: Binder) -> Contents:
    words = binder.words
    included = {name for chapter in binder.chapters for name in binder.in_booklet(chapter)}
    documents = [name for name in binder.catalogue.booklet.include if name in included]
    headings = {name: words(f"booklet.{name}") for name in ("tab", "movement", "length", "code")}
    return Contents(
        heading=words("booklet.contents"),
        headings=headings | {"pairs": words("heading.pairs")},
        documents=[words(f"document.{name}") for name in documents],
        rows=[_contents_row(binder, chapter, documents) for chapter in binder.chapters],
    )


def _contents_row(binder: Binder, chapter: Chapter, documents: list[str]) -> ContentsRow:
    titles = binder.titles(chapter)
    return ContentsRow(
        tab=binder.tabs[chapter.id],
        title=dotted(titles.section, titles.title),
        link=_link_to_start(binder, chapter),
        pairs=", ".join(map(str, pair_counts(chapter))),
        length=titles.short_length,
        code=chapter.card_code,
        pages=[
            PageLink(f"{binder.page_prefix(chapter, name)}1", link_to(binder, chapter, name))
            if name in binder.in_booklet(chapter)
            else PageLink("", None)
            for name in documents
        ],
    )


def _guide(binder: Binder) -> Guide:
    words = binder.words
    (example,) = chapters_for(_EXAMPLE)
    return Guide(
        heading=words("guide.heading"),
        caption=words("guide.example", title=binder.titles(example).title, table=_EXAMPLE_TABLE),
        card=table_card(example, words, _EXAMPLE_TABLE),
        topics=[
            Topic(words(f"guide.{n}_term"), words(f"guide.{n}_text"))
            for n in range(1, _GUIDE_TOPICS + 1)
        ],
    )
