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
    return value if exceptions <= min(2, len(by_round) // 2) else None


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
        found = {}
        for seat, by_round in self.moves.items():
            # Staying put wins a tie, as in a short evening with a rover's visit.
            stays = {r: move for r, move in by_round.items() if move == Move(seat)}
            move = usual(stays | by_round)
            if move and move.seat and not move.rests:
                found[seat] = move
        return found

    @cached_property
    def skips(self) -> list[int]:
        """The rounds after which most moving pairs go two steps along their usual path."""
        step = {
            seat: commonest(move.seat for move in by_round.values())
            for seat, by_round in self.moves.items()
        }
        movers = {seat: then for seat, then in step.items() if then and then != seat}
        skipping = Counter(
            round_
            for seat, then in movers.items()
            for round_, move in self.moves[seat].items()
            if move.seat == step.get(then) and move.seat not in (None, then, seat)
        )
        rounds = sorted(round_ for round_, count in skipping.items() if 2 * count > len(movers))
        return rounds if len(rounds) <= 2 else []

    @cached_property
    def rovers(self) -> list[Pair]:
        """Pairs that take another pair's usual place in every round after the first."""
        rounds, itineraries = self.movement.rounds, self.movement.itineraries
        if rounds < 4:
            return [pair for pair, itinerary in itineraries.items() if 1 not in itinerary]
        visits: Counter[Pair] = Counter()
        for pair, itinerary in itineraries.items():
            home = commonest(sitting.table for sitting in itinerary.values())
            away = set(range(1, rounds + 1)) - {r for r, s in itinerary.items() if s.table == home}
            if len(away) == 1:
                way = commonest(self.unswitched(s).direction(pair) for s in itinerary.values())
                if visitor := self.unswitched(self.movement.at[away.pop(), home]).pair(way):
                    visits[visitor] += 1
        found = [pair for pair, count in visits.items() if count >= rounds - 1]
        return found or self._seatless_visitors()

    def _seatless_visitors(self) -> list[Pair]:
        """An East-West rover displaces moving pairs: each is out for just the round it is in."""
        resting = {
            round_: [p for p, its in self.movement.itineraries.items() if round_ not in its]
            for round_ in self.movement.round_numbers
        }
        if any(len(pairs) != 1 for pairs in resting.values()):
            return []
        moves = (move for by_round in self.moves.values() for move in by_round.values())
        comebacks = {move.seat for move in moves if move.rests}
        # Where every pair rests on the way to the same seat, it is a half table and no rover.
        return resting[1] if len(comebacks - {None}) > 1 else []


def _exceptions(moves: Mapping[Seat, Mapping[int, Move]]) -> int:
    return sum(len(m) - Counter(m.values()).most_common(1)[0][1] for m in moves.values())
