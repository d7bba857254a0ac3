"""The order of the movements in the binder, and their thumb tabs."""

from collections import Counter
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING

from generator.catalogue.catalogue import Catalogue
from generator.catalogue.item import Item
from generator.documents.briefing import Briefing, Data
from generator.families.order import size_text
from generator.wording import wording

if TYPE_CHECKING:
    from generator.catalogue.chooser import Choice


def _letters(count: int) -> str:
    """a to z, then aa."""
    before, last = divmod(count - 1, len(ascii_lowercase))
    return (_letters(before) if before else "") + ascii_lowercase[last]


class Binder:
    """A tab is the size and a letter, so adding a movement renumbers no other size's pages."""

    def __init__(self, catalogue: Catalogue, only: tuple[Item, ...] = ()) -> None:
        self.catalogue, self.settings = catalogue, catalogue.settings
        self.words = wording(self.settings.wording)
        in_order = sorted(catalogue.items, key=lambda item: len(item.movement.pairs))
        seen: Counter[int] = Counter()
        self.tabs: dict[str, str] = {}
        for item in in_order if catalogue.path else ():
            pairs = len(item.movement.pairs)
            seen[pairs] += 1
            self.tabs[item.id] = size_text(pairs, "½") + _letters(seen[pairs])
        chosen = {item.id for item in only or in_order}
        self.briefings = {i.id: Briefing(i, self.words) for i in in_order if i.id in chosen}

    @property
    def title(self) -> str:
        return self.settings.title or self.words("booklet.title")

    @cached_property
    def choices(self) -> "dict[int, list[Choice]]":
        from generator.catalogue.chooser import chooser

        return chooser((b.item for b in self.briefings.values()), self.catalogue.defaults.boards)

    def in_booklet(self, item: Item) -> list[str]:
        return [name for name in item.entry.documents if name in self.catalogue.booklet.include]

    def page_prefix(self, item: Item, document: str) -> str:
        tab = self.tabs.get(item.id)
        return (f"{tab}-" if tab else "") + self.words(f"page.{document}")

    def furniture(self, briefing: Briefing, document: str) -> Data:
        """What surrounds a document's content on every page."""
        item = briefing.item
        return {
            "name": f"{briefing.title}: {self.words(f'document.{document}')}",
            "code": briefing.code,
            "prefix": self.page_prefix(item, document),
            "tab": self.tabs.get(item.id, ""),
            "size": len(item.movement.pairs) // 2,
        }
