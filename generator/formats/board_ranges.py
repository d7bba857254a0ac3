"""A set of boards as its first and last, which is how most files give it."""

from generator.formats.draft import BoardRange
from generator.model.movement import Movement
from generator.problems import refusal


def board_range(movement: Movement, set_: int) -> BoardRange:
    run, *more = movement.board_runs([set_])
    if more:
        cause = f"boards {movement.boards_text(set_)} are not one run, as this format needs."
        raise refusal(cause, "Print the cards, and enter the movement by hand.")
    return BoardRange(run[0], run[-1])
