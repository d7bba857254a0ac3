"""Whole numbers, as people and spreadsheets write them."""

import re

from generator import limits
from generator.problems import quoted, refusal


def as_whole(text: str) -> int | None:
    """Spreadsheets write 3 as `3.0`, `3,00`, `'3` or `3.00E+00`."""
    if re.fullmatch(r"[0-9](\.[0-9]{1,15})?[eE]\+?0?[0-9]", text.strip()):
        text = repr(float(text))
    found = re.fullmatch(r"['+]?([0-9]{1,9})(?:[.,]0{1,2}|\.0*)?", text.strip())
    return int(found[1]) if found else None


def whole(text: str, what: str, line: int | None) -> int:
    number = as_whole(text)
    if number is None or number > limits.NUMBER:
        shown = quoted(text) if text.strip() else "empty"
        advice = f"It must be a whole number, within the limit of {limits.NUMBER}."
        raise refusal(f"{what} is {shown}.", advice, line=line)
    return number
