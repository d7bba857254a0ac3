"""suggest: what to play tonight."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.advice.nearest import nothing_fits
from generator.advice.needs import Needs
from generator.advice.reasons import reasons
from generator.advice.suggest import FEWEST_PAIRS, MOST_PAIRS, Suggestion, ranked
from generator.catalogue.chapter import Chapter, default_id
from generator.catalogue.chooser import Choice, choices_for
from generator.catalogue.keys import Entry
from generator.catalogue.reader import read_catalogue
from generator.catalogue.validation import from_keys
from generator.documents.exports import described
from generator.documents.titles import Titles
from generator.jobs.find import PathLike
from generator.problems import refusal
from generator.wording import wording
from generator.wording.words import Words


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
    words, rows = wording(), []
    if catalogue is not None:
        club = read_catalogue(Path(catalogue))
        words, defaults = wording(club.settings.wording), club.defaults
        usual = replace(needs, boards=boards or defaults.boards, copies=copies or defaults.copies)
        for choice in choices_for(club.chapters, usual):
            if needs.met_by(choice.game):
                rows.append(_clubs_row(choice, needs, words, catalogue))
        if ranked(usual, 1):
            needs = usual
    in_the_binder = {(row["check_code"], row["missing"]) for row in rows}
    for suggestion in ranked(needs):
        row = _new_row(suggestion, needs, words)
        if (row["check_code"], row["missing"]) not in in_the_binder:
            rows.append(row)
    if not rows:
        raise nothing_fits(needs)
    return rows


def _clubs_row(choice: Choice, needs: Needs, words: Words, catalogue: PathLike) -> dict[str, Any]:
    chapter, game = choice
    first = [words("reason.preferred" if chapter.entry.preferred else "reason.in_binder")]
    if game.missing:
        first.append(words("reason.leave_out", pair=words.pair(game.missing)))
    options = shlex.join(["--id", chapter.id, "--catalogue", str(catalogue)])
    return described(chapter.played_as(game), words) | {
        # As it is printed on the cards, which may be for one pair more.
        "title": Titles(chapter, words).title,
        "reasons": first + reasons(needs, game, words),
        "command": _command(options, chapter.id),
        "in_catalogue": True,
    }


def _new_row(suggestion: Suggestion, needs: Needs, words: Words) -> dict[str, Any]:
    recipe, game = suggestion.recipe, suggestion.game
    chapter = Chapter(default_id(recipe.family, game, None), game, Entry())
    return described(chapter, words) | {
        "reasons": reasons(needs, game, words),
        "command": _command(recipe.command_options(), chapter.id),
        "in_catalogue": False,
    }


def _command(options: str, id_: str) -> str:
    return f"bridge-binder print {options} -o {shlex.quote(f'{id_}.pdf')}"
