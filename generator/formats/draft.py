"""The draft: what a reader found in a file, before it is known to be a movement."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.seats import EW, NS, Entrant, Slot
from generator.problems import refusal
from generator.reading.numbers import whole


class BoardRange(NamedTuple):
    """Boards as a file gives them. It is not yet known that `first` is the lower."""

    first: int
    last: int


class Row(NamedTuple):
    """One table in one round. A file gives either `set` or `boards`; neither means no play."""

    line: int | None
    round: int
    table: int
    ns: Entrant | None
    ew: Entrant | None
    set: int = 0
    boards: BoardRange | None = None
    copy: int | None = None


@dataclass(frozen=True)
class Draft:
    """A movement's rows, and what else its file says. None stands for what it does not say."""

    rows: list[Row]
    winners: int | None = None
    boards_per_round: int | None = None
    missing: Entrant | None = None
    switches: frozenset[Slot] | None = None


class FileEntry(NamedTuple):
    """One movement of a file. It is read on demand, so that a bad one spoils no other."""

    name: str
    line: int | None
    read: Callable[[], Draft]


def read_pair(text: str, what: str, line: int | None) -> Entrant | None:
    """`8`, `NS3` or `E/W 3`; nothing, a dash or 0 is an empty seat."""
    text = text.strip().upper()
    if text in ("", "-", "–", "—", "BYE"):
        return None
    field = re.match(r"(N\W?S|E\W?W)\s*", text)
    number = whole(text[field.end() :] if field else text, what, line)
    if not number:
        return None
    return Entrant(number, {"N": NS, "E": EW}[text[0]] if field else "")


def check_limit(count: int, most: int, what: str, line: int | None = None) -> None:
    if count > most:
        advice = "Check that the file is a movement, and its numbers."
        raise refusal(f"{count} {what} is over the limit of {most}.", advice, line=line)
