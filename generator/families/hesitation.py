"""Hesitation Mitchells: the moving pairs take a turn as North-South, which adds a round."""

from collections.abc import Mapping, Sequence

from generator.movement.model import EW, NS, Movement, Pair, Sitting


def _hesitating(tables: int, pivots: Sequence[int], stands: Mapping[int, int]) -> Movement:
    """The ring is every EW seat, then NS at `pivots`. `stands` has the sets after a table."""
    seats = [*(Pair(t, EW) for t in range(1, tables + 1)), *(Pair(t, NS) for t in pivots)]
    rounds = len(seats)

    def occupant(seat: Pair, r: int) -> Pair:
        return seats[(seats.index(seat) - r) % rounds] if seat in seats else seat

    def set_(table: int, r: int) -> int:
        return (table - 1 + sum(n for after, n in stands.items() if after < table) + r) % rounds + 1

    return Movement(
        tuple(
            Sitting(r + 1, t, occupant(Pair(t, NS), r), occupant(Pair(t, EW), r), set_(t, r))
            for r in range(rounds)
            for t in range(1, tables + 1)
        )
    )


def hesitation(tables: int, sets: int) -> Movement:
    """With even tables the second set on the stand makes the ends share."""
    return _hesitating(tables, [tables], {tables // 2: 1 if tables % 2 else 2})


def double_hesitation(tables: int, sets: int) -> Movement:
    return _hesitating(tables, [2, tables], {tables // 2 + 1: 2 if tables % 2 else 1})
