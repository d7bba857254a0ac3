"""The HTML templates that index.html and the web page share."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

SHARED = Path(__file__).with_name("html")


def templates(*more_folders: Path) -> Environment:
    """Every value is escaped, so that the club's text stays text."""
    return Environment(
        loader=FileSystemLoader([*more_folders, SHARED]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
