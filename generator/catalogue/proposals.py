"""What to play tonight: the club's own chapters that fit, and then the best of all the rest."""

from dataclasses import replace
from typing import NamedTuple

from generator.advice.needs import Needs
from generator.advice.suggest import FEWEST_PAIRS, MOST_PAIRS, Suggestion, ranked
from generator.catalogue.catalogue import Catalogue
from generator.catalogue.chapter import Chapter, default_id
from generator.catalogue.chooser import choices_for
from generator.catalogue.keys import Entry
from generator.families.recipe import Recipe
from generator.model.game import Game
from generator.problems import refusal


class Proposal(NamedTuple):
    """A chapter, and the game that it gives tonight. One of the club's own has no `recipe`."""

    chapter: Chapter
    game: Game
    recipe: Recipe | None = None

    @property
    def keys(self) -> dict[str, str | int]:
        """The keys that ask for this game."""
        if self.recipe:
            return self.recipe.catalogue_keys()
        if self.game is self.chapter.game:
            return {"id": self.chapter.id}
        return {"id": self.chapter.id, "missing": str(self.game.missing)}


def proposals(needs: Needs, club: Catalogue | None) -> list[Proposal]:
    """Best first. There are none if nothing meets the needs."""
    if not FEWEST_PAIRS <= needs.pairs <= MOST_PAIRS:
        cause = f"there are movements for {FEWEST_PAIRS} to {MOST_PAIRS} pairs, not {needs.pairs}."
        advice = "Split a larger field into sections." if needs.pairs > MOST_PAIRS else ""
        raise refusal(cause, advice)
    clubs: list[Proposal] = []
    others: list[Suggestion] = []
    if club:
        defaults = club.defaults
        usual = replace(
            needs, boards=needs.boards or defaults.boards, copies=needs.copies or defaults.copies
        )
        choices = choices_for(club.chapters, usual)
        clubs = [Proposal(*choice) for choice in choices if needs.met_by(choice.game)]
        others = ranked(usual)
    in_the_binder = {_played(proposal.game) for proposal in clubs}
    return clubs + [
        proposal_of(other)
        for other in others or ranked(needs)
        if _played(other.game) not in in_the_binder
    ]


def proposal_of(suggestion: Suggestion) -> Proposal:
    recipe, game = suggestion.recipe, suggestion.game
    return Proposal(Chapter(default_id(recipe.family, game, None), game, Entry()), game, recipe)


def _played(game: Game) -> tuple[object, ...]:
    return game.movement.check_code, game.missing
