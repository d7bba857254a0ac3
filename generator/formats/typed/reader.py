"""Reading a typed table: every shape is tried, and the one that is a legal movement is kept."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator import limits
from generator.events.checker import rules_of
from generator.formats.assemble import assemble
from generator.formats.dates import refuse_dates
from generator.formats.draft import Draft, FileEntry, Row, check_limit, ignored_lines
from generator.formats.typed.cells import Cell, Misfit, Shape, read_row, shapes
from generator.formats.typed.page import (
    A_TABLE,
    Block,
    Line,
    Page,
    looks_like_a_schedule,
    read_page,
)
from generator.formats.typed.tokens import Token
from generator.model.game import Game
from generator.model.seats import Entrant, Slot
from generator.problems import BinderError, Problem, quoted, refusal
from generator.reading.text import plain_dashes

_LIKE = "Write each as NS-EW and then the number of the board set, as in `6-3 4`."
# Two pairs tied together; or made into a date; or in cells of their own, with more to follow.
_SOME_TABLE = re.compile(
    r"\d\)?\s*[-/A-Za-z]s?\s*\(?(?:EW|ew)?\d|\d-[A-Za-z]{3}\b"
    r"|(?:\d{1,3}[ \t,;|]+){2}\(?\w+\)?[ \t,;|-]+\w"
)
_OTHER_AXIS = {"round": "table", "table": "round"}


class _Reading(NamedTuple):
    shape: Shape
    # What each row is.
    axis: str
    draft: Draft


class _Failure(NamedTuple):
    """Why a shape is not the one. The shape that got furthest has the most useful error."""

    rows_read: int
    cells_read: int
    error: BinderError


def recognises(text: str) -> bool:
    return bool(_SOME_TABLE.search(re.sub("  +", " ", plain_dashes(text[:20_000]))))


def entries(text: str) -> list[FileEntry]:
    return [FileEntry("", None, lambda: read(text))]


def read(text: str) -> Draft:
    page = read_page(text)
    refuse_dates(page.others | {r.number: r.text for block in page.blocks for r in block.rows})
    _set_titles_aside(page)
    if not page.blocks:
        raise refusal("this has no line that is a round or a table.", _LIKE)
    _refuse_strays(page)
    readings, failures = _readings(page)
    readings = readings or _despite_its_heading(page)
    if not readings and (joined := _with_boards_from_the_line_below(page)):
        readings, _ = _readings(joined)
    if not readings:
        raise _gives_no_boards(page) or max(failures, key=lambda failure: failure[:2]).error
    if legal := _the_legal_one(readings, page):
        return _with_notes(legal, page)
    shape = readings[0].shape
    if (shape.apart or shape.style != "set") and (error := _gives_no_boards(page)):
        raise error
    # The checker names the faults of the likeliest.
    return _with_notes(readings[0], page)


def _set_titles_aside(page: Page) -> None:
    """A short line of numbers before the first row, such as a date, is a title."""
    if not page.blocks:
        return
    rows = page.blocks[0].rows
    while len(rows) > 1 and not rows[0].axis and 2 * len(rows[0].values) <= len(rows[-1].values):
        if A_TABLE.search(rows[0].text):
            break
        title = rows.pop(0)
        page.others = dict(sorted((page.others | {title.number: title.text}).items()))


def _readings(page: Page) -> tuple[list[_Reading], list[_Failure]]:
    first = page.blocks[0]
    readings, failures = [], []
    for shape in shapes(first.order, has_boards_above=bool(first.boards)):
        for axis in _axes(page):
            progress = [0, 0]
            try:
                readings.append(_Reading(shape, axis, _draft(page, shape, axis, progress)))
            except BinderError as error:
                failures.append(_Failure(progress[0], progress[1], error))
    return readings, failures


def _axes(page: Page) -> list[str]:
    """What each row may be: whichever the headings say, or else either."""
    for block in page.blocks:
        said = [*(row.axis for row in block.rows), _OTHER_AXIS.get(block.axis, ""), block.row_axis]
        if axis := next(filter(None, said), None):
            return [axis]
    return ["round", "table"]


def _draft(page: Page, shape: Shape, axis: str, progress: list[int]) -> Draft:
    """`progress` counts the rows that fit, and the cells of the one that does not."""
    rows: list[Row] = []
    starred, missing, counted = set(), None, 0
    may_skip = _axes(page) == ["table"]
    for block in page.blocks:
        # A new set of columns starts the rows again.
        counted = 0 if block.numbers and block.numbers != page.blocks[0].numbers else counted
        width = len(block.numbers)
        for line in block.rows:
            label, cells = _cells_of(line, shape, axis, counted + 1, progress)
            counted = _row_number(line, label, counted, axis, may_skip)
            width = width or len(cells)
            _check_width(line, block, cells, width, axis, counted)
            for place, cell in enumerate(cells):
                column = block.numbers[place] if block.numbers else place + 1
                slot = Slot(counted, column) if axis == "round" else Slot(column, counted)
                boards = block.boards[place] if shape.apart == "heading" else cell.boards
                rows.append(Row(line.number, *slot, cell.ns, cell.ew, cell.set, boards))
                starred |= {slot} if cell.is_starred else set()
                if pair := {"ns": cell.ns, "ew": cell.ew}.get(cell.bracketed):
                    missing = Entrant(pair.number, cell.bracketed.upper())
            progress[0] += 1
    return Draft(
        rows,
        _layout(shape, axis),
        boards_per_round=page.boards_per_round,
        missing=missing,
        switches=frozenset(starred) or None,
    )


def _cells_of(
    line: Line, shape: Shape, axis: str, number: int, progress: list[int]
) -> tuple[int | None, list[Cell]]:
    try:
        label, cells = read_row(line, shape)
    except Misfit as misfit:
        progress[1] = misfit.cell - 1
        where = f"{axis} {line.label or number}, {_OTHER_AXIS[axis]} {misfit.cell}"
        rest = line.text[misfit.at :]
        if re.match(r"\S+ \d+-\d+(?! \d+(?!-))", rest) and shape.style == "set":
            cause = f"{where}: sets and ranges of boards are mixed."
            advice = "Give every table a set number, or every table its boards."
            raise refusal(cause, advice, line=line.number) from None
        raise refusal(f"{where}: {quoted(rest)} is no table.", _LIKE, line=line.number) from None
    progress[1] = len(cells)
    check_limit(len(cells), limits.TABLES, f"{_OTHER_AXIS[axis]}s", line.number)
    return label, cells


def _row_number(line: Line, label: int | None, before: int, axis: str, may_skip: bool) -> int:
    """Rows come in order with no gaps, but those that are said to be tables need only go up."""
    number = before + 1 if label is None else label
    if number <= before if may_skip else number != before + 1:
        cause = f"{axis} {label} comes where {axis} {before + 1} should."
        raise refusal(cause, f"Give every {axis}, in order.", line=line.number)
    check_limit(
        number, limits.ROUNDS if axis == "round" else limits.NUMBER, f"{axis}s", line.number
    )
    return number


def _check_width(
    line: Line, block: Block, cells: list[Cell], width: int, axis: str, number: int
) -> None:
    columns = f"{_OTHER_AXIS[axis]}s"
    if len(cells) != width:
        other = "the heading" if block.numbers else "the first"
        cause = f"{axis} {number} has {len(cells)} {columns}, but {other} has {width}."
        raise refusal(cause, "Write an empty table as `0-0 0`.", line=line.number)
    if block.boards and len(block.boards) != width:
        cause = f"the heading has boards for {len(block.boards)} {columns}, and this has {width}."
        raise refusal(cause, line=line.number)


def _layout(shape: Shape, axis: str) -> str:
    first, second = (
        {"ns": "North–South", "ew": "East–West"}[n] for n in shape.order if n != "boards"
    )
    boards = "its set" if shape.style == "set" else "its boards"
    where = {"": "", "heading": " in the heading"}.get(shape.apart, " in a column of their own")
    return (
        f"a table with a row for each {axis}, giving {first} before {second}, and {boards}{where}"
    )


def _the_legal_one(readings: list[_Reading], page: Page) -> _Reading | None:
    legal: list[_Reading] = []
    for reading in readings:
        if any(_plays(reading) == _plays(other) for other in legal):
            continue
        if not (game := _legal_game(reading.draft)):
            continue
        # The layout that we write has always been read, whatever else it could be taken for.
        if _is_our_own_layout(reading, page):
            return reading
        if _is_like_a_movement(game):
            legal.append(reading)
    if not legal:
        return None
    if len(legal) > 1:
        one, other = (reading.draft.layout for reading in legal[:2])
        advice = "Head the columns `Table 1`, `Table 2`, and write each table as `6-3 4`."
        cause = f"this could be {one}; or {other}."
        raise refusal(cause, advice, line=page.blocks[0].rows[0].number)
    return legal[0]


def _is_our_own_layout(reading: _Reading, page: Page) -> bool:
    first, shape = page.blocks[0].rows[0], reading.shape
    has_dashes = bool(re.search(r"\d\)? ?- ?\(?(NS|EW)?\d+\)?[\s|]+\w", first.text, re.I))
    is_usual = shape.order == ("ns", "ew", "boards") and shape.style in ("set", "range")
    return has_dashes and is_usual and reading.axis == "round"


def _plays(reading: _Reading) -> list[tuple[object, ...]]:
    return sorted((row[1:] for row in reading.draft.rows), key=lambda row: row[:2])


def _legal_game(draft: Draft) -> Game | None:
    try:
        game = assemble(draft, lambda _: 1)
    except BinderError:
        return None
    return None if rules_of(game).faults(game) else game


def _is_like_a_movement(game: Game) -> bool:
    """Any numbers are legal as boards if none comes twice, but a movement's boards do."""
    played = [board for meeting in game.meetings for board in game.movement.boards(meeting.set)]
    return len(game.meetings) < 4 or len(set(played)) < len(played)


