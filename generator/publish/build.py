"""The build: compile whatever has changed, on every core, and then replace the output."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from generator.documents.binder import Binder
from generator.documents.briefing import Briefing, Data
from generator.documents.front_matter import front_matter
from generator.documents.plain_text import written
from generator.documents.table import content
from generator.formats import FILE_NAMES
from generator.problems import BinderError, Problem
from generator.publish.folder import ARCHIVE, MANIFEST, OutputFolder, opened
from generator.publish.index_page import index_page
from generator.publish.kit import PACKAGE, Kit, digest, gather, sources
from generator.publish.press import press_for
from generator.publish.release import archive, manifest
from generator.publish.workers import Workers, cores

# Takes the steps done, the steps in all, and what has just happened.
Progress = Callable[[int, int, str], None]


class Built(NamedTuple):
    files: list[Path]
    rebuilt: int
    warnings: list[Problem]


class _Job(NamedTuple):
    """Sources by their path in the output, and the PDFs to come, by document."""

    files: dict[str, bytes]
    pdfs: dict[str, Future[bytes]]


@cache
def _program() -> str:
    """Any change to Bridge Binder or to its libraries may change a page."""
    paths = (p for p in PACKAGE.rglob("*.*") if p.suffix in (".py", ".toml", ".txt", ".html"))
    texts = sorted((p.relative_to(PACKAGE).as_posix(), p.read_bytes()) for p in paths)
    return digest([*texts, version("typst"), version("pypdf")])


class _Build:
    def __init__(self, binder: Binder, kit: Kit, folder: OutputFolder, stack: ExitStack) -> None:
        self.binder, self.kit, self.folder, self.stack = binder, kit, folder, stack
        self.keys = {id_: self._key(briefing) for id_, briefing in binder.briefings.items()}
        self.stale = {i for i, key in self.keys.items() if not folder.keep_if_fresh(f"{i}/", key)}
        items = [briefing.item for briefing in binder.briefings.values()]
        ranking = [
            (i.entry.preferred, i.entry.boards, i.entry.copies, bool(i.chosen)) for i in items
        ]
        catalogue = binder.catalogue
        self.booklet_key = digest(
            [self.keys, ranking, binder.title, catalogue.booklet, catalogue.defaults.boards]
        )

    def _key(self, briefing: Briefing) -> str:
        item, entry = briefing.item, briefing.item.entry
        printed = (
            entry.title,
            entry.notes,
            entry.section,
            entry.large_print,
            entry.documents,
            entry.exports,
            item.warnings,
        )
        place = (item.id, item.name, self.binder.tabs[item.id], self.binder.settings.wording)
        return digest([_program(), self.kit.digest, item.movement, printed, place])

    @cached_property
    def _workers(self) -> Workers:
        press = self.stack.enter_context(press_for(self.kit))
        return self.stack.enter_context(closing(Workers(press)))

    def _start(self, folder: str, documents: dict[str, Data]) -> _Job:
        job = _Job({}, {})
        for name, data in documents.items():
            files = sources(self.kit, folder, name, {name: data}, data["furniture"]["name"])
            job.files.update({f"typst/{path}": source for path, source in files.items()})
            job.pdfs[name] = self._workers.submit(files)
        return job

    def _jobs(self) -> Iterator[tuple[Briefing, _Job | None]]:
        """Each movement in order, started far enough ahead to keep every core busy."""
        waiting: deque[tuple[Briefing, _Job | None]] = deque()
        for id_, briefing in self.binder.briefings.items():
            job = None
            if id_ in self.stale:
                documents = {
                    name: content(name, briefing)
                    | {"furniture": self.binder.furniture(briefing, name)}
                    for name in briefing.item.entry.documents
                }
                job = self._start(id_, documents)
            waiting.append((briefing, job))
            if len(waiting) > 4 * cores():
                yield waiting.popleft()
        yield from waiting

    def _stage(self, briefing: Briefing, job: _Job) -> None:
        id_, losses = briefing.item.id, []
        files = job.files | {f"{id_}/{name}.pdf": pdf.result() for name, pdf in job.pdfs.items()}
        for format_ in briefing.item.entry.exports:
            text, lost = written(briefing, format_)
            files[f"{id_}/{FILE_NAMES[format_]}"] = text.encode()
            losses += lost
        self.folder.stage(f"{id_}/", self.keys[id_], files, losses)

    def run(self, progress: Progress) -> None:
        binder, folder = self.binder, self.folder
        if not folder.keep_if_fresh("kit", self.kit.digest):
            folder.stage(
                "kit", self.kit.digest, {f"typst/{p}": f for p, f in self.kit.files.items()}
            )
        front, booklet = None, None
        if not folder.keep_if_fresh("booklet", self.booklet_key):
            furniture = {"name": binder.title, "code": "", "prefix": "", "tab": ""}
            front = self._start(
                "booklet", {"front-matter": front_matter(binder) | {"furniture": furniture}}
            )
        done, steps = 0, len(self.stale) + bool(front)
        for briefing, job in self._jobs():
            if front and not booklet:
                # Importing pypdf takes a while, so it waits until the cores have work.
                from generator.publish.booklet import Booklet

                booklet = Booklet(binder, front.pdfs["front-matter"].result())
            if job:
                self._stage(briefing, job)
                progress(done := done + 1, steps, briefing.item.id)
            if booklet:
                names = binder.in_booklet(briefing.item)
                booklet.add(
                    briefing, {n: folder.read(f"{briefing.item.id}/{n}.pdf") for n in names}
                )
        if front and booklet:
            files = {
                "booklet.pdf": booklet.finish(self.kit.date),
                "index.html": index_page(binder, self.kit),
            }
            folder.stage("booklet", self.booklet_key, front.files | files)
            progress(steps, steps, "booklet.pdf")


def _refuse_to_read_from(folder: OutputFolder, binder: Binder) -> None:
    """An export that the catalogue goes on to import would be tidied away from under it."""
    catalogue = binder.catalogue
    cause, advice = "a build wrote this `file`, and may remove it.", "Copy it out of the output."
    if problems := [
        catalogue.problem(item.place, cause, advice)
        for item in catalogue.items
        if (path := item.entry.file_in(catalogue.folder)) and folder.wrote(path)
    ]:
        raise BinderError(problems)


def build(binder: Binder, root: Path, *, zipped: bool, progress: Progress) -> Built:
    kit = gather(binder.catalogue)
    with ExitStack() as stack:
        waiting = f"waiting for another build to finish with {root}"
        folder = stack.enter_context(opened(root, lambda: progress(0, 0, waiting)))
        _refuse_to_read_from(folder, binder)
        work = _Build(binder, kit, folder, stack)
        work.run(progress)
        listing = manifest(binder, folder)
        folder.stage("manifest", "", {MANIFEST: listing})
        # A zip from an earlier build stays only while it agrees with the rest.
        if not folder.keep_if_fresh("archive", key := digest([listing])) and zipped:
            folder.stage("archive", key, {ARCHIVE: archive(folder, kit.date)})
        files = [root / file for file in folder.files]
        narrowed = len(binder.briefings) < len(binder.catalogue.items)
        folder.commit(spared=lambda unit: narrowed and unit.endswith("/"))
    losses = [
        binder.catalogue.problem(briefing.item.place, f"{id_}: {loss}")
        for id_, briefing in binder.briefings.items()
        for loss in folder.units[f"{id_}/"].warnings
    ]
    return Built(files, len(work.stale), [*kit.warnings, *losses, *folder.kept])
