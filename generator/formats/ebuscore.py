"""EBUScore's movement library: a name, a header, then a line of triples for each table."""

import re
from functools import partial

from generator import limits
from generator.formats.draft import Draft, FileEntry, Row, check_limit, read_pair
from generator.formats.titles import one_line
from generator.model.game import Game
from generator.model.movement import Movement
from generator.model.seats import EW, NS, Entrant, other_way
from generator.problems import refusal
from generator.reading.numbers import whole
from generator.reading.text import filled_lines

_ONE_WINNER, _TWO_WINNERS, _SWITCHED = 0, 1, 2
_OTHER_EVENTS = {3: "an individual", 4: "an individual", 5: "a teams"}

Lines = list[tuple[int, str]]


def _numeric(line: str) -> bool:
    return bool(re.fullmatch(r"[0-9\s,]+", line)) and "," in line


def _lines(text: str) -> Lines:
    """A spreadsheet pads short lines with commas."""
    lines = ((number, line.rstrip(", \t")) for number, line in filled_lines(text))
    return [(number, line) for number, line in lines if line]


def recognises(text: str) -> bool:
    lines = [line for _, line in _lines(text[:10_000])[:2]]
    return (
        len(lines) == 2
        and not _numeric(lines[0])
        and _numeric(lines[1])
        and 4 <= lines[1].count(",") <= 6
    )


def entries(text: str) -> list[FileEntry]:
    blocks: list[Lines] = []
    lines = _lines(text)
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=True):
        # A table line with a slip in it is still a table line, and no new entry.
        is_name = line.count(",") < 5 or not re.match(r"\s*[0-9]+\s*,", line)
        if not blocks or (is_name and not _numeric(line) and _numeric(following)):
            blocks.append([])
        blocks[-1].append((number, line))
    check_limit(len(blocks), limits.MOVEMENTS, "movements")
    return [
        FileEntry(" ".join(name.split()), number, partial(_read, body))
        for (number, name), *body in blocks
    ]


def _read(lines: Lines) -> Draft:
    (at, header), *tables = lines
    numbers = [whole(cell, "a number in the header", at) for cell in header.split(",")]
    if event := _OTHER_EVENTS.get(numbers[0]):
        raise refusal(f"this is {event} movement.", "Only pairs movements are printed.", line=at)
    if len(numbers) not in (5, 6) or numbers[0] > _SWITCHED or not numbers[3]:
        raise refusal(
            "this is not an EBUScore header.",
            "It is: type (0 to 2), tables, boards, boards a set, rounds, missing pair.",
            line=at,
        )
    kind, count, _, each, rounds, *optional = numbers
    missing = optional[0] if optional else 0
    check_limit(rounds, limits.ROUNDS, "rounds", at)
    check_limit(count, limits.TABLES + 1, "table lines", at)
    if len(tables) != count:
        cause = f"the header says {count} table lines, but {len(tables)} follow."
        raise refusal(cause, "Check that the entry is all there.", line=at)
    rows = []
    for table, (number, line) in enumerate(tables, 1):
        cells = line.split(",")
        if len(cells) != 3 * rounds:
            cause = (
                f"table {table} has {len(cells)} numbers, where {rounds} rounds need {3 * rounds}."
            )
            raise refusal(cause, "Each round is NS, EW and the board set.", line=number)
        for round_ in range(1, rounds + 1):
            ns, ew, set_ = cells[3 * round_ - 3 : 3 * round_]
            pairs = read_pair(ns, "a pair", number), read_pair(ew, "a pair", number)
            rows.append(Row(number, round_, table, *pairs, whole(set_, "the board set", number)))
    absent = Entrant(missing)
    if kind == _TWO_WINNERS:
        absent = Entrant(missing - count, EW) if missing > count else Entrant(missing, NS)
    return Draft(
        rows,
        "an EBUScore movement",
        2 if kind == _TWO_WINNERS else 1,
        each,
        absent if missing else None,
    )


def write(game: Game, title: str) -> str:
    movement, missing = game.movement, game.missing
    lines = [_table_line(movement, table) for table in range(1, movement.tables[-1] + 1)]
    resting = [game.without_seat(round_) for round_ in movement.round_numbers]
    has_spare_number = max(pair.number for pair in game.entrants) + len(lines) < limits.NUMBER
    if all(len(pairs) == 1 for pairs in resting) and has_spare_number and not missing:
        # The library's way with a rover: one more line, on set 0, against a pair that is missing.
        resters = [pair for (pair,) in resting]
        field = other_way(resters[0].field) if movement.winners == 2 else ""
        missing = Entrant(max(p.number for p in game.entrants if p.field == field) + 1, field)
        lines.append([(p.number, p.number if field else missing.number, 0) for p in resters])
    absent = missing.number if missing else 0
    if missing and missing.field == EW:
        absent += len(lines)
    each = movement.boards_per_round
    header = (_kind(game), len(lines), movement.highest_set * each, each, movement.rounds, absent)
    # A reader may split any line at its commas, and takes a line of numbers for a header.
    name = one_line(title).replace(",", " ").strip() or "Movement"
    numbers = [header, *([n for triple in line for n in triple] for line in lines)]
    return "\r\n".join((name, *(",".join(map(str, line)) for line in numbers), ""))


def _table_line(movement: Movement, table: int) -> list[tuple[int, int, int]]:
    """North-South, East-West and the set, for each round."""
    if table not in movement.tables:
        return [(0, 0, 0)] * movement.rounds
    sittings = (movement.at[round_, table] for round_ in movement.round_numbers)
    return [(s.ns.number if s.ns else 0, s.ew.number if s.ew else 0, s.set) for s in sittings]


def _kind(game: Game) -> int:
    if game.movement.winners == 2:
        return _TWO_WINNERS
    is_a_mitchell = set(game.full.stationary.values()) == set(game.movement.tables)
    return _SWITCHED if is_a_mitchell else _ONE_WINNER
