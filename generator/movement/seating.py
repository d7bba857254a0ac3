"""Where each pair goes next, and the patterns in that: usual moves, skips and rovers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from generator.movement.facts import Facts
from generator.movement.model import EW, NS, Movement, Pair, Seat, Slot

T = TypeVar("T")

# In fewer rounds, a pair may keep its table by chance.
_FEWEST_ROUNDS_WITH_SWITCHES = 4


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


def moves_of(movement: Movement) -> dict[Seat, dict[int, Move]]:
    """Where the pair in each seat goes: by seat, then by the round just played."""
    moves: defaultdict[Seat, dict[int, Move]] = defaultdict(dict)
    for pair, itinerary in movement.itineraries.items():
        seats = {round_: Seat(s.table, s.direction(pair)) for round_, s in itinerary.items()}
        for round_, next_round in pairwise([*seats, movement.rounds + 1]):
            if round_ < movement.rounds:
                moves[seats[round_]][round_] = Move(seats.get(next_round), next_round - round_ - 1)
    return {seat: dict(sorted(by_round.items())) for seat, by_round in sorted(moves.items())}


def likely_switches(movement: Movement) -> frozenset[Slot]:
    """The arrow switches of a movement that does not name its own. In doubt, there are none.

    A director calls it a switch when a stationary pair leaves the direction that it starts in and
    mostly keeps, while its opponents go on following one route round the room.
    """
    full = movement.full
    if full.rounds < _FEWEST_ROUNDS_WITH_SWITCHES:
        return frozenset()
    turned: set[Slot] = set()
    for pair in Facts(full).turning:
        sittings = list(full.itineraries[pair].values())
        home = sittings[0].direction(pair)
        away = [sitting.slot for sitting in sittings if sitting.direction(pair) != home]
        if 2 * len(away) > len(sittings) or len(sittings) < full.rounds - 1:
            return frozenset()
        turned.update(away)
    tables = {slot.table for slot in turned}
    moves = moves_of(full.switched_at(turned))
    regular = all(_habit(by_round) for seat, by_round in moves.items() if seat.table in tables)
    return frozenset(turned if regular else ())


class Seating:
    """The moves of a movement, from seat to seat.

    They come from the full movement, so that one set of cards also serves its half table.
    """

    def __init__(self, movement: Movement) -> None:
        self.movement = movement.full
        # With the arrow switches taken out, as the patterns are.
        self.moves = moves_of(self.movement.unswitched)
        # As the pairs really sit, which is what a card must tell them.
        self.real_moves = moves_of(self.movement) if movement.switches else self.moves

    def skips_from(self, seat: Seat, after: int) -> bool:
        """Whether the pair that really sits here skips after this round."""
        if Slot(after, seat.table) in self.movement.switches:
            seat = Seat(seat.table, EW if seat.direction == NS else NS)
        return (after, seat) in self.skipping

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
                    there = self.movement.unswitched.at[round_ + 1, to.table]
                    visits.update(filter(None, [there.pair(to.direction)]))
        least = max(3, self.movement.rounds - 2)
        found = [pair for pair, count in visits.items() if count >= least]
        return found if len(found) == 1 else []


def _habit(by_round: Mapping[int, Move]) -> Seat | None:
    """Where a seat's pairs go at least half of the time."""
    move, count = Counter(by_round.values()).most_common(1)[0]
    return move.seat if 2 * count >= len(by_round) and not move.rests else None
