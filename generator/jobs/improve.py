"""improve: fairer arrow switches for any movement."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from generator.documents.briefing import Briefing
from generator.documents.plain_text import written
from generator.formats import format_for
from generator.jobs.find import Keys, PathLike, find
from generator.jobs.report import Report
from generator.movement.balance import balance
from generator.movement.checker import checked
from generator.movement.improve import RUNS, improved
from generator.movement.model import Movement
from generator.movement.switches import one_field
from generator.problems import Problem, refusal
from generator.publish.files import refuse_to_replace, write_keeping_theirs


def improve(
    movement: Keys,
    output: PathLike | None = None,
    *,
    seed: int = 1,
    any_table: bool = False,
    progress: Callable[[int, int, str], None] | None = None,
) -> Report:
    """Look for fairer switches, and write the result as a movement file.

    The ending of `output` picks the format: .csv, .asc, .txt for EBUScore, or else JSON. Switches
    stay at stationary pairs' tables unless `any_table` is set. One seed always gives one result.
    """
    binder, briefing = find(movement)
    item, lines = briefing.item, []
    path = Path(output or f"{item.id}-improved.json")
    format_ = format_for(path) or ("ebuscore" if path.suffix.lower() == ".txt" else "json")
    refuse_to_replace(path, item.entry.file_in(binder.catalogue.folder))
    if output is None and path.exists():
        raise refusal("this file is there already.", "To replace it, name it with `-o`.", file=path)
    before = item.movement
    if before.winners == 2:
        before = one_field(before)
        lines.append(
            "Scored as one field, with the East-West pairs numbered after the North-South."
        )
    runs = iter(range(1, RUNS + 1))

    def after_run() -> None:
        if progress:
            progress(run := next(runs), RUNS, f"search {run}")

    after = checked(improved(before, seed, any_table=any_table, after_run=after_run))
    changed = [new for old, new in zip(before.sittings, after.sittings, strict=True) if old != new]
    lines += [f"Before: {_figures(before)}", f"After:  {_figures(after)}"]
    for round_ in sorted({sitting.round for sitting in changed}):
        tables = binder.words.counted("table", (s.table for s in changed if s.round == round_))
        lines.append(f"Round {round_}: swap directions at {tables}.")
    if not changed:
        lines.append("No fairer switches were found, so the directions are as they were.")
    result = Briefing(replace(item, id=path.stem, movement=after, warnings=()), binder.words)
    text, losses = written(result, format_)
    kept = write_keeping_theirs(path, text.encode())
    lines.append(f"Wrote {path}, with check code {result.item.card_code}.")
    warnings = (*(Problem(cause=loss) for loss in losses), *kept)
    return Report(text="\n".join((*lines, "")), files=(path,), warnings=warnings)


def _figures(movement: Movement) -> str:
    figures = balance(movement)
    return f"Qf {figures.qf:.2f}, Qc {figures.qc:.2f}, sd {figures.sd:.2f}"
