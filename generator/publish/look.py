"""The look: all that every page of a binder is made with. `gather.py` reads it from the disk."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.documents.record import record
from generator.problems import Problem


@record
class Club:
    """The club's settings, as every template is given them."""

    name: str
    paper: str
    colour: str
    # Its path among the look's files.
    logo: str | None
    # The families of the club's own fonts.
    fonts: list[str]
    language: str
    duplex: bool


class Look(NamedTuple):
    # The templates, fonts and logo, by their path in the typst folder.
    files: Mapping[str, bytes]
    club: Club
    # SOURCE_DATE_EPOCH, if it is set.
    date: int | None
    # This computer's fonts, if the club's text needs any of them.
    system_fonts: tuple[str, ...]
    warnings: tuple[Problem, ...]
