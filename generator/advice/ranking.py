"""The ranking: each drawback costs points, and the cheapest movement comes first.

The weights follow directors' order of preference. The three parts are ever dearer to work out,
and none is negative, so most candidates are ruled out before they are built or switched.
"""

from generator.advice.needs import Needs
from generator.movement.balance import balance
from generator.movement.checker import LEAST_PERCENT_PLAYED
from generator.movement.facts import Facts
from generator.movement.model import Movement

# How strange a family is to players and directors. A club's own movement is familiar.
_UNFAMILIAR = {
    "skip-mitchell": 0.5,
    "hesitation": 0.5,
    "web": 0.5,
    "double-hesitation": 1.5,
    "web-appendix": 1.5,
    "blackpool": 1.5,
    "bowman": 2,
    "rover": 3,
    "double-weave": 3.5,
    "web-rover-table": 4,
    "web-hesitation": 4,
    "appendix": 4,
    "twin": 4,
    "barometer": 4,
}
_FULL_EVENING_OF_OPPONENTS = 13


def cost_of_size(needs: Needs, family: str, sets: int, rounds: int, each: int) -> float:
    miss = abs(rounds * each - needs.target)
    could_meet = min(needs.pairs - 1, _FULL_EVENING_OF_OPPONENTS)
    return (
        40 * (1 - rounds / sets)  # boards in play that a pair never sees
        + 20 * (100 * rounds < LEAST_PERCENT_PLAYED * sets)
        + 2 * miss
        + 6 * max(0, miss - 2)
        + 0.5 * (rounds * each > needs.target)  # running over is worse than finishing early
        + 2.5 * max(0, each - 2) * (needs.pairs % 2)  # the length of a sit-out
        + 9 * max(0, 1 - rounds / could_meet)  # few opponents
        + max(0, each - 4)  # long against each
        + _UNFAMILIAR.get(family, 0)
        # In a Howell most pairs must read their way to each seat, which a large room does badly.
        + 1.5 * max(0, (needs.pairs + 1) // 2 - 6) * (family == "howell")
    )


def cost_of_running(needs: Needs, facts: Facts) -> float:
    tables = len(facts.movement.tables)
    sharing_tables = len({table for group in facts.sharing for table in group})
    return (
        12 * bool(facts.sitting_out_twice)
        + 1.5 * max(0, 1 - len(facts.stationary) / tables)
        + (0.5 + sharing_tables) * bool(sharing_tables)
        + (4 + 2.5 * len(facts.rematches) / tables) * bool(facts.rematches)
        # Duplicating boards is work, even for a club that has said that it can.
        + (0.5 if needs.copies else 8) * (facts.movement.copies - 1)
    )


def cost_of_balance(movement: Movement) -> float:
    # Two winners are compared evenly within each direction, but not across.
    return 0.1 * (100 - balance(movement).qf) if movement.winners == 1 else 1


def cost(needs: Needs, facts: Facts) -> float:
    m = facts.movement
    size = cost_of_size(needs, m.family, max(len(m.sets), m.rounds), m.rounds, m.boards_per_round)
    return size + cost_of_running(needs, facts) + cost_of_balance(m)
