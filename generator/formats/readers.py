"""Every format that is read, and telling them apart by their content."""

from pathlib import Path

from generator import limits
from generator.formats import asc, ebuscore, grid, json_file, shorthand, spreadsheet
from generator.formats.draft import FileEntry
from generator.problems import BinderError, in_file, refusal
from generator.reading.files import decode, read_bytes

# The strictest first: a grid is any text with a line of tables in it.
_READERS = {
    "json": (json_file.recognises, json_file.entries),
    "asc": (asc.recognises, asc.entries),
    "spreadsheet": (spreadsheet.recognises, spreadsheet.entries),
    "ebuscore": (ebuscore.recognises, ebuscore.entries),
    "shorthand": (shorthand.recognises, shorthand.entries),
    "grid": (grid.recognises, grid.entries),
}
_UNREADABLE = {
    ".mov": (
        "ACBLscore's .MOV format is undocumented, and cannot be read.",
        "Print the movement from ACBLscore and type it in as a `schedule` grid, or score one "
        "game with Bridgemates and export its RoundData table as CSV.",
    ),
    ".bws": ("this is a Bridgemate database.", "Export its RoundData table as CSV."),
    **dict.fromkeys((".xls", ".xlsx", ".ods"), ("this is a workbook.", "Save the sheet as CSV.")),
}


def entries_in(text: str) -> list[FileEntry]:
    for recognises, entries in _READERS.values():
        if recognises(text):
            return entries(text)
    raise refusal(
        "this is not a movement in any format that is read." if text.strip() else "this is empty.",
        "The formats are: a round-by-table grid, EBUScore text, .asc, CSV with the columns round, "
        "table, ns, ew and boards, Bridgemate RoundData as CSV, and Bridge Binder's JSON.",
    )


def entries_of(path: Path) -> list[FileEntry]:
    with in_file(path):
        data = read_bytes(path, limits.MOVEMENT_FILE_BYTES)
        try:
            return entries_in(decode(data))
        except BinderError:
            if path.suffix.lower() in _UNREADABLE:
                raise refusal(*_UNREADABLE[path.suffix.lower()]) from None
            raise


def format_of(path: Path) -> str:
    """The name of the format of a file that has been read."""
    text = decode(read_bytes(path, limits.MOVEMENT_FILE_BYTES))
    return next(name for name, (recognises, _) in _READERS.items() if recognises(text))
