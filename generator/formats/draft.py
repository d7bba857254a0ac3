"""What a reader found in a file, and how that becomes a movement."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from generator import limits
from generator.movement.copies import assume_copies
from generator.movement.model import DIRECTIONS, EW, NS, Movement, Pair, Sitting, Slot
from generator.movement.seating import likely_switches
from generator.problems import refusal
from generator.reading.numbers import whole


class Row(NamedTuple):
    """One table in one round. A file gives either `set` or `boards`; neither means no play."""

    line: int | None
    round: int
    table: int
    ns: Pair | None
    ew: Pair | None
    set: int = 0
    boards: tuple[int, int] | None = None
    copy: int | None = None


@dataclass(frozen=True)
class Draft:
    """None stands for what the file does not say."""

    rows: list[Row]
    winners: int | None = None
    boards_per_round: int | None = None
    missing: Pair | None = None
    switches: frozenset[Slot] | None = None


class FileEntry(NamedTuple):
    """One movement of a file. It is read on demand, so that a bad one spoils no other."""

    name: str
    line: int | None
    read: Callable[[], Draft]


def read_pair(text: str, what: str, line: int | None) -> Pair | None:
    """`8`, `NS3` or `E/W 3`; nothing, a dash or 0 is an empty seat."""
    text = text.strip().upper()
    if text in ("", "-", "–", "—", "BYE"):
        return None
    field = re.match(r"(N\W?S|E\W?W)\s*", text)
    number = whole(text[field.end() :] if field else text, what, line)
    return Pair(number, {"N": NS, "E": EW}[text[0]] if field else "") if number else None


def assemble(draft: Draft, boards_for: Callable[[int], int]) -> Movement:
    """`boards_for` gives the boards a round for so many rounds, where the file does not."""
    rows = [row for row in draft.rows if (row.set or row.boards) and (row.ns or row.ew)]
    _check_shape(draft.rows, rows)
    rounds = max(row.round for row in rows)
    rows, each, spans = _with_sets(_with_fields(rows, draft.winners))
    each = each or draft.boards_per_round or boards_for(rounds)
    found = {(row.round, row.table): row for row in rows}
    # A copy left blank beside others that are given is one that only the half table would use.
    spare_copy = max(row.copy or 0 for row in rows) + 1
    sittings = tuple(
        Sitting(round_, table, row.ns, row.ew, row.set, row.copy or spare_copy)
        if (row := found.get((round_, table)))
        else Sitting(round_, table, None, None)
        for round_ in range(1, rounds + 1)
        for table in sorted({row.table for row in rows})
    )
    movement = _with_missing(Movement(sittings, "own", each, spans=spans), draft.missing)
    check_numbers(movement)
    movement = _with_switches(movement, draft.switches)
    return movement if spare_copy > 1 or not movement.matches else assume_copies(movement)


def _with_switches(movement: Movement, named: frozenset[Slot] | None) -> Movement:
    if named is None:
        return replace(movement, switches=likely_switches(movement))
    if unknown := sorted(named - set(movement.at)):
        cause = f"there is no round {unknown[0].round} at table {unknown[0].table} to switch."
        raise refusal(cause, "Correct `switches`, or remove it.")
    return replace(movement, switches=named if movement.winners == 1 else frozenset())


def check_numbers(movement: Movement) -> None:
    highest = movement.boards(max(sitting.set for sitting in movement.sittings))[-1]
    longest = max(len(movement.boards(s.set)) for s in movement.sittings if s.set)
    for count, most, what in (
        (len(movement.all_pairs), limits.PAIRS, "pairs"),
        (longest, limits.BOARDS_PER_ROUND, "boards a round"),
        (highest, limits.NUMBER, "boards"),
    ):
        check_limit(count, most, what)


def check_limit(count: int, most: int, what: str, line: int | None = None) -> None:
    if count > most:
        advice = "Check that the file is a movement, and its numbers."
        raise refusal(f"{count} {what} is over the limit of {most}.", advice, line=line)


def _check_shape(all_rows: Iterable[Row], rows: list[Row]) -> None:
    seen: dict[tuple[int, int], Row] = {}
    for row in all_rows:
        if not (row.round and row.table):
            raise refusal("rounds and tables count from 1, not 0.", line=row.line)
        check_limit(row.round, limits.ROUNDS, "rounds", row.line)
        if (first := seen.setdefault((row.round, row.table), row)) is not row:
            where = f", first on line {first.line}" if first.line else ""
            cause = f"round {row.round}, table {row.table} is given twice{where}."
            raise refusal(cause, "Remove one, or correct its round or table.", line=row.line)
    if not rows:
        raise refusal("no table plays any boards in this movement.", "Check that it is all there.")
    check_limit(len({row.table for row in rows}), limits.TABLES, "tables")
    rounds = {row.round for row in rows}
    if absent := set(range(1, max(rounds))) - rounds:
        raise refusal(f"round {min(absent)} is missing.", "Number the rounds from 1, with no gaps.")


def _with_fields(rows: list[Row], winners: int | None) -> list[Row]:
    """Two winners number each direction from 1. A stray double number is a fault, not that."""
    seated = [(row, way, pair) for row in rows for way, pair in _seats(row)]
    for row, way, pair in seated:
        if pair.field not in ("", way):
            cause = f"round {row.round}, table {row.table}: pair {pair} sits {way}."
            advice = "With arrow switches there is one winner: give every pair its own number."
            raise refusal(cause, advice, line=row.line)
    if winners is None:
        north, east = (
            {(row.round, pair.number) for row, its, pair in seated if its == way}
            for way in DIRECTIONS
        )
        named = any(pair.field for _, _, pair in seated)
        winners = 2 if named or 2 * len(north & east) > len(north) else 1
    if winners == 1:
        return [
            r._replace(ns=r.ns and Pair(r.ns.number), ew=r.ew and Pair(r.ew.number)) for r in rows
        ]
    return [
        r._replace(ns=r.ns and Pair(r.ns.number, NS), ew=r.ew and Pair(r.ew.number, EW))
        for r in rows
    ]


def _seats(row: Row) -> list[tuple[str, Pair]]:
    return [(way, pair) for way, pair in ((NS, row.ns), (EW, row.ew)) if pair]


def _with_sets(rows: list[Row]) -> tuple[list[Row], int | None, tuple[tuple[int, int], ...]]:
    """Turn board ranges into sets; also give the boards a round, and the ranges if irregular."""
    lines = {row.boards: row.line for row in reversed(rows) if row.boards}
    if not lines:
        return rows, None, ()
    spans = sorted(lines)
    for span in spans:
        if not 0 < span[0] <= span[1]:
            cause = f"boards {span[0]} to {span[1]} is not a range of boards."
            raise refusal(cause, "Give the lower board first, from 1 up.", line=lines[span])
    for one, other in pairwise(spans):
        if other[0] <= one[1]:
            rarer = min(one, other, key=lambda span: sum(row.boards == span for row in rows))
            raise refusal(
                f"boards {one[0]}–{one[1]} and {other[0]}–{other[1]} overlap.",
                "A set of boards stays together all evening: correct one of the ranges.",
                line=lines[rarer],
            )
    each = Counter(last - first + 1 for first, last in spans).most_common(1)[0][0]
    plain = all(last - first + 1 == each and last % each == 0 for first, last in spans)
    sets = {span: span[1] // each if plain else i for i, span in enumerate(spans, 1)}
    numbered = [row._replace(set=sets[row.boards]) for row in rows if row.boards]
    return numbered, each, () if plain else tuple(spans)


def _with_missing(movement: Movement, named: Pair | None) -> Movement:
    """One empty seat in every round is a missing pair, so the cards can serve it when it comes."""
    if named and movement.winners == 1:
        named = Pair(named.number)
    if named in movement.all_pairs:
        return replace(movement, missing=named)
    halves = [s for s in movement.sittings if s.set and not (s.ns and s.ew)]
    ways = {EW if s.ns else NS for s in halves}
    if [s.round for s in halves] != list(movement.round_numbers):
        return movement
    if movement.winners == 2 and len(ways) > 1:
        return movement
    field = ways.pop() if movement.winners == 2 else ""
    missing = Pair(named.number if named else _unused_number(movement, halves[0], field), field)
    if missing in movement.all_pairs:
        return movement
    filled = (
        s._replace(ns=s.ns or missing, ew=s.ew or missing) if s.set else s
        for s in movement.sittings
    )
    return replace(movement, sittings=tuple(filled), missing=missing)


def _unused_number(movement: Movement, first: Sitting, field: str) -> int:
    used = {pair.number for pair in movement.all_pairs if pair.field == field}
    way = EW if first.ns else NS
    starters = (s for s in movement.sittings if s.round == 1)
    added = {pair.number - s.table for s in starters if (pair := s.pair(way))}
    # In a Mitchell the number follows from the table.
    if len(added) == 1 and (number := first.table + added.pop()) > 0 and number not in used:
        return number
    return min(set(range(1, max(used, default=0) + 2)) - used)
