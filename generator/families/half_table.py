"""Which pair to leave out when the field is one short."""

import re
from dataclasses import replace

from generator.movement.balance import balance
from generator.movement.facts import Facts
from generator.movement.model import Movement, Pair
from generator.problems import KeyRefused, quoted


def serves_one_fewer(movement: Movement) -> bool:
    """With three pairs no board would be played twice, and there would be nothing to score."""
    if movement.missing or len(movement.pairs) % 2 or len(movement.pairs) <= 4:
        return False
    needed = _only_opponents(movement)
    return not needed or spare_pair(movement) not in needed


def _only_opponents(movement: Movement) -> set[Pair]:
    """The pairs without which some other pair would never play."""
    found: set[Pair] = set()
    for pair, itinerary in movement.itineraries.items():
        opponents = {other for s in itinerary.values() if (other := s.opponent(pair))}
        if len(opponents) == 1:
            found |= opponents
    return found


def usual_spare(movement: Movement) -> Pair | None:
    """The pair to leave out, if the movement serves one pair fewer."""
    return spare_pair(movement) if serves_one_fewer(movement) else None


def highest_stationary(movement: Movement) -> list[Pair]:
    stationary = Facts(movement).stationary
    return sorted(stationary, key=lambda pair: -stationary[pair])


def spare_pair(movement: Movement) -> Pair:
    """In a Howell, the fairest to lose. Otherwise the highest table's stationary pair, unless
    another's absence ends the sharing.
    """

    def shares(pair: Pair) -> bool:
        return bool(Facts(replace(movement, missing=pair)).sharing)

    if movement.family == "howell":
        return max(
            movement.pairs,
            key=lambda pair: (balance(replace(movement, missing=pair)).qf, not shares(pair), pair),
        )
    candidates = highest_stationary(movement) or [movement.pairs[-1]]
    if len(groups := Facts(movement).sharing) == 1:
        tables = Facts(movement).stationary
        (group,) = groups
        candidates.sort(key=lambda pair: tables.get(pair) not in group or shares(pair))
    return candidates[0]


def last_mover(facts: Facts) -> Pair | None:
    """The pair to leave out when every stationary seat is needed."""
    needed = {*facts.stationary, *_only_opponents(facts.movement)}
    return next((pair for pair in reversed(facts.movement.pairs) if pair not in needed), None)


def pairs_called(movement: Movement, name: str) -> list[Pair]:
    """The pairs that `7` or `NS7` could mean: a pair's number, or else its starting seat."""
    found = re.fullmatch(r"(NS|EW)?([0-9]{1,4})", re.sub(r"[\s/–-]", "", name.upper()))
    if not found:
        return []
    direction, number = found[1], int(found[2])
    pairs = [p for p in movement.all_pairs if p.number == number and direction in (None, p.field)]
    if not pairs and direction and (start := movement.at.get((1, number))):
        return [pair] if (pair := start.pair(direction)) else []
    return pairs


def missing_pair(movement: Movement, name: str) -> Pair:
    pairs = pairs_called(movement, name)
    if len(pairs) > 1:
        raise KeyRefused(
            "missing",
            f"with two winners, two pairs have the number {name}.",
            f"Write `{pairs[0]}` or `{pairs[1]}`.",
        )
    if not pairs:
        first, last = movement.all_pairs[0], movement.all_pairs[-1]
        raise KeyRefused(
            "missing",
            f"this movement has no pair {quoted(name)}.",
            f"Its pairs run from {first} to {last}. A starting seat, such as NS1, works too.",
        )
    return pairs[0]
