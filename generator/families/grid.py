"""From a formula to a movement."""

from collections.abc import Callable

from generator.movement.model import EW, NS, Movement, Pair, Sitting


def two_fields(
    tables: int,
    rounds: int,
    *,
    ew: Callable[[int, int], int],
    set_: Callable[[int, int], int],
    ns: Callable[[int, int], int] = lambda t, r: t,
    copy: Callable[[int], int] = lambda t: 0,
) -> Movement:
    """Each function takes table and round, and gives a starting table, set or copy; all from 0."""
    return Movement(
        tuple(
            Sitting(
                r + 1,
                t + 1,
                Pair(ns(t, r) + 1, NS),
                Pair(ew(t, r) + 1, EW),
                set_(t, r) + 1,
                copy(t) + 1,
            )
            for r in range(rounds)
            for t in range(tables)
        )
    )


def going_up(tables: int, sets: int) -> Callable[[int, int], int]:
    """East-West go up one; with even sets they skip at halfway, or they would replay boards."""
    return lambda t, r: (t - r - (sets % 2 == 0 and r >= sets // 2)) % tables
