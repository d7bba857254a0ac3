"""suggest: what to play tonight."""

import shlex
from pathlib import Path
from typing import Any

from generator.advice.nearest import nothing_fits
from generator.advice.needs import Needs
from generator.advice.reasons import reasons
from generator.catalogue.keys import Entry
from generator.catalogue.proposals import Proposal, proposals
from generator.catalogue.reader import read_catalogue
from generator.catalogue.validation import from_keys
from generator.documents.exports import described
from generator.documents.titles import Titles
from generator.jobs.find import PathLike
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

    Each is the object that `describe` gives, with `reasons`, `command`, `in_catalogue`, and the
    `movement` that asks for it. If nothing fits, BinderError says which need to relax, and what
    is nearest.
    """
    from_keys(Entry, {"boards": boards, "winners": winners, "copies": copies})
    needs = Needs(pairs, boards, winners, stationary, max_sit_out, copies, no_sharing or None)
    club = None if catalogue is None else read_catalogue(Path(catalogue))
    if not (found := proposals(needs, club)):
        raise nothing_fits(needs)
    words = wording(club.settings.wording) if club else wording()
    return [_row(proposal, needs, words, catalogue) for proposal in found]


def _row(
    proposal: Proposal, needs: Needs, words: Words, catalogue: PathLike | None
) -> dict[str, Any]:
    chapter, game, movement = proposal.chapter, proposal.game, proposal.keys
    first = []
    if proposal.recipe:
        options = proposal.recipe.command_options()
    else:
        first.append(words("reason.preferred" if chapter.entry.preferred else "reason.in_binder"))
        if game.missing:
            first.append(words("reason.leave_out", pair=words.pair(game.missing)))
        options = shlex.join(["--id", chapter.id, "--catalogue", str(catalogue)])
        movement |= {"catalogue": str(catalogue)}
    return described(chapter.played_as(game), words) | {
        # As it is printed on the cards, which may be for one pair more.
        "title": Titles(chapter, words).title,
        "reasons": first + reasons(needs, game, words),
        "command": f"bridge-binder print {options} -o {shlex.quote(f'{chapter.id}.pdf')}",
        "movement": movement,
        "in_catalogue": proposal.recipe is None,
    }
