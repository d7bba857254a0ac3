"""The binder: its chapters in order, their thumb tabs, and what surrounds every page."""

from collections import Counter
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING

from generator.catalogue.catalogue import Catalogue
from generator.catalogue.chapter import Chapter
from generator.documents.record import record
from generator.documents.titles import Titles
from generator.families.recipe import size_text
from generator.wording import wording

if TYPE_CHECKING:
    from generator.catalogue.chooser import Choice


@record
class Furniture:
    """What surrounds a document's content on each of its pages."""

    # The PDF's title.
    name: str
    code: str = ""
    # What comes before the number of a page.
    prefix: str = ""
    tab: str = ""
    # Full tables, which set how far down the edge the tab is.
    size: int = 0


class Binder:
    """A catalogue's chapters by size; or `only` some, with the tabs that they have among all."""

    def __init__(self, catalogue: Catalogue, only: tuple[Chapter, ...] = ()) -> None:
        self.catalogue, self.settings = catalogue, catalogue.settings
        self.words = wording(self.settings.wording)
        in_order = sorted(catalogue.chapters, key=lambda chapter: len(chapter.game.entrants))
        # A movement that is printed without a catalogue belongs to no ring binder.
        self.tabs = _tabs(in_order) if catalogue.path else {}
        self._sizes = {chapter.id: len(chapter.game.entrants) // 2 for chapter in in_order}
        chosen = {chapter.id: chapter for chapter in only or in_order}
        self.chapters = [chosen[chapter.id] for chapter in in_order if chapter.id in chosen]

    @property
    def title(self) -> str:
        return self.settings.title or self.words("booklet.title")

    @cached_property
    def choices(self) -> "dict[int, list[Choice]]":
        """What to play, for each number of pairs."""
        from generator.catalogue.chooser import chooser

        return chooser(self.chapters, self.catalogue.defaults.boards)

    def titles(self, chapter: Chapter) -> Titles:
        return Titles(chapter, self.words)

    def in_booklet(self, chapter: Chapter) -> list[str]:
        """Those of the chapter's documents that go in the booklet."""
        return [name for name in chapter.entry.documents if name in self.catalogue.booklet.include]

    def page_prefix(self, chapter: Chapter, document: str) -> str:
        """`7a-T`."""
        letter = self.words(f"page.{document}")
        return f"{self.tabs[chapter.id]}-{letter}" if self.tabs else letter

    def furniture(self, chapter: Chapter, document: str) -> Furniture:
        titles, kind = self.titles(chapter), self.words(f"document.{document}")
        return Furniture(
            name=self.words("title.document", title=titles.title, document=kind),
            code=titles.code,
            prefix=self.page_prefix(chapter, document),
            tab=self.tabs.get(chapter.id, ""),
            size=self._sizes[chapter.id],
        )


def _tabs(chapters: list[Chapter]) -> dict[str, str]:
    """A size and a letter for each id, so that a new movement renumbers no other size's pages."""
    seen: Counter[int] = Counter()
    tabs = {}
    for chapter in chapters:
        pairs = len(chapter.game.entrants)
        seen[pairs] += 1
        tabs[chapter.id] = size_text(pairs, "½") + _letters(seen[pairs])
    return tabs


def _letters(count: int) -> str:
    """a to z, then aa."""
    before, last = divmod(count - 1, len(ascii_lowercase))
    return (_letters(before) if before else "") + ascii_lowercase[last]
