"""Every printed word. A wording is one TOML file here; what it leaves out comes from ebu.toml."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent
WORDINGS = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


def _phrases(name: str) -> dict[str, str]:
    sections = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    return {f"{s}.{key}": text for s, phrases in sections.items() for key, text in phrases.items()}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    """`words("card.go", table=4)` fills in a phrase. With `count=1`, a `…_one` phrase wins."""

    def __init__(self, name: str) -> None:
        self._phrases = _phrases("ebu") | (_phrases(name) if name != "ebu" else {})
        terms = {k[6:]: text for k, text in self._phrases.items() if k.startswith("terms.")}
        self._terms = terms | {capital(term): capital(text) for term, text in terms.items()}

    def __call__(self, key: str, /, **details: object) -> str:
        if details.get("count") == 1 and f"{key}_one" in self._phrases:
            key += "_one"
        return self._phrases[key].format_map(self._terms | details)

    def listed(self, things: Iterable[object], joiner: str = "and") -> str:
        *others, last = map(str, things)
        return self(f"list.{joiner}", others=", ".join(others), last=last) if others else last

    def numbers(self, numbers: Iterable[int]) -> str:
        """`1, 2 and 5–9`."""
        runs: list[list[int]] = []
        for number in sorted(numbers):
            if runs and runs[-1][-1] == number - 1:
                runs[-1].append(number)
            else:
                runs.append([number])
        return self.listed(
            part for run in runs for part in ([f"{run[0]}–{run[-1]}"] if run[2:] else map(str, run))
        )

    def counted(self, noun: str, numbers: Iterable[int]) -> str:
        """`table 4`, or `tables 1 and 8`."""
        found = list(numbers)
        return self(f"list.{noun}", count=len(found), numbers=self.numbers(found))


@cache
def wording(name: str) -> Words:
    return Words(name)
