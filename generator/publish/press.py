"""Compiling Typst sources, in a scratch folder that the output never sees."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.problems import refusal
from generator.publish.kit import Kit
from generator.publish.typesetter import Typesetter


class Press:
    def __init__(self, kit: Kit, root: Path) -> None:
        self.root = root
        self.settings = root, bool(kit.system_fonts), kit.date or 0
        self.write(kit.files)

    def write(self, files: Mapping[str, bytes]) -> None:
        for name, data in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def compile(
        self, sources: Mapping[str, bytes], typeset: Callable[[str], list[str]] | None = None
    ) -> bytes:
        """The PDF of the one .typ file among `sources`; in this process, without `typeset`."""
        self.write(sources)
        (main,) = (name for name in sources if name.endswith(".typ"))
        if failure := (typeset or Typesetter(*self.settings).compile)(main):
            message, diagnostic = failure
            place = re.search(r"templates[/\\][^\s:]+:\d+", diagnostic)
            where = f", at {place[0]}" if place else ""
            advice = "If the catalogue names `templates` or a `logo`, check those."
            raise refusal(f"Typst could not make {main}{where}: {message}", advice)
        return (self.root / main).with_suffix(".pdf").read_bytes()


@contextmanager
def press_for(kit: Kit) -> Iterator[Press]:
    with TemporaryDirectory(prefix="bridge-binder-", ignore_cleanup_errors=True) as scratch:
        yield Press(kit, Path(scratch).resolve())
