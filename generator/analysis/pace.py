"""How long a movement takes to play."""

from generator.model.movement import Movement

# Clubs take about 15 minutes over a round of two boards, and 21 over three.
_MINUTES_A_ROUND = 3
_MINUTES_A_BOARD = 6


def playing_minutes(movement: Movement) -> int:
    return movement.rounds * (_MINUTES_A_ROUND + _MINUTES_A_BOARD * movement.boards_per_round)


def hours_and_minutes(minutes: int) -> tuple[int, int]:
    """To the nearest five minutes, since it is only an estimate."""
    return divmod(5 * round(minutes / 5), 60)
