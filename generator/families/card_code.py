"""The code on the cards: the check code, and a suffix if the boards go another way than usual.

One schedule can be run with other copies, or with another table holding the shared boards. Cards
from two such sets would misroute the boards, so they must not carry the same code.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from generator.families.half_table import usual_spare
from generator.families.make import constructed
from generator.families.shape import Shape
from generator.families.table import FAMILIES
from generator.movement.copies import assume_copies
from generator.movement.facts import Facts
from generator.movement.model import Movement, short_code
from generator.movement.routes import Routes
from generator.problems import BinderError

_SUFFIX_LENGTH = 3


def routes_of(movement: Movement) -> Routes:
    """Where the boards go tonight. The table that the usual half table empties never holds them."""
    full = Facts(movement.full)
    spare = usual_spare(movement.full) if full.sharing else None
    return Routes(movement, full.stationary.get(spare) if spare else None)


def printed_routes(movement: Movement) -> Routes:
    """The routes on the cards: the full movement's wherever they serve, so that sets can mix."""
    tonight = routes_of(movement)
    if movement.missing and (full := routes_of(movement.full)).carries_boards_like(tonight):
        return full
    return tonight


def card_code(movement: Movement) -> str:
    if not _leaves_a_choice(movement):
        return movement.check_code
    instructions = list(printed_routes(movement).instructions())
    if instructions == list(routes_of(_plain(movement.full)).instructions()):
        return movement.check_code
    return f"{movement.check_code}-{short_code(instructions, _SUFFIX_LENGTH)}"


def _leaves_a_choice(movement: Movement) -> bool:
    """Boards can go only one way if there is one copy, and no set is needed twice at once."""
    needed = [(s.round, s.set) for s in movement.sittings if s.set]
    return movement.full.copies > 1 or len(set(needed)) < len(needed)


def _plain(full: Movement) -> Movement:
    """The schedule with its usual copies: those of the first family that lays its boards out so.

    The movement's own family cannot decide, since a Bowman has a web appendix's check code, and a
    club's file may have that of any family.
    """
    layout = [(s.slot, s.set) for s in full.sittings]
    alike = [
        replace(ours, boards_per_round=full.boards_per_round)
        for ours in _of_the_same_size(full)
        if [(s.slot, s.set) for s in ours.sittings] == layout
    ]
    if not alike:
        return assume_copies(full)
    model = next((ours for ours in alike if ours.check_code == full.check_code), alike[0])
    sittings = (s._replace(copy=model.at[s.slot].copy) for s in full.sittings)
    return replace(full.with_sittings(sittings), family=model.family)


def _of_the_same_size(full: Movement) -> Iterator[Movement]:
    tables, highest_set = len(full.tables), max(s.set for s in full.sittings)
    for family in FAMILIES.values():
        counts = [sets for sets in family.set_counts(tables) if sets >= highest_set]
        # Stopped very early, a web may never reach its highest set.
        if family.name not in (full.family, full.base) or full.rounds == highest_set:
            counts = [sets for sets in counts if sets == highest_set]
        for sets in counts:
            with suppress(BinderError):
                yield constructed(Shape(family.name, sets, full.rounds), tables, "")
