"""suggest: what to play tonight."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.advice.needs import Needs
from generator.advice.reasons import nothing_fits, options_of, reasons
from generator.advice.suggest import FEWEST_PAIRS, MOST_PAIRS, ranked
from generator.catalogue.chooser import choices_for
from generator.catalogue.item import Item, default_id
from generator.catalogue.keys import Entry
from generator.catalogue.node import Node
from generator.catalogue.reader import read_catalogue
from generator.catalogue.validation import from_keys
from generator.documents.briefing import Briefing
from generator.documents.plain_text import describe
from generator.jobs.find import PathLike
from generator.problems import refusal
from generator.wording import wording


def suggest(
    pairs: int,
    *,
    boards: int | None = None,
    winners: int | None = None,
    stationary: int | None = None,
    max_sit_out: int | None = None,
    copies: int | None = None,
    no_sharing: bool = False,
    catalogue: PathLike | None = None,
) -> list[dict[str, Any]]:
    """Checked movements that meet every need given, best first.

    Each is the object that `describe` gives, with `reasons`, `command` and `in_catalogue`. If
    nothing fits, BinderError says which need to relax, and what is nearest.
    """
    if not FEWEST_PAIRS <= pairs <= MOST_PAIRS:
        advice = "Split a larger field into sections." if pairs > MOST_PAIRS else ""
        raise refusal(
            f"there are movements for {FEWEST_PAIRS} to {MOST_PAIRS} pairs, not {pairs}.", advice
        )
    from_keys(Entry, {"boards": boards, "winners": winners, "copies": copies})
    needs = Needs(pairs, boards, winners, stationary, max_sit_out, copies, no_sharing or None)
    words, rows = wording("ebu"), []
    if catalogue is not None:
        club = read_catalogue(Path(catalogue))
        words, defaults = wording(club.settings.wording), club.defaults
        usual = replace(needs, boards=boards or defaults.boards, copies=copies or defaults.copies)
        for item, facts in choices_for(club.items, usual):
            if needs.met_by(facts):
                printed = Briefing(item, words)
                row = _row(Briefing(replace(item, movement=facts.movement), words), needs)
                first = [
                    "The club's first choice." if item.entry.preferred else "In the club's binder."
                ]
                first += [f"Leave out {printed.pair(p)}." for p in [facts.movement.missing] if p]
                options = shlex.join(["--id", item.id, "--catalogue", str(catalogue)])
                rows.append(row | _printing(options, item.id, in_catalogue=True))
                rows[-1] |= {"title": printed.title, "reasons": first + row["reasons"]}
        if ranked(usual, 1):
            needs = usual
    known = {(row["check_code"], row["missing"]) for row in rows}
    for _, order, facts in ranked(needs):
        item = Item(default_id(order.family, facts.movement, None), facts.movement, Entry(), Node())
        row = _row(Briefing(item, words), needs)
        if (row["check_code"], row["missing"]) not in known:
            rows.append(row | _printing(options_of(order), item.id, in_catalogue=False))
    if not rows:
        raise nothing_fits(needs)
    return rows


def _row(briefing: Briefing, needs: Needs) -> dict[str, Any]:
    return describe(briefing) | {"reasons": reasons(needs, briefing.facts)}


def _printing(options: str, id_: str, *, in_catalogue: bool) -> dict[str, Any]:
    command = f"bridge-binder print {options} -o {shlex.quote(f'{id_}.pdf')}"
    return {"command": command, "in_catalogue": in_catalogue}
