"""A club's title, made safe for another program's file."""

import re


def one_line(title: str) -> str:
    """A title that cannot break a line-based file, nor start a spreadsheet formula in any cell."""
    cells = re.split("[,;]", " ".join(title.split()))
    return ",".join(re.sub(r"""^(\s*)[=+\-@"'\s]+""", r"\1", cell) for cell in cells).strip()
