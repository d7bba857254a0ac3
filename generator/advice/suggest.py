"""The best few of all the movements that could serve a field."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heapify, heappop, heappush
from itertools import islice
from math import inf
from typing import Any, Literal, NamedTuple

from generator import limits
from generator.advice.needs import LEEWAY, Needs
from generator.advice.ranking import cost_of_balance, cost_of_running, cost_of_size
from generator.families.half_table import last_mover
from generator.families.make import make
from generator.families.order import Order
from generator.families.table import FAMILIES, ROVER_LEAST_TABLES, ROVER_MOST_ROUNDS, Family
from generator.movement.facts import Facts
from generator.problems import BinderError

FEWEST_PAIRS, MOST_PAIRS = 3, 2 * limits.FAMILY_TABLES
SHOWN = 6
_MOST_OF_A_FAMILY = 2
_FEWEST_ROUNDS = 3
# Points behind the best, past which a movement is not worth showing.
_FAR_WORSE = 20
_FIRST_TO_GIVE_WAY = (
    "stationary",
    "max_sit_out",
    "no_sharing",
    "copies",
    "winners",
    "rounds",
    "boards_per_round",
    "boards",
)
# Any family may drop a round or two, but only a Mitchell is habitually stopped far short.
_MOST_ROUNDS_DROPPED = 2


class Suggestion(NamedTuple):
    cost: float
    order: Order
    facts: Facts


def ranked(needs: Needs, most: int = SHOWN) -> list[Suggestion]:
    """Checked movements that meet the needs, best first."""
    kept: list[Suggestion] = []
    for found in _cheapest_first(needs):
        kin = [other.order for other in kept if other.order.family == found.order.family]
        if len(kin) < _MOST_OF_A_FAMILY and not any(_alike(found.order, k, needs) for k in kin):
            kept.append(found)
        if len(kept) == most:
            break
    return kept


def _alike(one: Order, other: Order, needs: Needs) -> bool:
    """A round more or less is no real alternative, unless one is over the target and one under."""
    over, other_over = (
        (o.rounds or 0) * (o.boards_per_round or 0) - needs.target for o in (one, other)
    )
    same_pace = one.boards_per_round == other.boards_per_round
    return one.rounds == other.rounds or (same_pace and over * other_over >= 0)


def _cheapest_first(needs: Needs) -> Iterator[Suggestion]:
    """Always work out the next part of the cost of whichever candidate is cheapest so far."""
    queue: list[tuple[float, int, Order, Facts | Literal["sized", "built"]]]
    queue = [(least, i, order, "sized") for i, (least, order) in enumerate(_candidates(needs))]
    heapify(queue)
    too_dear = inf
    while queue and queue[0][0] < too_dear:
        so_far, i, order, stage = heappop(queue)
        if isinstance(stage, Facts):
            too_dear = min(too_dear, so_far + _FAR_WORSE)
            yield Suggestion(so_far, order, stage)
        elif stage == "built":
            movement = make(order)
            heappush(queue, (so_far + cost_of_balance(movement), i, order, Facts(movement)))
        elif costs := dict(_forms(order, needs)):
            best = min(costs, key=lambda form: costs[form])
            heappush(queue, (so_far + costs[best], i, best, "built"))


def _unswitched(order: Order) -> Facts | None:
    """Switches change the balance and nothing else. A Howell's decide its missing pair, though."""
    try:
        return Facts(make(order if order.family == "howell" else replace(order, switch="none")))
    except BinderError:
        return None


def _forms(order: Order, needs: Needs) -> Iterator[tuple[Order, float]]:
    """The family's own form, and those with other copies or another pair missing that may do."""
    if not (own := _unswitched(order)):
        return
    others = []
    if needs.copies and (own.movement.copies > needs.copies or (needs.no_sharing and own.sharing)):
        others.append(replace(order, copies=needs.copies))
    elif needs.no_sharing and own.sharing:
        others.append(replace(order, copies=own.movement.copies + 1))
    if order.family == "bowman" and own.movement.missing:
        others.append(replace(order, missing=f"NS{order.tables}"))
    if needs.stationary and own.movement.missing and len(own.stationary) == needs.stationary - 1:
        mover = str(last_mover(Facts(own.movement.full)))
        others += [replace(form, missing=mover) for form in (order, *others)]
    for form, facts in ((order, own), *((other, _unswitched(other)) for other in others)):
        if facts and needs.met_by(facts):
            yield form, cost_of_running(needs, facts)


