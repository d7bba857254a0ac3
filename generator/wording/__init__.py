"""Every printed word. A wording is one TOML file here; what it leaves out comes from ebu.toml."""

import tomllib
from functools import cache
from pathlib import Path

from generator.wording.words import Words

_FOLDER = Path(__file__).parent
USUAL_WORDING = "ebu"
WORDINGS = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@cache
def messages_of(name: str) -> dict[str, str]:
    """One file's messages, by keys such as `setup.share`."""
    sections = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        f"{section}.{key}": text
        for section, messages in sections.items()
        for key, text in messages.items()
    }


@cache
def wording(name: str = USUAL_WORDING) -> Words:
    return Words(messages_of(USUAL_WORDING) | messages_of(name))


@cache
def screen_wording(name: str = USUAL_WORDING) -> Words:
    """A wording with the words of the web pages too, which a printed card need not load."""
    return Words(messages_of(USUAL_WORDING) | messages_of(name) | messages_of("screen/en"))
