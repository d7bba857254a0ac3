"""Every format: which are read, which are written, and what each cannot hold."""

from collections.abc import Callable
from pathlib import Path

from generator import limits
from generator.formats import asc, ebuscore, grid, json_file, shorthand, spreadsheet
from generator.formats.draft import FileEntry, assemble
from generator.movement.facts import Facts
from generator.movement.model import Movement
from generator.problems import BinderError, in_file, refusal
from generator.reading.files import decode, read_bytes

# The strictest first: a grid is any text with a line of tables in it.
_READERS = (
    (json_file.recognises, json_file.entries),
    (asc.recognises, asc.entries),
    (spreadsheet.recognises, spreadsheet.entries),
    (ebuscore.recognises, ebuscore.entries),
    (shorthand.recognises, shorthand.entries),
    (grid.recognises, grid.entries),
)
_UNREADABLE = {
    ".mov": (
        "ACBLscore's .MOV format is undocumented, and cannot be read.",
        "Print the movement from ACBLscore and type it in as a `schedule` grid, or score one "
        "game with Bridgemates and export its RoundData table as CSV.",
    ),
    ".bws": ("this is a Bridgemate database.", "Export its RoundData table as CSV."),
    **dict.fromkeys((".xls", ".xlsx", ".ods"), ("this is a workbook.", "Save the sheet as CSV.")),
}


# Each takes the movement, its title and the number of its section.
WRITERS: dict[str, Callable[[Movement, str, int], str]] = {
    "csv": lambda movement, _, __: spreadsheet.write_csv(movement),
    "ebuscore": lambda movement, title, _: ebuscore.write(movement, title),
    "asc": lambda movement, title, _: asc.write(movement, title),
    "bridgemate": lambda movement, _, section: spreadsheet.write_bridgemate(movement, section),
    "magic": lambda movement, _, __: spreadsheet.write_magic(movement),
}


def entries_in(text: str) -> list[FileEntry]:
    for recognises, entries in _READERS:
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


def losses(movement: Movement, format_: str, text: str) -> list[str]:
    """What the format cannot hold of this movement, found by reading the text back."""
    found = asc.only_in_comments(movement) if format_ == "asc" else []
    try:
        back = assemble(entries_in(text)[0].read(), lambda _: movement.boards_per_round)
    except BinderError as error:
        return [f"the {format_} file cannot be read back: {error.problems[0].cause}"]

    def boards(one: Movement) -> list[range]:
        return [one.boards(match.set) for match in one.matches]

    if back.winners != movement.winners:
        found.append(f"the number of winners: set {movement.winners} in the scoring program")
    elif back.missing != movement.missing:
        found.append(f"the missing pair's number, which is {movement.missing}")
    if boards(back) != boards(movement):
        found.append("these board numbers: it numbers equal sets from board 1")
    if format_ != "csv" and (
        movement.copies > 1 or Facts(back).sharing != Facts(movement).sharing or back.copies > 1
    ):
        found.append(f"copies or sharing: read it back with `copies: {movement.copies}`")
    return [f"the {format_} format cannot hold {loss}." for loss in found]