def _gives_no_boards(page: Page) -> BinderError | None:
    """The error for rows that hold pairs and nothing else."""
    for is_numbered in (True, False):
        shape = Shape(is_numbered, ("ns", "ew"), "set", "nowhere")
        try:
            rows = [read_row(line, shape)[1] for block in page.blocks for line in block.rows]
        except (Misfit, BinderError):
            continue
        seats = [[pair for cell in row for pair in (cell.ns, cell.ew) if pair] for row in rows]
        numbers = [{pair.number for pair in row} for row in seats]
        if all(row == numbers[0] for row in numbers) or all(
            len(set(row)) == len(row) for row in seats
        ):
            advice = "After each table's pairs, add its set of boards, as in `8-1 1`."
            line = page.blocks[0].rows[0].number
            return refusal("this gives the pairs, but no boards.", advice, line=line)
    return None


def _with_boards_from_the_line_below(page: Page) -> Page | None:
    """The page with each two rows made one, where a row's pairs have their boards beneath them."""
    blocks = []
    for block in page.blocks:
        if len(block.rows) % 2:
            return None
        rows = list(map(_interleaved, block.rows[::2], block.rows[1::2]))
        if not all(rows):
            return None
        blocks.append(replace(block, rows=[row for row in rows if row]))
    return replace(page, blocks=blocks)


