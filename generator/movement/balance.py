"""How evenly a one-winner movement compares its pairs, by John Manning's measure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt

from generator.movement.model import Movement, Pair


@dataclass(frozen=True)
class Balance:
    """Over `couples` couples of pairs: the sum of their scores, and of the squares."""

    couples: int
    total: int
    squares: int

    @property
    def sd(self) -> float:
        return sqrt(self.couples * self.squares - self.total**2) / self.couples

    @property
    def qc(self) -> float:
        return 100 * self.total**2 / (self.couples * self.squares) if self.squares else 100.0

    @property
    def qf(self) -> float:
        """Like Qc, but against the evenest spread that whole numbers allow."""
        each, over = divmod(self.total, self.couples)
        evenest = self.couples * each**2 + (2 * each + 1) * over
        return 100 * evenest / self.squares if self.squares else 100.0


class Comparisons:
    """The part of the scores that no switch changes, so that many switches are tried cheaply.

    Two pairs score +1 on a set that they play the same way and -1 on one played opposite ways;
    meeting adds the number of tables that play the set. `north` has, for each pair, a bit for
    each set that it plays North-South.
    """

    def __init__(self, movement: Movement) -> None:
        self.index = {pair: i for i, pair in enumerate(movement.pairs)}
        plays = Counter(match.set for match in movement.matches)
        self.north = [0] * len(self.index)
        played = [0] * len(self.index)
        meetings: Counter[tuple[int, int]] = Counter()
        for match in movement.matches:
            ns, ew = self.index[match.ns], self.index[match.ew]
            self.north[ns] |= 1 << match.set
            played[ns] |= 1 << match.set
            played[ew] |= 1 << match.set
            meetings[min(ns, ew), max(ns, ew)] += plays[match.set]
        self.played = played
        self.couples = [
            (i, j, both := played[i] & played[j], both.bit_count() + meetings.get((i, j), 0))
            for i, j in combinations(range(len(played)), 2)
        ]

    def scores(self, north: Sequence[int]) -> list[int]:
        return [
            most - 2 * ((north[i] ^ north[j]) & both).bit_count()
            for i, j, both, most in self.couples
        ]

    def squares(self, north: Sequence[int]) -> int:
        return sum([score * score for score in self.scores(north)])


def scores(movement: Movement) -> dict[tuple[Pair, Pair], int]:
    """The score of every couple of pairs present, the earlier pair first."""
    comparisons = Comparisons(movement)
    values = comparisons.scores(comparisons.north)
    return dict(zip(combinations(movement.pairs, 2), values, strict=True))


def balance(movement: Movement) -> Balance:
    """The balance of the movement, scored as one field."""
    comparisons = Comparisons(movement)
    values = comparisons.scores(comparisons.north)
    return Balance(len(values), sum(values), sum(value * value for value in values))
