"""A path for one more pair, who take a different pair's place in each round after the first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from generator.movement.checker import faults
from generator.movement.facts import Facts
from generator.movement.model import EW, Match, Movement, Pair

# Schedules are laminated, so these bounds and the order of the search must never change.
_FIRST_TRY_STEPS = 100
_STEPS = 40_000


class Visit(NamedTuple):
    match: Match
    displaced: Pair

    @property
    def opponent(self) -> Pair:
        return self.match.ew if self.displaced == self.match.ns else self.match.ns


class Path(NamedTuple):
    """With no `visits`: `certain` tells "cannot exist" from "not found"."""

    visits: tuple[Visit, ...] = ()
    certain: bool = True

    @property
    def repeats(self) -> bool:
        return len({visit.opponent for visit in self.visits}) < len(self.visits)


def rover_path(movement: Movement, displaceable: Iterable[Pair]) -> Path:
    """New boards and a new pair displaced each round; new opponents too, or all but once."""
    pairs = set(displaceable)
    visits = [
        Visit(match, pair)
        for match in movement.matches
        for pair in (match.ns, match.ew)
        if match.round > 1 and pair in pairs
    ]
    if movement.rounds < 2 or len(pairs) < movement.rounds - 1:
        return Path()
    # The path that directors know: table 2, then up two.
    tables = movement.tables
    up_two = [v for v in visits if v.match.table == tables[(2 * v.match.round - 3) % len(tables)]]
    for offered, repeat_in in ((up_two, 0), (visits, 0), (visits, movement.rounds)):
        if (path := _search(offered, movement.rounds, repeat_in)).visits:
            return path
    # The last search looked for the repeat in the last round only.
    return Path(certain=False)


def late_pair_path(movement: Movement) -> Path:
    """A rover for a full movement as it stands, displacing only stationary pairs if it can."""
    pairs = [pair for pair in movement.pairs if pair.field != EW]
    stationary = Facts(movement).stationary
    path = rover_path(movement, (pair for pair in pairs if pair in stationary))
    if path.visits or all(pair in stationary for pair in pairs):
        return path
    return rover_path(movement, pairs)


def can_do_without(movement: Movement, rover: Pair) -> bool:
    """Whether each pair that the rover displaces could simply stay in its seat."""
    stationary = Facts(movement).stationary
    restored = {}
    for round_, sitting in movement.itineraries[rover].items():
        resting = movement.without_seat(round_)
        if len(resting) != 1 or stationary.get(resting[0]) != sitting.table:
            return False
        ns, ew = (resting[0] if pair == rover else pair for pair in (sitting.ns, sitting.ew))
        restored[sitting] = sitting._replace(ns=ns, ew=ew)
    plain = movement.with_sittings(restored.get(s, s) for s in movement.sittings)
    return not movement.missing and not faults(plain)


def _search(visits: Sequence[Visit], rounds: int, repeat_in: int) -> Path:
    """Backtrack over bit sets of visits, taking the most constrained round first."""

    def claims(visit: Visit) -> list[tuple[str, object]]:
        match = visit.match
        always = [("round", match.round), ("set", match.set), ("displaced", visit.displaced)]
        return [*always, *([] if match.round == repeat_in else [("opponent", visit.opponent)])]

    claimed: defaultdict[tuple[str, object], int] = defaultdict(int)
    for i, visit in enumerate(visits):
        for claim in claims(visit):
            claimed[claim] |= 1 << i
    allowed_with = []
    for visit in visits:
        clashes = 0
        for claim in claims(visit):
            clashes |= claimed[claim]
        allowed_with.append(~clashes)
    random = Random(0)  # only random() is the same in every Python
    steps = 0

    def extend(open_: int, unfilled: list[int]) -> list[int] | None:
        nonlocal steps
        if not unfilled:
            return []
        tightest = min(unfilled, key=lambda round_: (round_ & open_).bit_count())
        others = [round_ for round_ in unfilled if round_ != tightest]
        choices, left = [], tightest & open_
        while left:
            choices.append((random.random(), left.bit_length() - 1))
            left ^= 1 << choices[-1][1]
        for _, i in sorted(choices):
            if (steps := steps - 1) < 0:
                return None
            if (rest := extend(open_ & allowed_with[i], others)) is not None:
                return [i, *rest]
        return None

    by_round = [claimed["round", round_] for round_ in range(2, rounds + 1)]
    if not all(by_round):
        return Path()
    allowance, spent = _FIRST_TRY_STEPS, 0
    while spent < _STEPS:
        steps = min(allowance, _STEPS - spent)
        spent, allowance = spent + steps, allowance + allowance // 8
        if (found := extend(-1, by_round)) is not None:
            return Path(tuple(visits[i] for i in sorted(found)))
        if steps >= 0:
            return Path()
    return Path(certain=False)
