"""What a director wants to know about a movement, read off its schedule."""

from collections import Counter, defaultdict
from functools import cached_property

from generator.movement.model import Movement, Pair


def minutes_for(boards: int) -> int:
    """One round: clubs take about 15 minutes over two boards and 21 over three."""
    return 3 + 6 * boards


class Facts:
    """Everything here is of the movement as played: a missing pair counts for nothing."""

    def __init__(self, movement: Movement) -> None:
        self.movement = movement

    @cached_property
    def sit_outs(self) -> dict[Pair, list[int]]:
        """The rounds in which each pair does not play, for the pairs that have any."""
        playing = {(match.round, p) for match in self.movement.matches for p in match[2:4]}
        rounds = self.movement.round_numbers
        idle = {p: [r for r in rounds if (r, p) not in playing] for p in self.movement.pairs}
        return {pair: rounds for pair, rounds in idle.items() if rounds}

    @property
    def sitting_out_twice(self) -> tuple[Pair, ...]:
        return tuple(pair for pair, rounds in self.sit_outs.items() if len(rounds) > 1)

    @cached_property
    def boards_by_pair(self) -> Counter[Pair]:
        played: Counter[Pair] = Counter()
        for match in self.movement.matches:
            boards = len(self.movement.boards(match.set))
            played[match.ns] += boards
            played[match.ew] += boards
        return played

    @property
    def boards_played(self) -> int:
        """By the pairs that play the most."""
        return max(self.boards_by_pair.values())

    @property
    def boards_in_play(self) -> int:
        return sum(len(self.movement.boards(set_)) for set_ in self.movement.sets)

    @property
    def sit_out_boards(self) -> int:
        """The most boards that any one pair sits out."""
        return max(map(len, self.sit_outs.values()), default=0) * self.movement.boards_per_round

    @property
    def minutes(self) -> int:
        return self.movement.rounds * minutes_for(self.movement.boards_per_round)

    @cached_property
    def stationary(self) -> dict[Pair, int]:
        """The pairs that keep one table all evening, and that table."""
        found = {}
        for pair in self.movement.pairs:
            tables = {sitting.table for sitting in self.movement.itineraries[pair].values()}
            if len(tables) == 1:
                found[pair] = tables.pop()
        return found

    @cached_property
    def turning(self) -> list[Pair]:
        """The stationary pairs that sit both ways."""
        itineraries = self.movement.itineraries
        return [
            pair
            for pair in self.stationary
            if len({sitting.direction(pair) for sitting in itineraries[pair].values()}) > 1
        ]

    @cached_property
    def sharing(self) -> dict[tuple[int, ...], list[int]]:
        """Each group of tables that play one copy of a set at once, and in which rounds."""
        tables: defaultdict[tuple[int, int, int], list[int]] = defaultdict(list)
        for match in self.movement.matches:
            tables[match.round, match.set, match.copy].append(match.table)
        groups: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
        for (round_, _, _), group in tables.items():
            if len(group) > 1:
                groups[tuple(group)].append(round_)
        return dict(groups)

    @cached_property
    def rematches(self) -> list[tuple[int, Pair, Pair]]:
        """Every meeting of two pairs after their first: its round, and the pairs."""
        met: set[frozenset[Pair]] = set()
        again = []
        for match in self.movement.matches:
            couple = frozenset((match.ns, match.ew))
            if couple in met:
                again.append((match.round, match.ns, match.ew))
            met.add(couple)
        return again

    @cached_property
    def revenge_rounds(self) -> list[int]:
        """The rounds in which most tables replay an earlier meeting."""
        again = Counter(round_ for round_, _, _ in self.rematches)
        played = Counter(match.round for match in self.movement.matches)
        return [round_ for round_, count in again.items() if 2 * count > played[round_]]
