"""Writing a row for each table in each round: our CSV, Bridgemate's and Magic Contest's."""

from collections.abc import Iterable, Sequence

from generator.analysis.copies import assume_copies
from generator.formats.board_ranges import board_range
from generator.formats.draft import BoardRange
from generator.model.game import Game
from generator.model.seats import Entrant
from generator.model.sitting import Sitting

Cell = int | str | Entrant | None


def our_csv(game: Game) -> str:
    """It has a `copy` and a `missing_pair` column only where a reader would need them."""
    assumed = assume_copies(game)
    copies_go_without_saying = (
        game.copies == assumed.copies == 1 and game.sharing == assumed.sharing
    )
    heading = ["round", "table", "ns", "ew", "first_board", "last_board"]
    if not copies_go_without_saying:
        heading.append("copy")
    if game.missing:
        heading.append("missing_pair")
    rows: list[Sequence[Cell]] = [heading]
    for sitting in game.sittings:
        boards = _boards(game, sitting)
        cells: dict[str, Cell] = {
            "round": sitting.round,
            "table": sitting.table,
            "ns": sitting.ns,
            "ew": sitting.ew,
            "first_board": boards.first or None,
            "last_board": boards.last or None,
            "copy": game.copy_numbers.get(sitting.copy) if sitting.set else None,
            "missing_pair": game.missing,
        }
        rows.append([cells[column] for column in heading])
    return _lines(rows, ",")


def bridgemate(game: Game, section: int) -> str:
    heading = [
        "Section",
        "Table",
        "Round",
        "NSPair",
        "EWPair",
        "LowBoard",
        "HighBoard",
        "CustomBoards",
    ]
    rows: list[list[Cell]] = [[section, *_numbers(game, s), None] for s in game.sittings]
    return _lines([heading, *rows], ",")


def magic(game: Game) -> str:
    return _lines((_numbers(game, sitting) for sitting in game.sittings if sitting.set), "\t")


def _boards(game: Game, sitting: Sitting) -> BoardRange:
    return board_range(game.movement, sitting.set) if sitting.set else BoardRange(0, 0)


def _numbers(game: Game, sitting: Sitting) -> list[int]:
    """Table, round, North-South, East-West, first board and last board; 0 for none."""
    pairs = (pair.number if pair else 0 for pair in sitting.seated)
    return [sitting.table, sitting.round, *pairs, *_boards(game, sitting)]


def _lines(rows: Iterable[Sequence[Cell]], delimiter: str) -> str:
    """The rows as text. No cell is a user's text, so none needs quoting or can be a formula."""
    return "".join(
        delimiter.join("" if cell is None else str(cell) for cell in row) + "\r\n" for row in rows
    )
