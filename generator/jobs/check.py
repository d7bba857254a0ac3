"""check: every fault and warning of a catalogue or a movement file, with nothing written."""

import re
from dataclasses import replace
from pathlib import Path

from generator import limits
from generator.catalogue.chooser import gaps
from generator.catalogue.keys import Entry
from generator.catalogue.node import Node
from generator.catalogue.own import file_item
from generator.catalogue.reader import read_catalogue
from generator.catalogue.request import Request
from generator.documents.binder import Binder
from generator.documents.briefing import Briefing
from generator.formats.table import entries_of
from generator.jobs.find import USUAL_CATALOGUE, PathLike, warnings_of
from generator.jobs.report import Report
from generator.problems import BinderError, Problem
from generator.reading.files import decode, read_bytes
from generator.wording import wording


def check(file: PathLike = USUAL_CATALOGUE) -> Report:
    """The file is sound if the report has no `errors`. Its `text` has each movement's verdict."""
    path = Path(file)
    try:
        return _catalogue(path) if _is_catalogue(path) else _movement_file(path)
    except BinderError as error:
        return Report(errors=error.problems)


def _is_catalogue(path: Path) -> bool:
    if path.suffix.lower() in (".yaml", ".yml"):
        return True
    try:
        text = decode(read_bytes(path, limits.CATALOGUE_BYTES))
    except BinderError:
        return False
    return bool(re.search(r"""(?im)^[ {]*["']?movements["']? *:""", text))


def _verdict(briefing: Briefing) -> str:
    count, movement = len(briefing.warnings), briefing.movement
    verdict = f"legal, with {count} warning{'s' * (count > 1)}" if count else "legal"
    size = f"{len(movement.pairs)} pairs, {briefing.length}"
    return f"{verdict}; {size}, check code {briefing.item.card_code}"


def _catalogue(path: Path) -> Report:
    from generator.publish.kit import gather

    catalogue = read_catalogue(path)
    binder = Binder(catalogue)
    warnings = [*catalogue.warnings, *warnings_of(binder, binder.briefings.values())]
    if unserved := gaps(catalogue.items):
        cause = f"there is a gap: no movement serves {binder.words.numbers(unserved)} pairs."
        advice = "`bridge-binder suggest --pairs N` proposes one."
        warnings.append(catalogue.setting_problem("movements", cause, advice))
    return Report(
        text="".join(
            f"{id_}: {_verdict(briefing)}\n" for id_, briefing in binder.briefings.items()
        ),
        warnings=(*warnings, *gather(catalogue).warnings),
    )


def _movement_file(path: Path) -> Report:
    request = Request(Entry(), frozenset(), Node(), Path())
    lines, warnings, errors = [], list[Problem](), list[Problem]()
    entries = entries_of(path)
    for number, entry in enumerate(entries, 1):
        label = f"entry {number}: " if len(entries) > 1 else ""
        try:
            briefing = Briefing(file_item(request, path, entry, "own"), wording("ebu"))
        except BinderError as error:
            errors += (replace(p, cause=label + p.cause) for p in error.problems)
            verdict = f"refused; {error.problems[0].cause}"
        else:
            found = (
                Problem(cause=label + w, file=str(path), line=entry.line) for w in briefing.warnings
            )
            warnings += found
            verdict = _verdict(briefing)
        lines.append(f"{number}. {entry.name or path.name}: {verdict}\n")
    return Report(text="".join(lines), warnings=tuple(warnings), errors=tuple(errors))
