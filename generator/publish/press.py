"""Compiling Typst sources, in a scratch folder that the output never sees."""

import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from generator.problems import refusal
from generator.publish.kit import Kit


class Press:
    """Safe to use from many threads: each has a compiler of its own, and reuses it."""

    def __init__(self, kit: Kit, root: Path) -> None:
        self.kit, self.root, self.threads = kit, root, threading.local()
        self.write(kit.files)
        self.fonts = typst.Fonts(bool(kit.system_fonts), True, [root / "fonts"])

    def write(self, files: Mapping[str, bytes]) -> None:
        for name, data in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def compile(self, sources: Mapping[str, bytes]) -> bytes:
        """The PDF of the one .typ file among `sources`."""
        self.write(sources)
        (main,) = (name for name in sources if name.endswith(".typ"))
        if not hasattr(self.threads, "compiler"):
            self.threads.compiler = typst.Compiler(root=self.root, font_paths=self.fonts)
        try:
            # Tags would make the files many times larger, and merging drops them anyway.
            pdf = self.threads.compiler.compile(
                self.root / main, format="pdf", timestamp=self.kit.date or 0, pdf_tags=False
            )
        except typst.TypstError as error:
            place = re.search(r"templates[/\\][^\s:]+:\d+", error.diagnostic)
            where = f", at {place[0]}" if place else ""
            advice = "If the catalogue names `templates` or a `logo`, check those."
            raise refusal(f"Typst could not make {main}{where}: {error.message}", advice) from None
        assert isinstance(pdf, bytes)
        return pdf


@contextmanager
def press_for(kit: Kit) -> Iterator[Press]:
    with TemporaryDirectory(prefix="bridge-binder-", ignore_cleanup_errors=True) as scratch:
        yield Press(kit, Path(scratch).resolve())
