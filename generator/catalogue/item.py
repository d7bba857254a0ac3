"""A checked movement, with what the catalogue says about printing it."""

from dataclasses import dataclass
from functools import cached_property

from generator.catalogue.keys import Entry
from generator.catalogue.yaml_tree import Node
from generator.families.order import Order, size_text
from generator.families.table import FAMILIES
from generator.movement.facts import Facts
from generator.movement.model import Movement


@dataclass(frozen=True)
class Item:
    """`name` is what its file calls a club's own movement; `chosen` is what `auto` chose."""

    id: str
    movement: Movement
    entry: Entry
    place: Node
    name: str = ""
    chosen: Order | None = None

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.movement)


def has_other_winners(movement: Movement) -> bool:
    family = FAMILIES.get(movement.base or movement.family)
    return family is not None and family.winners != movement.winners


def default_id(stem: str, movement: Movement, section: str | None) -> str:
    size = f"{size_text(len(movement.pairs))}t-{movement.rounds}x{movement.boards_per_round}"
    parts = (stem, size, "1w" if has_other_winners(movement) else "", (section or "").lower())
    return "-".join(part for part in parts if part)
