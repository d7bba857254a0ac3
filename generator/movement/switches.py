"""Scoring a two-field movement as one: a single numbering, and arrow switches to mix the fields."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from generator.movement.balance import Comparisons
from generator.movement.model import EW, NS, Movement, Pair, Slot
from generator.problems import KeyRefused


def one_field(movement: Movement, ew_add: int | None = None) -> Movement:
    """North-South keep their numbers; East-West add the highest of those, or `ew_add`."""
    highest = max(pair.number for pair in movement.all_pairs if pair.field == NS)
    add = highest if ew_add is None else ew_add
    names: dict[Pair | None, Pair | None] = {None: None}
    for pair in movement.all_pairs:
        name = Pair(pair.number + add * (pair.field == EW))
        if name in names.values():
            raise KeyRefused(
                "ew_add",
                f"adding {add} gives EW {pair.number} the same number as NS {name}.",
                f"Use `ew_add: tables`, or a number from {highest} up.",
            )
        names[pair] = name
    sittings = tuple(s._replace(ns=names[s.ns], ew=names[s.ew]) for s in movement.sittings)
    return replace(movement, sittings=sittings, missing=names[movement.missing])


def plain_tables(movement: Movement) -> set[int]:
    """Of a movement in two fields, the tables that are no hesitation table."""
    mixed = {m.table for m in movement.matches if m.ns.field == EW}
    return set(movement.tables) - mixed


def switched(movement: Movement, rounds: Collection[int], tables: Collection[int]) -> Movement:
    return movement.switched_at(Slot(round_, table) for round_ in rounds for table in tables)


def fairest_rounds(movement: Movement, tables: Collection[int]) -> tuple[int, ...]:
    """Up to one round in eight, chosen by measuring; on a tie the fewest, then the latest."""
    comparisons = Comparisons(movement)
    turns = {round_: [0] * len(comparisons.north) for round_ in movement.round_numbers}
    for match in movement.matches:
        if match.table in tables:
            for pair in (match.ns, match.ew):
                turns[match.round][comparisons.index[pair]] |= 1 << match.set

    def cost(rounds: tuple[int, ...]) -> tuple[int, int, list[int]]:
        north = comparisons.north
        for round_ in rounds:
            north = [sets ^ turn for sets, turn in zip(north, turns[round_], strict=True)]
        return comparisons.squares(north), len(rounds), sorted(-r for r in rounds)

    most = 1 if movement.rounds <= 11 else (movement.rounds + 5) // 8
    # Nobody starts the evening switched.
    rounds = range(2, movement.rounds + 1)
    if most <= 2:
        return min((c for n in range(most + 1) for c in combinations(rounds, n)), key=cost)
    # Too many combinations to try: add the best round each time, then reconsider each once.
    chosen: tuple[int, ...] = ()
    for step in range(2 * most):
        kept = chosen if step < most else chosen[1:]
        chosen = min((kept, *((*kept, r) for r in rounds if r not in kept)), key=cost)
    return tuple(sorted(chosen))
