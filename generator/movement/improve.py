"""A search for fairer directions in any one-winner movement, by simulated annealing."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from math import log
from random import Random

from generator.movement.balance import Comparisons
from generator.movement.facts import Facts
from generator.movement.model import Movement
from generator.movement.seating import likely_switches

RUNS = 8
_STEPS_FOR_EACH_MATCH = 400
_MOST_STEPS = 60_000


def improved(
    movement: Movement, seed: int, *, any_table: bool, after_run: Callable[[], None]
) -> Movement:
    """Only directions change, and the result is never less fair.

    Switches stay at the stationary pairs' tables, where they do not disturb anyone's moves,
    unless `any_table` is set or no pair is stationary.
    """
    tables = set(Facts(movement).stationary.values())
    free = [m for m in movement.matches if any_table or not tables or m.table in tables]
    comparisons = Comparisons(movement)
    choices = [(comparisons.index[m.ns], comparisons.index[m.ew], m.set) for m in free]
    random = Random(seed)  # only random() is the same in every Python
    best: tuple[int, int, list[int]] = (comparisons.squares(comparisons.north), 0, [])
    for _ in range(RUNS):
        best = min(best, _anneal(comparisons, choices, random))
        after_run()
    turned = {free[i][:2] for i in best[2]}
    fairer = movement.with_sittings(
        s.switched() if s.slot in turned else s for s in movement.sittings
    )
    return replace(fairer, switches=likely_switches(fairer))


def _anneal(
    comparisons: Comparisons, choices: list[tuple[int, int, int]], random: Random
) -> tuple[int, int, list[int]]:
    """The least sum of squares met, with how many choices it turns, and which."""
    size = len(comparisons.north)
    score = [[0] * size for _ in range(size)]
    for (i, j, _, _), value in zip(
        comparisons.couples, comparisons.scores(comparisons.north), strict=True
    ):
        score[i][j] = score[j][i] = value
    # For each set: 1 for the pairs that play it North-South, -1 for East-West.
    ways: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for set_ in {set_ for _, _, set_ in choices}:
        for i, (played, north) in enumerate(
            zip(comparisons.played, comparisons.north, strict=True)
        ):
            if played >> set_ & 1:
                ways[set_][i] = 1 if north >> set_ & 1 else -1
    squares = comparisons.squares(comparisons.north)
    turned: set[int] = set()
    best: tuple[int, int, list[int]] = (squares, 0, [])
    steps = min(_MOST_STEPS, _STEPS_FOR_EACH_MATCH * len(choices))
    heat = 2.0 * size
    for _ in range(steps):
        heat *= (1 / size) ** (1 / steps)
        choice = int(random.random() * len(choices))
        p, q, set_ = choices[choice]
        way, of_p, of_q = ways[set_], score[p], score[q]
        others = [(i, 2 * way[p] * its) for i, its in way.items() if i != p and i != q]
        change = sum([2 * step * (of_q[i] - of_p[i]) + 8 for i, step in others])
        if change > -heat * log(1 - random.random()):
            continue
        for i, step in others:
            of_p[i] = score[i][p] = of_p[i] - step
            of_q[i] = score[i][q] = of_q[i] + step
        way[p], way[q] = way[q], way[p]
        squares += change
        turned ^= {choice}
        if (squares, len(turned)) < best[:2]:
            best = (squares, len(turned), sorted(turned))
    return best
