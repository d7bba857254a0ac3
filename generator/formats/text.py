"""Files and numbers as people save and type them."""

import codecs
import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.problems import quoted, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SPACES = str.maketrans("\xa0\u2007\u2009\u202f", "    ", "\ufeff\u200b")
_DASHES = str.maketrans("‐‑‒–—−", "------")
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise refusal("there is no such file.", "Check the name and folder.", file=path) from None
    except (OSError, ValueError) as error:
        reason = "it is a folder" if path.is_dir() else getattr(error, "strerror", error)
        raise refusal(f"this cannot be read: {reason}.", file=path) from None
    if len(data) > most:
        raise refusal(
            f"this file is over the limit of {most:,} bytes.",
            "Check that it is the right file.",
            file=path,
        )
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with plain newlines and spaces."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and 3 * data.count(0) > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = tidy(data.decode(attempt).removesuffix("\x1a"))
        except UnicodeError:
            continue
        if found := _CONTROL.search(text):
            raise refusal(
                f"this is not plain text: it holds the control character U+{ord(found[0]):04X}.",
                "Save it as plain text or CSV, in UTF-8.",
                line=text.count("\n", 0, found.start()) + 1,
            )
        return text
    raise refusal("this is not text in UTF-8, UTF-16 or Windows-1252.", "Save it again as UTF-8.")


def tidy(text: str) -> str:
    lines = re.split("\r*\n|[\r\f\x85\u2028\u2029]", text.translate(_SPACES))
    return unicodedata.normalize("NFC", "\n".join(lines))


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def filled_lines(text: str) -> list[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    lines = enumerate(text.split("\n"), 1)
    return [(number, stripped) for number, line in lines if (stripped := line.strip())]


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


def one_line(title: str) -> str:
    """A title that cannot break a line-based file, nor start a spreadsheet formula in any cell."""
    cells = re.split("[,;]", " ".join(title.split()))
    return ",".join(re.sub(r"""^(\s*)[=+\-@"'\s]+""", r"\1", cell) for cell in cells).strip()
