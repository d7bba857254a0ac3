"""What to play tonight: the club's own chapters that fit, and then the best of all the rest."""

from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from generator import limits
from generator.advice.nearest import nothing_fits
from generator.advice.needs import Needs
from generator.advice.ranking import cost
from generator.advice.suggest import FEWEST_PAIRS, MOST_PAIRS, Suggestion, ranked
from generator.catalogue.catalogue import Catalogue
from generator.catalogue.chapter import Chapter, default_id
from generator.catalogue.chooser import Choice, fitting
from generator.catalogue.keys import Entry, Session
from generator.families.recipe import Recipe
from generator.model.game import Game
from generator.problems import BinderError, refusal

_PLANS_SHOWN = 3
# Points against a plan, for each board that is in play in one section and not in another.
_UNLIKE_BOARDS = 1


class Request(NamedTuple):
    """What the director says of tonight, beside the number of pairs."""

    asked: Session
    club: Catalogue | None = None
    # The name of one of the club's sessions.
    session: str = ""

    def needs(self, pairs: int) -> Needs:
        """What must hold."""
        asked = self.asked
        if self.club:
            asked = asked.over(self.club.sessions[self.session]) if self.session else asked
            defaults = self.club.defaults
            asked = asked.taking(defaults, {"pace", "stationary"} & defaults.given - asked.given)
        return asked.needs(pairs)

    def usual(self, pairs: int) -> Needs:
        """That, and the club's usual boards and copies wherever it leaves them open."""
        needs = self.needs(pairs)
        if not self.club:
            return needs
        defaults = self.club.defaults
        boards = needs.boards or (None if needs.minutes else defaults.boards)
        return replace(needs, boards=boards, copies=needs.copies or defaults.copies)


class Proposal(NamedTuple):
    """A chapter, and the game that it gives tonight. One of the club's own has no `recipe`."""

    chapter: Chapter
    game: Game
    recipe: Recipe | None = None

    @property
    def choice(self) -> Choice:
        return Choice(self.chapter, self.game)

    @property
    def keys(self) -> dict[str, str | int]:
        """The keys that ask for this game."""
        entry = self.chapter.entry
        keys: dict[str, str | int] = {"id": self.chapter.id}
        if self.recipe:
            keys = self.recipe.catalogue_keys()
        if not self.recipe and self.game.absences != self.chapter.game.absences:
            keys["missing"] = str(self.game.missing)
        if stop := self.choice.stop_after:
            keys["rounds"] = stop
        if "section" in entry.for_tonight:
            keys["section"] = entry.section[0]
        if "pace" in entry.for_tonight:
            keys["pace"] = str(entry.pace)
        return keys


def proposals(request: Request, pairs: int) -> list[Proposal]:
    """Best first. There are none if nothing meets the needs."""
    if not FEWEST_PAIRS <= pairs <= MOST_PAIRS:
        cause = f"there are movements for {FEWEST_PAIRS} to {MOST_PAIRS} pairs, not {pairs}."
        raise refusal(cause, "Split a larger field into `sections`." if pairs > MOST_PAIRS else "")
    return _proposals(request, request.needs(pairs), request.usual(pairs))


def _proposals(request: Request, needs: Needs, usual: Needs) -> list[Proposal]:
    chapters = request.club.chapters if request.club else ()
    clubs = [Proposal(*choice) for choice in fitting(chapters, needs, usual, request.session)]
    in_the_binder = {_played(proposal.game) for proposal in clubs}
    others = [
        proposal_of(other)
        for other in ranked(usual) or (ranked(needs) if needs != usual else [])
        if _played(other.game) not in in_the_binder
    ]
    return [_at_the_pace(proposal, needs) for proposal in clubs + others]


def proposal_of(suggestion: Suggestion) -> Proposal:
    recipe, game = suggestion.recipe, suggestion.game
    return Proposal(Chapter(default_id(recipe.family, game), game, Entry()), game, recipe)


def _played(game: Game) -> tuple[object, ...]:
    return game.movement.check_code, game.missing


def _at_the_pace(proposal: Proposal, needs: Needs) -> Proposal:
    entry = proposal.chapter.entry
    if entry.pace == needs.pace:
        return proposal
    entry = entry.tonight({"pace": needs.pace})
    return proposal._replace(chapter=replace(proposal.chapter, entry=entry))


def split(pairs: int, sections: int) -> list[int]:
    """The pairs in each section: as even as whole tables allow, with one half table at most."""
    tables, larger = divmod((pairs + 1) // 2, sections)
    sizes = [2 * (tables + 1)] * larger + [2 * tables] * (sections - larger)
    # The half table goes in one of the largest sections.
    sizes[larger - 1] -= pairs % 2
    return sizes


def plans(request: Request, pairs: int, sections: int) -> list[list[Proposal]]:
    """Ways to play in sections, best first: a movement for each, all with the same rounds."""
    if not 1 <= sections <= limits.SECTIONS:
        raise refusal(f"there can be 1 to {limits.SECTIONS} `sections`, not {sections}.")
    sizes = split(pairs, sections)
    if min(sizes) < FEWEST_PAIRS or max(sizes) > MOST_PAIRS:
        cause = f"{pairs} pairs cannot play in {sections} sections."
        raise refusal(cause, f"Each must have {FEWEST_PAIRS} to {MOST_PAIRS} pairs.")
    lengths = dict.fromkeys(
        (proposal.game.movement.rounds, proposal.game.movement.boards_per_round)
        for size in dict.fromkeys(sizes)
        for proposal in proposals(request, size)
    )
    named = [*(request.club.sections if request.club else ()), *ascii_uppercase]
    sections_of = list(zip(dict.fromkeys(named), sizes, strict=False))
    found = [plan for length in lengths if (plan := _plan(request, sections_of, *length))]
    return sorted(found, key=lambda plan: _drawbacks(request, plan))[:_PLANS_SHOWN]


def no_plan(request: Request, pairs: int, sections: int) -> BinderError:
    """Why `plans` found none."""
    for size in split(pairs, sections):
        if not proposals(request, size):
            return nothing_fits(request.needs(size))
    cause = f"no one number of rounds suits all {sections} sections."
    return refusal(cause, "Ask for less, or for another number of `sections`.")


def _plan(request: Request, sizes: list[tuple[str, int]], rounds: int, each: int) -> list[Proposal]:
    plan: list[Proposal] = []
    found: dict[int, list[Proposal]] = {}
    for section, pairs in sizes:
        if pairs not in found:
            needs, usual = (
                replace(one, rounds=rounds, boards_per_round=each)
                for one in (request.needs(pairs), request.usual(pairs))
            )
            found[pairs] = _proposals(request, needs, usual)
        suitable = [p for p in found[pairs] if p.chapter.entry.in_section in (None, section)]
        if not suitable:
            return []
        best = suitable[0]
        if not best.chapter.entry.in_section:
            entry = best.chapter.entry.tonight({"section": (section,)})
            best = best._replace(chapter=replace(best.chapter, entry=entry))
        plan.append(best)
    return plan


def _drawbacks(request: Request, plan: list[Proposal]) -> tuple[int, float]:
    """First how many sections need cards that the binder has not got, and then the points."""
    games = [proposal.game for proposal in plan]
    in_play = [game.boards_in_play for game in games]
    points = sum(cost(request.usual(len(game.entrants)), game) for game in games)
    unlike = _UNLIKE_BOARDS * (max(in_play) - min(in_play))
    return sum(bool(proposal.recipe) for proposal in plan), points + unlike
