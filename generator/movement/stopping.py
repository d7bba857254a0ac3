"""After which rounds the evening can fairly be cut short."""

from collections import Counter
from typing import NamedTuple

from generator.movement.balance import balance
from generator.movement.checker import LEAST_PERCENT_PLAYED
from generator.movement.model import Movement

# Points of Qf that a stop may cost. Stopping before the arrow switches costs far more.
_BALANCE_LOST = 12
# A director gives up the last few rounds, never most of the evening.
_MOST_ROUNDS_DROPPED = 6


class Stops(NamedTuple):
    """`fair`: every set has been played equally often. `nearly`: to within one."""

    fair: list[int]
    nearly: list[int]


def stops(movement: Movement) -> Stops:
    """Balance is judged on the full movement, since no stop can share out the sit-outs."""
    full = movement.full
    least_qf = balance(full).qf - _BALANCE_LOST if full.winners == 1 else None
    found = Stops([], [])
    for round_ in range(max(2, full.rounds - _MOST_ROUNDS_DROPPED), full.rounds):
        plays = Counter(match.set for match in movement.matches if match.round <= round_)
        if not plays or 100 * round_ < LEAST_PERCENT_PLAYED * len(plays):
            continue
        spread = max(plays.values()) - min(plays.values())
        if spread <= 1 and (least_qf is None or balance(full.stopped_after(round_)).qf >= least_qf):
            (found.nearly if spread else found.fair).append(round_)
    return found
