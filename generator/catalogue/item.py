"""A checked movement, with what the catalogue says about printing it."""

from dataclasses import dataclass
from functools import cached_property

from generator.catalogue.keys import Entry
from generator.catalogue.node import Node
from generator.families.card_code import card_code
from generator.families.order import Order, size_text
from generator.families.table import FAMILIES
from generator.movement.facts import Facts
from generator.movement.model import Movement
from generator.problems import Problem


@dataclass(frozen=True)
class Item:
    """`name` is what its file calls a club's own movement; `chosen` is what `auto` chose."""

    id: str
    movement: Movement
    entry: Entry
    place: Node
    name: str = ""
    chosen: Order | None = None
    # About the entry's keys. Those about the movement itself come from the checker.
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def card_code(self) -> str:
        return card_code(self.movement)

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.movement)


def has_other_winners(movement: Movement) -> bool:
    family = FAMILIES.get(movement.base or movement.family)
    return family is not None and family.winners != movement.winners


def size_of(movement: Movement, half: str = ".5") -> str:
    """In tables, where an odd pair is a half; unless some tables always stand idle."""
    pairs, tables = len(movement.pairs), len(movement.tables)
    return size_text(pairs if abs(pairs - 2 * tables) <= 1 else 2 * tables, half)


def default_id(stem: str, movement: Movement, section: str | None) -> str:
    size = f"{size_of(movement)}t-{movement.rounds}x{movement.boards_per_round}"
    parts = (stem, size, "1w" if has_other_winners(movement) else "", (section or "").lower())
    return "-".join(part for part in parts if part)