def _interleaved(pairs: Line, boards: Line) -> Line | None:
    below = list(_groups(boards))
    above = list(_groups(pairs))
    label, above = above[: len(above) - len(below)], above[len(above) - len(below) :]
    if len(above) != len(below) or len(label) > 1:
        return None
    cells = (token for both in zip(above, below, strict=True) for group in both for token in group)
    return pairs._replace(values=[*(label[0] if label else ()), *cells])


def _groups(line: Line) -> Iterator[list[Token]]:
    """Its values, with those that are tied together."""
    starts = [place for place, token in enumerate(line.values) if not token.is_tied]
    for start, end in zip(starts, [*starts[1:], len(line.values)], strict=True):
        yield line.values[start:end]


def _like_a_schedule(page: Page) -> dict[int, str]:
    """The titles and notes that have pairs in them."""
    lines = page.others.items()
    return {n: text for n, text in lines if looks_like_a_schedule(text) and text[0] != "#"}


def _refuse_strays(page: Page) -> None:
    for number, text in _like_a_schedule(page).items():
        if page.blocks[0].rows[0].number < number < page.blocks[-1].rows[-1].number:
            raise refusal(f"{quoted(text)} is neither a round nor a table.", _LIKE, line=number)


def _despite_its_heading(page: Page) -> list[_Reading]:
    """Our own layout is clear without a heading, so one with too few tables does not stop it."""
    blocks = [replace(block, numbers=[]) for block in page.blocks]
    note = "The heading does not have a number for each table, so they are numbered from 1."
    return [
        reading._replace(draft=replace(reading.draft, notes=(note,)))
        for reading in _readings(replace(page, blocks=blocks))[0]
        if _is_our_own_layout(reading, page)
    ]


def _with_notes(reading: _Reading, page: Page) -> Draft:
    """Nothing that could be part of the schedule is passed over in silence."""
    first = page.blocks[0].rows[0].number
    notes, warnings = list(reading.draft.notes), []
    for number, text in _like_a_schedule(page).items():
        is_our_own_prose = text.startswith(("Shorthand:", "Each table is")) or number < first - 2
        if not is_our_own_prose:
            cause = f"{quoted(text)} was passed over, though it looks like part of the schedule."
            warnings.append(
                Problem(cause=cause, advice="If it is, take the words out.", line=number)
            )
    if page.others:
        notes.append(ignored_lines(page.others))
    if reading.draft.switches:
        notes.append("A star was taken for an arrow switch, with the pairs shown as they then sit.")
    return replace(reading.draft, notes=tuple(notes), warnings=tuple(warnings))
