"""The round-by-table grid: a line for each round, and `NS-EW set` for each table."""

import re

from generator import limits
from generator.formats.draft import BoardRange, Draft, FileEntry, Row, check_limit, read_pair
from generator.model.game import Game
from generator.model.seats import PAIR_DIRECTIONS, Entrant
from generator.problems import quoted, refusal
from generator.reading.numbers import whole
from generator.reading.text import filled_lines, plain_dashes

# A pair in brackets is the missing pair.
_PAIR = r"\(?(?:NS|EW)?[0-9]{1,9}\)?"
_CELL = re.compile(rf"({_PAIR}) ?- ?({_PAIR}) ([0-9]{{1,9}}(?:-[0-9]{{1,9}})?|[A-Z])(?: |$)", re.I)
_ROUND = re.compile(r"(?:round |r)?([0-9]{1,9})[.:)]? (?!-)", re.I)
_HEADING = re.compile(r"(?:(?:round|table ?[0-9]+|n-?s ?- ?e-?w|set|boards)\b ?)+|[-=_+ ]+", re.I)
_WORD = re.compile(r"[^\W\d]{3}")
_BOARDS = re.compile(r"Boards a round: ([0-9]+)")


def _lines(text: str) -> list[tuple[int, str]]:
    lines = filled_lines(plain_dashes(text).replace("|", " "))
    return [(number, " ".join(line.split())) for number, line in lines if line[0] != "#"]


def _starts_a_round(line: str) -> bool:
    label = _ROUND.match(line)
    return bool(_CELL.match(line, label.end() if label else 0))


def recognises(text: str) -> bool:
    return any(_starts_a_round(line) for _, line in _lines(text))


def entries(text: str) -> list[FileEntry]:
    return [FileEntry("", None, lambda: read(text))]


def set_number(text: str, line: int) -> int:
    if re.fullmatch("[A-Za-z]", text):
        return ord(text.upper()) - ord("A") + 1
    return whole(text, "the board set", line)


def read(text: str) -> Draft:
    rows: list[Row] = []
    each, missing, round_, tables = None, None, 0, 0
    for number, line in _lines(text):
        if stated := _BOARDS.match(line):
            each = whole(stated[1], "boards a round", number)
        # Above the grid, anything is a title but a line that looks like a round, slips and all.
        like_a_round = _starts_a_round(line) or (_CELL.search(line) and not _WORD.search(line))
        if not (rows or like_a_round) or _HEADING.fullmatch(line):
            continue
        round_ += 1
        check_limit(round_, limits.ROUNDS, "rounds", number)
        cells = _cells(line, round_, number)
        if len(cells) != (tables := tables or len(cells)):
            cause = f"round {round_} has {len(cells)} tables, but round 1 has {tables}."
            raise refusal(cause, "Write an empty table as `0-0 0`.", line=number)
        for table, (*seats, set_) in enumerate(cells, 1):
            ns, ew = (read_pair(seat.strip("()"), "a pair", number) for seat in seats)
            for seat, pair, way in zip(seats, (ns, ew), PAIR_DIRECTIONS, strict=True):
                missing = Entrant(pair.number, way) if pair and "(" in seat else missing
            first, dash, last = set_.partition("-")
            row = Row(number, round_, table, ns, ew, set_number(first, number))
            rows.append(
                row._replace(boards=BoardRange(row.set, whole(last, "a board", number)))
                if dash
                else row
            )
    if len({bool(row.boards) for row in rows if row.set}) > 1:
        odd = next(row for row in rows if row.set and bool(row.boards) != bool(rows[0].boards))
        cause = f"round {odd.round}, table {odd.table}: sets and ranges of boards are mixed."
        raise refusal(
            cause, "Give every table a set number, or every table its boards.", line=odd.line
        )
    return Draft(rows, boards_per_round=each, missing=missing)


def _cells(line: str, round_: int, number: int) -> list[tuple[str, ...]]:
    label = _ROUND.match(line)
    if label and int(label[1]) != round_:
        cause = f"round {label[1]} comes where round {round_} should."
        raise refusal(cause, "Give every round, in order.", line=number)
    cells: list[tuple[str, ...]] = []
    position = label.end() if label else 0
    while position < len(line):
        if not (cell := _CELL.match(line, position)):
            raise refusal(
                f"round {round_}, table {len(cells) + 1}: {quoted(line[position:])} is no table.",
                "Write each as NS-EW and then the number of the board set, as in `6-3 4`.",
                line=number,
            )
        cells.append(cell.groups())
        position = cell.end()
        check_limit(len(cells), limits.TABLES, "tables", number)
    return cells


def write(game: Game) -> str:
    movement = game.movement

    def seat(pair: Entrant | None) -> str:
        if not pair:
            return "0"
        return f"({pair.number})" if pair == game.missing else str(pair.number)

    columns = [["Round", *map(str, movement.round_numbers)]]
    for table in movement.tables:
        sittings = (movement.at[round_, table] for round_ in movement.round_numbers)
        columns.append(
            [f"Table {table}", *(f"{seat(s.ns)}-{seat(s.ew)} {s.set}" for s in sittings)]
        )
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    lines = ("   ".join(line).rstrip() for line in zip(*padded, strict=True))
    return "\n".join((f"Boards a round: {movement.boards_per_round}", "", *lines, ""))
