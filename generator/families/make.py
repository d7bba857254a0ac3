"""From an order to a checked movement."""

from dataclasses import replace
from functools import lru_cache

from generator import limits
from generator.families.half_table import highest_stationary, missing_pair, spare_pair
from generator.families.order import Order, Switch
from generator.families.rover import rover
from generator.families.shape import Shape, settle
from generator.families.table import FAMILIES
from generator.movement.checker import checked
from generator.movement.copies import with_copies
from generator.movement.facts import Facts
from generator.movement.model import Movement
from generator.movement.switches import fairest_rounds, one_field, plain_tables, switched
from generator.problems import KeyRefused


def make(order: Order) -> Movement:
    shape = settle(order)
    movement = constructed(shape, order.tables, order.rover if order.family == "rover" else "")
    movement = _scored(movement, order, shape)
    each = order.boards_each_round(shape.rounds)
    if each * shape.sets > limits.NUMBER:
        raise KeyRefused(
            "boards_per_round",
            f"{shape.sets} sets of {each} would number boards beyond {limits.NUMBER}.",
            "Play fewer boards a round.",
        )
    return checked(_seated(replace(movement, boards_per_round=each), order))


@lru_cache(maxsize=32)
def constructed(shape: Shape, tables: int, rover_way: str) -> Movement:
    movement = FAMILIES[shape.family].build(tables, shape.sets).stopped_after(shape.rounds)
    if rover_way:
        return replace(rover(movement, rover_way), family="rover", base=shape.family)
    return replace(movement, family=shape.family)


def _scored(movement: Movement, order: Order, shape: Shape) -> Movement:
    """The movement with its winners, numbering and switches."""
    own = FAMILIES[shape.family].winners
    if order.winners == 2 and own == 1:
        raise KeyRefused(
            "winners",
            f"in `{shape.family}` pairs sit both ways, so it has one winner.",
            "Leave out `winners`, or for two winners try `family: mitchell`.",
        )
    if isinstance(order.switch, tuple):
        if order.winners == 2:
            raise KeyRefused(
                "switch",
                "arrow switches mix the two fields, so they need one winner.",
                "Write `winners: 1`, or leave out `switch`.",
            )
        if late := [round_ for round_ in order.switch if round_ > movement.rounds]:
            raise KeyRefused(
                "switch",
                f"there is no round {late[0]} to switch.",
                f"This movement has {movement.rounds} rounds.",
            )
    if movement.winners == 1:
        return movement if order.switch == "auto" else _reswitched(movement, order.switch)
    if (order.wanted_winners or own) == 2:
        return movement
    tables = plain_tables(movement)
    rounds = order.switch if isinstance(order.switch, tuple) else ()
    if order.switch == "auto":
        rounds = fairest_rounds(movement, tables)
    return one_field(switched(movement, rounds, tables), order.ew_add)


def _reswitched(movement: Movement, switch: Switch) -> Movement:
    """A Howell or a barometer with the club's switches, at the stationary pairs' tables."""
    rounds = switch if isinstance(switch, tuple) else ()
    return switched(movement.unswitched, rounds, set(Facts(movement).stationary.values()))


def _seated(movement: Movement, order: Order) -> Movement:
    """The movement with its missing pair and its copies."""

    def with_club_copies(chosen: Movement) -> Movement:
        return with_copies(chosen, order.copies) if order.copies else chosen

    if order.pairs == len(movement.pairs):
        return with_club_copies(movement)
    if order.missing:
        return with_club_copies(replace(movement, missing=missing_pair(movement, order.missing)))
    try:
        return with_club_copies(replace(movement, missing=spare_pair(movement)))
    except KeyRefused:
        # Emptying the last table can save a copy, as in a Bowman.
        return with_club_copies(replace(movement, missing=highest_stationary(movement)[0]))
