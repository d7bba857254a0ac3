"""Slips: small tables that are printed several to a sheet, and cut apart."""

from dataclasses import replace

from generator.documents.record import record
from generator.wording.words import Words


@record
class SlipColumn:
    """`name` is how the rows and the templates know it."""

    name: str
    heading: str


@record
class SlipRow:
    """`cells` are by the name of their column. Any others are blank, or taken by the `note`."""

    cells: dict[str, str]
    note: str = ""
    # Whether it is shaded.
    marked: bool = False


@record
class Slip:
    title: str
    # Beside the title.
    aside: str
    rows: list[SlipRow]
    # Every slip has the code of its cards, since it is cut off from the foot of the page.
    foot: str
    # The names of the pair whose slip it is.
    players: str = ""
    # What a mark in the rows means.
    key: str = ""
    # A line to sign on.
    sign: str = ""


@record
class Slips:
    """A document made of slips, which all have the same columns."""

    columns: list[SlipColumn]
    slips: list[Slip]
    large: bool = False


def in_parts(words: Words, slips: list[Slip], most_rows: int) -> list[Slip]:
    """The slips, with any that is too long for a sheet continued on another."""
    parts = []
    for slip in slips:
        for start in range(0, len(slip.rows), most_rows):
            title = words("pair.continued", title=slip.title) if start else slip.title
            parts.append(replace(slip, title=title, rows=slip.rows[start : start + most_rows]))
    return parts
