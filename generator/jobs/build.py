"""build: a catalogue to an output folder."""

from collections.abc import Callable, Iterable
from pathlib import Path

from generator.advice.reasons import options_of
from generator.catalogue.reader import read_catalogue
from generator.documents.binder import Binder
from generator.jobs.find import USUAL_CATALOGUE, PathLike, warnings_of
from generator.jobs.report import Report
from generator.publish.build import build as publish


def build(
    catalogue: PathLike = USUAL_CATALOGUE,
    output: PathLike = "output",
    *,
    only: Iterable[str] = (),
    archive: bool = False,
    progress: Callable[[int, int, str], None] | None = None,
) -> Report:
    """Make every PDF, the booklet, index.html and the manifest; only what has changed is redone.

    `only` narrows the build to some ids. `progress` is called with the steps done, the steps in
    all, and a short description.
    """

    read = read_catalogue(Path(catalogue))
    binder = Binder(read, tuple(map(read.item, [only] if isinstance(only, str) else only)))
    built = publish(binder, Path(output), zipped=archive, progress=progress or (lambda *_: None))
    lines = [
        f"For {order.pairs} pairs, auto chose {briefing.item.id}: {options_of(order)}"
        for briefing in binder.briefings.values()
        if (order := briefing.item.chosen)
    ]
    count = len(binder.briefings)
    movements = f"{count} movement{'s' * (count > 1)}, {count - built.rebuilt} unchanged"
    lines.append(f"{Path(output) / 'booklet.pdf'}: {movements}")
    return Report(
        text="\n".join((*lines, "")),
        files=tuple(built.files),
        warnings=(*read.warnings, *warnings_of(binder, binder.briefings.values()), *built.warnings),
    )
