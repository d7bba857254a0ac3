"""Reading a row for each table in each round: our CSV, Bridgemate's and Magic Contest's."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator import limits
from generator.formats.draft import BoardRange, Draft, FileEntry, Row, check_limit, read_pair
from generator.problems import quoted, refusal
from generator.reading.numbers import as_whole, whole
from generator.reading.text import filled_lines, plain_dashes

_HEADINGS = {
    "round": ("round", "rnd"),
    "table": ("table", "tbl"),
    "ns": ("ns", "nspair", "pairns", "northsouth"),
    "ew": ("ew", "ewpair", "pairew", "eastwest"),
    "boards": ("boards", "board"),
    "first": ("first", "firstboard", "lowboard", "fromboard", "boardfrom", "boardfirst"),
    "last": ("last", "lastboard", "highboard", "toboard", "boardto", "boardlast"),
    "set": ("set", "boardset"),
    "custom": ("customboards",),
    "section": ("section",),
    "copy": ("copy",),
    "missing": ("missingpair",),
}
_COLUMN = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_NEEDED = ("round", "table", "ns", "ew")
_MAGIC = ("table", "round", "ns", "ew", "first", "last")
_TITLE_LINES = 50
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}.*|\d{1,2}/\d{1,2}|[3-5]\d{4}(\.0+)?"
    r"|\d{1,2}[-/. ]+[^\W\d]{3,9}\b[-/. ,\d]*|(?!boards?\b)[^\W\d]{3,9}[-/. ]+\d[-/. ,\d]*",
    re.I,
)

Record = tuple[int, dict[str, str]]


class _Layout(NamedTuple):
    lines_above: int
    delimiter: str
    columns: Sequence[str]


def _columns(cells: Iterable[str]) -> list[str]:
    plain = (re.sub(r"[\W_]", "", cell.casefold()) for cell in cells)
    return [_COLUMN.get(re.sub("(number|no)$", "", heading), "") for heading in plain]


def _layout(text: str) -> _Layout | None:
    lines = filled_lines(text[:100_000])[:_TITLE_LINES]
    for number, line in lines:
        for delimiter in ",;\t|":
            unstripped = text.split("\n", number)[number - 1][:10_000] if delimiter in line else ""
            columns = _columns(next(csv.reader([unstripped], delimiter=delimiter), []))
            if len(set(columns) & set(_NEEDED)) >= 3:
                return _Layout(number, delimiter, columns)
    first_line = next((line for _, line in lines), "")
    if re.fullmatch(r"([0-9]+ *\t *){5}[0-9]+", first_line):
        return _Layout(0, "\t", _MAGIC)
    return None


def recognises(text: str) -> bool:
    return _layout(text) is not None


def entries(text: str) -> list[FileEntry]:
    layout = _layout(text)
    assert layout
    named = [column for column in layout.columns if column]
    if twice := next((column for column in named if named.count(column) > 1), None):
        cause = f"two columns are headed `{twice}`."
        raise refusal(cause, "Remove or rename one.", line=layout.lines_above)
    absent = [column for column in _NEEDED if column not in named]
    if not ({"boards", "set"} & set(named) or {"first", "last"} <= set(named)):
        absent.append("boards")
    if absent:
        raise refusal(
            f"there is no `{absent[0]}` column.",
            "The columns are round, table, ns, ew, and boards (or first_board and last_board).",
            line=layout.lines_above,
        )
    sections: defaultdict[str, list[Record]] = defaultdict(list)
    for line, record in _records(text, layout):
        section = record.get("section", "")
        rows = sections[str(as_whole(section) or section)]
        rows.append((line, record))
        check_limit(len(rows), limits.TABLES * limits.ROUNDS, "rows", line)
        check_limit(len(sections), limits.MOVEMENTS, "movements", line)
    return [
        FileEntry(f"Section {name}" if len(sections) > 1 else "", None, partial(_read, records))
        for name, records in (sections or {"": []}).items()
    ]


def _records(text: str, layout: _Layout) -> Iterator[Record]:
    body = io.StringIO(text.split("\n", layout.lines_above)[-1] if "\n" in text else "")
    reader = csv.reader(body, delimiter=layout.delimiter, skipinitialspace=layout.delimiter != "\t")
    try:
        for cells in reader:
            record = {c: cell.strip() for c, cell in zip(layout.columns, cells, strict=False) if c}
            repeats_heading = _columns(record.values()) == list(record)
            if any(record.values()) and not repeats_heading:
                yield layout.lines_above + reader.line_num, record
    except csv.Error as error:
        line = layout.lines_above + reader.line_num
        raise refusal(
            f"this is not CSV: {error}.", "Check its quotation marks.", line=line
        ) from None


def _read(records: list[Record]) -> Draft:
    rows, missing = [], None
    for line, record in records:
        round_, table = (whole(record.get(c, ""), f"the {c}", line) for c in ("round", "table"))
        ns, ew = (read_pair(record.get(c, ""), f"the {c.upper()} pair", line) for c in ("ns", "ew"))
        boards = _boards(record, line)
        set_ = 0
        if not {"boards", "first"} & set(record):
            set_ = whole(record.get("set") or "0", "the board set", line)
        if ns and ew and not (boards or set_):
            cause = f"round {round_}, table {table} has two pairs but no boards."
            raise refusal(cause, "Give the boards, or empty the seats.", line=line)
        copy = whole(record.get("copy") or "0", "the copy", line) or None
        missing = missing or read_pair(record.get("missing", ""), "the missing pair", line)
        rows.append(Row(line, round_, table, ns, ew, set_, boards, copy))
    return Draft(rows, missing=missing)


def _boards(record: dict[str, str], line: int) -> BoardRange | None:
    if custom := record.get("custom"):
        boards = [whole(word, "a board", line) for word in re.split(r"[,;\s]+", custom)]
        if sorted(boards) != list(range(min(boards), max(boards) + 1)):
            cause = f"the custom boards {quoted(custom)} are not one run of numbers."
            raise refusal(cause, "Only sets of consecutive boards can be printed.", line=line)
        return BoardRange(min(boards), max(boards))
    ends = [record.get("first") or "0", record.get("last") or "0"]
    if ends == ["0", "0"] and (text := plain_dashes(record.get("boards", "")).strip("=\"' -")):
        if _DATE.fullmatch(text):
            raise refusal(
                f"the boards are {quoted(text)}: a spreadsheet has turned the range into a date.",
                "Put the boards in two columns, first_board and last_board, and type them again.",
                line=line,
            )
        ends = re.split(r"-| to ", re.sub("^boards?", "", text, flags=re.I), maxsplit=1)
    first, last = (whole(end, "a board", line) for end in (ends[0], ends[-1]))
    return BoardRange(first, last) if first or last else None
