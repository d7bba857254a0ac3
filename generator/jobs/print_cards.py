"""print: one movement, or one card of it, to a single PDF."""

from collections.abc import Iterable
from pathlib import Path

from generator.catalogue.keys import DOCUMENTS
from generator.documents.briefing import Briefing, Data
from generator.documents.pair_card import pair_cards
from generator.documents.table import content, table_cards
from generator.families.half_table import pairs_called
from generator.jobs.find import Keys, PathLike, find, warnings_of
from generator.jobs.report import Report
from generator.problems import BinderError, Problem, quoted, refusal
from generator.publish.files import write_keeping_theirs, writing
from generator.publish.kit import gather, is_our_pdf, sources
from generator.publish.press import press_for


def print_cards(
    movement: Keys,
    output: PathLike,
    *,
    tables: Iterable[int] = (),
    pairs: Iterable[int | str] = (),
    stands: Iterable[str] = (),
    paper: str | None = None,
    club: str | None = None,
    wording: str | None = None,
) -> Report:
    """Print the movement's `documents`; or just the cards of some tables, pairs and stands."""

    binder, briefing = find(movement, paper=paper, club=club, wording=wording)
    chosen = _chosen_cards(briefing, list(tables), list(pairs), list(stands))
    wanted = briefing.item.entry.documents if movement.get("documents") or not chosen else ()
    parts = {
        name: (chosen.get(name) or content(name, briefing))
        | {"furniture": binder.furniture(briefing, name)}
        for name in DOCUMENTS
        if name in wanted or name in chosen
    }
    kit, path = gather(binder.catalogue), Path(output)
    with writing(path), press_for(kit) as press:
        if path.is_file() and path.suffix.lower() != ".pdf":
            raise refusal(
                "this file is not a PDF, so it is not replaced.",
                "Choose another with `-o`.",
                file=path,
            )
        pdf = press.compile(sources(kit, "print", "print", parts, briefing.title))
    kept = write_keeping_theirs(path, pdf, is_our_pdf)
    return Report(files=(path,), warnings=(*warnings_of(binder, [briefing]), *kit.warnings, *kept))


def _chosen_cards(
    briefing: Briefing, tables: list[int], pairs: list[int | str], stands: list[str]
) -> dict[str, Data]:
    movement = briefing.movement
    letters = [stand.name for stand in briefing.routes.stands]
    stands = [stand.strip().upper() for stand in stands]
    called = {name: set(pairs_called(movement, str(name))) & set(movement.pairs) for name in pairs}
    unknown = (
        ("table", [t for t in tables if t not in movement.tables], movement.tables),
        ("stand", [s for s in stands if s not in letters], letters),
        ("pair", [name for name, found in called.items() if not found], movement.pairs),
    )
    problems = [
        Problem(
            cause=f"this movement has no {what} {quoted(name)}.",
            advice=f"Its {what}s: {', '.join(map(str, known)) or 'none'}.",
        )
        for what, names, known in unknown
        for name in names
    ]
    if problems:
        raise BinderError(problems)
    chosen = {}
    if tables or stands:
        chosen["table-cards"] = table_cards(briefing, [*tables, *stands])
    if pairs:
        wanted = [pair for pair in movement.pairs if any(pair in its for its in called.values())]
        chosen["pair-cards"] = pair_cards(briefing, wanted)
    return chosen
