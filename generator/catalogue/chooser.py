"""Which of a binder's chapters to play, for each number of pairs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from generator.advice.needs import Needs
from generator.advice.ranking import cost
from generator.catalogue.chapter import Chapter
from generator.families.half_table import last_mover, serves_one_fewer
from generator.model.game import Game


class Choice(NamedTuple):
    """A chapter, and the game that its cards give tonight: perhaps with a pair left out."""

    chapter: Chapter
    game: Game


class _Drawbacks(NamedTuple):
    """What is against a choice. Earlier fields count for more."""

    not_preferred: bool
    not_picked_for_this_size: bool
    points: float
    leaves_a_pair_out: bool


def pair_counts(chapter: Chapter) -> list[int]:
    """The numbers of pairs that a chapter's cards serve."""
    pairs = len(chapter.game.entrants)
    return [pairs - 1, pairs] if serves_one_fewer(chapter.game) else [pairs]


def choices_for(chapters: Iterable[Chapter], needs: Needs) -> list[Choice]:
    """The club's preferred first, then as `suggest` would rank them."""
    found = [Choice(chapter, game) for chapter in chapters if (game := _game_for(chapter, needs))]
    distinct: dict[tuple[object, ...], Choice] = {}
    for choice in sorted(found, key=lambda choice: _drawbacks(choice, needs)):
        game, section = choice.game, choice.chapter.entry.section
        distinct.setdefault((game.movement.check_code, game.missing, game.copies, section), choice)
    return list(distinct.values())


def _game_for(chapter: Chapter, needs: Needs) -> Game | None:
    game = chapter.game
    if len(game.entrants) == needs.pairs:
        return game
    if len(game.entrants) != needs.pairs + 1 or not chapter.spare:
        return None
    needs_every_seat = chapter.spare in game.stationary and needs.stationary == len(game.stationary)
    mover = last_mover(game) if needs_every_seat else None
    return game.without(mover) if mover else chapter.one_fewer


def _drawbacks(choice: Choice, needs: Needs) -> _Drawbacks:
    chapter, entry = choice.chapter, choice.chapter.entry
    leaves_a_pair_out = choice.game is not chapter.game
    picked = entry.preferred or chapter.auto_choice is not None
    usual = replace(needs, boards=needs.boards or entry.boards, copies=needs.copies or entry.copies)
    return _Drawbacks(
        not_preferred=not entry.preferred,
        not_picked_for_this_size=leaves_a_pair_out or not picked,
        points=cost(usual, choice.game),
        leaves_a_pair_out=leaves_a_pair_out,
    )


def chooser(chapters: Iterable[Chapter], boards: int | None) -> dict[int, list[Choice]]:
    """The choices for every number of pairs that is served."""
    serving = defaultdict(list)
    for chapter in chapters:
        for pairs in pair_counts(chapter):
            serving[pairs].append(chapter)
    return {pairs: choices_for(serving[pairs], Needs(pairs, boards)) for pairs in sorted(serving)}


def gaps(chapters: Iterable[Chapter]) -> list[int]:
    """The numbers of pairs, between the least and the most served, that nothing serves."""
    served = {pairs for chapter in chapters for pairs in pair_counts(chapter)}
    return [pairs for pairs in range(min(served), max(served)) if pairs not in served]
