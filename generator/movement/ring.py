"""The ring: moving pairs follow one another round the seats, and every set goes up by one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.movement.model import Pair, Sitting


class Start(NamedTuple):
    """A table in round 1, and the rounds in which its pairs swap directions."""

    ns: int
    ew: int
    set: int
    switches: tuple[int, ...] = ()


def ring(first_round: Sequence[Start], rounds: int) -> Iterator[Sitting]:
    """Pair k takes the seat that pair k-1 left. Pairs above `rounds` stay. Nothing is switched."""

    def follower(pair: int, moves: int) -> Pair:
        return Pair(pair if pair > rounds else (pair - 1 + moves) % rounds + 1)

    for moves in range(rounds):
        for table, (ns, ew, set_, _) in enumerate(first_round, 1):
            now = (set_ - 1 + moves) % rounds + 1
            yield Sitting(moves + 1, table, follower(ns, moves), follower(ew, moves), now)
