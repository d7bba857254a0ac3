"""Where each pair goes next, and which sittings are arrow switches.

An arrow switch is taken out before the moves are worked out. Players reach their usual seats,
swap, and swap back before they move, so that a table's moves stay the same all evening.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

from generator.movement.facts import Facts
from generator.movement.model import DIRECTIONS, Movement, Pair, Seat, Sitting

T = TypeVar("T")
Switched = frozenset[tuple[int, int]]


class Move(NamedTuple):
    """Sit out `rests` rounds, then go to `seat`. No seat: the pair has finished."""

    seat: Seat | None
    rests: int = 0


def commonest(values: Iterable[T]) -> T:
    """The earliest, on a tie."""
    return Counter(values).most_common(1)[0][0]


def usual(by_round: Mapping[int, T]) -> T | None:
    """What happens after every round, with so few exceptions that it is worth saying once."""
    if not by_round:
        return None
    value = commonest(by_round.values())
    exceptions = sum(other != value for other in by_round.values())
    return value if exceptions <= min(2, (len(by_round) - 1) // 2) else None


class Seating:
    """Worked out from the full movement, so that a half table's cards agree with its."""

    def __init__(self, movement: Movement) -> None:
        self.movement = movement.full
        readings = {switched: self._moves(switched) for switched in self._possible_switches()}
        # By round and table: the reading that leaves the fewest exceptions.
        self.switched = min(readings, key=lambda switched: _exceptions(readings[switched]))
        # By seat, then by the round just played.
        self.moves = readings[self.switched]

    def unswitched(self, sitting: Sitting) -> Sitting:
        return sitting.switched() if sitting[:2] in self.switched else sitting

    def _possible_switches(self) -> list[Switched]:
        if self.movement.winners == 2:
            return [frozenset()]
        itineraries = self.movement.itineraries
        home = {
            p: commonest(s.direction(p) for s in its.values()) for p, its in itineraries.items()
        }
        turned = frozenset(
            (sitting.round, sitting.table)
            for pair in Facts(self.movement).stationary
            for sitting in itineraries[pair].values()
            if sitting.direction(pair) != home[pair]
        )
        both_turned = frozenset(
            (match.round, match.table)
            for match in self.movement.matches
            if (home[match.ew], home[match.ns]) == DIRECTIONS
        )
        if both_turned <= turned:
            return [turned, frozenset()]
        # Without a stationary pair, a switch is worth the name only if it leaves a pattern.
        moves = self._moves(turned | both_turned)
        erratic = {seat.table for seat, by_round in moves.items() if not _habit(by_round)}
        both_turned = frozenset(where for where in both_turned if where[1] not in erratic)
        return [turned, frozenset(), turned | both_turned]

    def _moves(self, switched: Switched) -> dict[Seat, dict[int, Move]]:
        last = self.movement.rounds
        moves: defaultdict[Seat, dict[int, Move]] = defaultdict(dict)
        for pair, itinerary in self.movement.itineraries.items():
            seats = {
                r: Seat(s.table, (s.switched() if s[:2] in switched else s).direction(pair))
                for r, s in itinerary.items()
            }
            for round_, then in zip(seats, [*list(seats)[1:], last + 1], strict=True):
                if round_ < last:
                    moves[seats[round_]][round_] = Move(seats.get(then), then - round_ - 1)
        return {seat: dict(sorted(by_round.items())) for seat, by_round in sorted(moves.items())}

    @cached_property
    def usual_moves(self) -> dict[Seat, Move]:
        """The seats that have a pattern, and the move that it is."""
        found = {
            seat: usual({round_: move for round_, move in by_round.items() if move.seat})
            for seat, by_round in self.moves.items()
        }
        return {seat: move for seat, move in found.items() if move and move.rests <= 1}

    @cached_property
    def _habits(self) -> dict[Seat, Seat]:
        return {seat: to for seat, by_round in self.moves.items() if (to := _habit(by_round))}

    @cached_property
    def skipping(self) -> set[tuple[int, Seat]]:
        """By the round just played: the seats whose pairs go two steps along their usual path."""
        movers = {seat: to for seat, to in self._habits.items() if to != seat}
        found = {
            (round_, seat)
            for seat, to in movers.items()
            for round_, move in self.moves[seat].items()
            if move == Move(self._habits.get(to)) and move.seat not in (None, to, seat)
        }
        counts = Counter(round_ for round_, _ in found)
        rounds = {round_ for round_, count in counts.items() if 2 * count > len(movers)}
        return {skip for skip in found if skip[0] in rounds} if len(rounds) <= 2 else set()

    @property
    def skips(self) -> list[int]:
        return sorted({round_ for round_, _ in self.skipping})

    @cached_property
    def rovers(self) -> list[Pair]:
        """Pairs that, round after round, sit where another pair would usually have gone."""
        visits: Counter[Pair] = Counter()
        for seat, to in self._habits.items():
            for round_, move in self.moves[seat].items():
                if move != Move(to):
                    there = self.unswitched(self.movement.at[round_ + 1, to.table])
                    visits.update(filter(None, [there.pair(to.direction)]))
        least = max(3, self.movement.rounds - 2)
        found = [pair for pair, count in visits.items() if count >= least]
        return found if len(found) == 1 else []


def _habit(by_round: Mapping[int, Move]) -> Seat | None:
    """Where a seat's pairs go at least half of the time."""
    move, count = Counter(by_round.values()).most_common(1)[0]
    return move.seat if 2 * count >= len(by_round) and not move.rests else None


def _exceptions(moves: Mapping[Seat, Mapping[int, Move]]) -> int:
    return sum(len(m) - Counter(m.values()).most_common(1)[0][1] for m in moves.values())