def _lengths(needs: Needs) -> Iterator[tuple[int, int]]:
    """Rounds, and boards a round."""
    for rounds in [needs.rounds] if needs.rounds else range(_FEWEST_ROUNDS, limits.ROUNDS + 1):
        sizes = range(2, limits.BOARDS_PER_ROUND + 1)
        for each in [needs.boards_per_round] if needs.boards_per_round else sizes:
            settled = needs.rounds and needs.boards_per_round
            too_long = (
                needs.pairs % 2 and needs.max_sit_out is not None and each > needs.max_sit_out
            )
            if (settled or abs(rounds * each - needs.target) <= LEEWAY) and not too_long:
                yield rounds, each


def _set_counts(family: Family, tables: int, rounds: int) -> list[int]:
    counts = [sets for sets in family.set_counts(tables) if sets >= rounds]
    if family.name == "howell" or (family.name == "mitchell" and tables % 2 == 0):
        return [sets for sets in counts if sets == rounds]
    if family.name in ("mitchell", "skip-mitchell"):
        return counts
    return [sets for sets in counts[:1] if family.any_sets or sets - rounds <= _MOST_ROUNDS_DROPPED]


def _candidates(needs: Needs) -> Iterator[tuple[float, Order]]:
    """Every order worth considering, with the least that it can cost."""
    shapes = [(family.name, family) for family in FAMILIES.values() if family.name != "rover"]
    if needs.pairs % 2 and needs.pairs // 2 >= ROVER_LEAST_TABLES:
        shapes += [("rover", FAMILIES[base]) for base in ("mitchell", "skip-mitchell", "web")]
    for rounds, each in _lengths(needs):
        for name, family in shapes:
            if family.winners < (needs.winners or 1):
                continue
            if name == "rover" and rounds > min(ROVER_MOST_ROUNDS, needs.pairs // 2):
                continue
            order = Order(
                name,
                needs.pairs,
                rounds=rounds,
                boards_per_round=each,
                base=family.name if name == "rover" else "mitchell",
                winners=None if needs.winners == family.winners else needs.winners,
            )
            for sets in _set_counts(family, order.tables, rounds):
                chosen = sets if family.any_sets and sets != rounds else None
                yield cost_of_size(needs, name, sets, rounds, each), replace(order, sets=chosen)


def _loosened(needs: Needs, names: tuple[str, ...]) -> Iterator[Needs]:
    """A number gives way a little at a time, so that the answer is the nearest."""
    if names == ("stationary",):
        most = min((needs.stationary or 0) - 1, (needs.pairs + 1) // 2)
        yield from (replace(needs, stationary=count) for count in (most, most - 1) if count > 0)
    if names == ("max_sit_out",):
        yield replace(needs, max_sit_out=max(2, (needs.max_sit_out or 0) + 1))
    dropped: dict[str, Any] = dict.fromkeys(names)
    yield replace(needs, **dropped)


def relaxations(needs: Needs) -> list[tuple[tuple[str, ...], Suggestion]]:
    """When nothing fits: each need that could give way, and the nearest movement if it does."""
    given = [name for name in _FIRST_TO_GIVE_WAY if getattr(needs, name) is not None]
    singly: list[tuple[str, ...]] = [(name,) for name in given]
    for attempts in (singly, *([tuple(given[:n])] for n in range(2, len(given) + 1))):
        found = []
        for names in attempts:
            answers = (best for looser in _loosened(needs, names) for best in ranked(looser, 1))
            found += [(names, nearest) for nearest in islice(answers, 1)]
        if found:
            return sorted(found, key=lambda relaxation: relaxation[1].cost)
    return []
