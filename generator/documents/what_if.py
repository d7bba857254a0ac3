"""What to do with one pair fewer, one pair more, or too little time."""

from collections.abc import Iterator

from generator.catalogue.chapter import Chapter
from generator.documents.pair_cards import missing_pairs_card, rovers_card
from generator.documents.sections import Aside
from generator.events.checker import rules_of
from generator.events.pairs.rover import can_do_without
from generator.families.card_routes import routes_of
from generator.families.half_table import last_mover
from generator.model.game import Game
from generator.model.seats import Entrant, other_way
from generator.wording.words import Words

# With no more stationary seats than this, a club may not be able to give one up.
_SCARCE_SEATS = 2


def one_fewer(chapter: Chapter, words: Words) -> Aside:
    game, rover = chapter.game, chapter.moves.rover
    if chapter.spare and chapter.one_fewer:
        sentences = list(_leaving_out(chapter, words, chapter.spare, chapter.one_fewer))
    elif rover and can_do_without(game, rover):
        sentences = _without_the_rover(chapter, words, rover)
    else:
        sentences = []
    text = " ".join(sentences) or words("fewer.half", pairs=len(game.entrants) - 1)
    return Aside(words("fewer.heading"), text)


def _leaving_out(chapter: Chapter, words: Words, spare: Entrant, half: Game) -> Iterator[str]:
    game, movement = chapter.game, chapter.movement
    start = movement.first_sitting(spare).seat_of(spare)
    direction = words.direction(start.direction)
    yield words("fewer.leave_out", pair=words.pair(spare), direction=direction, table=start.table)
    sittings = movement.itineraries[spare].values()
    if len(sittings) == movement.rounds:
        opponents = (words.label(pair) for s in sittings if (pair := s.opponent_of(spare)))
        yield words("fewer.sit_outs", pairs=", ".join(opponents))
    half_table = game.stationary.get(spare)
    if half_table and routes_of(half).packs[half_table]:
        yield words("fewer.boards_go_on")
    if game.sharing and not half.sharing:
        yield words("fewer.no_sharing")
    unneeded = [game.copy_numbers[c] for c in game.copy_numbers if c not in half.copy_numbers]
    if half_table and unneeded:
        yield words("fewer.one_copy", table=half_table, copy=unneeded[0])
    if half.sitting_out_twice:
        yield words("fewer.twice")
    if half_table and len(game.stationary) <= _SCARCE_SEATS and (mover := last_mover(game)):
        yield words("fewer.keep_seat", pair=words.pair(mover))


def _without_the_rover(chapter: Chapter, words: Words, rover: Entrant) -> list[str]:
    """The advice; or none, unless one sentence can tell the pairs that stay which way to sit."""
    movement = chapter.movement
    plain_sittings = movement.unswitched.itineraries[rover].values()
    usual, *other_directions = {sitting.direction_of(rover) for sitting in plain_sittings}
    rounds = {slot.round for slot in movement.switches}
    whole_room_switches = len(movement.switches) == len(rounds) * len(movement.tables)
    if other_directions or not whole_room_switches:
        return []
    advice = [words("fewer.rover", pair=words.pair(rover))]
    if rounds:
        advice.append(
            words(
                "fewer.rover_switch",
                switched=words.direction(other_way(usual)),
                rounds=words.numbers(rounds),
                usual=words.direction(usual),
            )
        )
    return advice


def one_more(chapter: Chapter, words: Words) -> Aside:
    game, rules, heading = chapter.game, rules_of(chapter.game), words("more.heading")
    if game.missing and not rules.faults(game.full):
        text = " ".join(_filling(chapter, words, game.missing))
        return Aside(heading, text, missing_pairs_card(chapter, words, game.missing))
    path = rules.late_path(game)
    if not path.visits:
        return Aside(heading, words("more.none" if path.certain else "more.not_found"))
    sentences = [words("more.rover", pairs=len(game.entrants) + 1)]
    if path.meets_a_pair_twice:
        sentences.append(words("more.rover_repeat"))
    return Aside(heading, " ".join(sentences), rovers_card(chapter, words, path.visits))


def _filling(chapter: Chapter, words: Words, missing: Entrant) -> Iterator[str]:
    game = chapter.game
    yield words("more.fill", pair=words.pair(missing))
    # These tables were not put side by side at the start.
    for group, rounds in game.full.sharing.items():
        if group not in chapter.routes.shares.values():
            yield words(
                "more.fill_share", tables=words.numbers(group), rounds=words.numbers(rounds)
            )
    if game.full.copies > game.copies:
        yield words("more.fill_copies")


def time_runs_short(chapter: Chapter, words: Words) -> Aside:
    return Aside(words("short.heading"), " ".join(_stopping(chapter, words)))


def _stopping(chapter: Chapter, words: Words) -> Iterator[str]:
    movement = chapter.movement
    fair, nearly = rules_of(chapter.game).stops(chapter.game)
    if fair:
        yield words("short.fair", rounds=words.listed(fair, "or"))
    if nearly:
        yield words("short.nearly", rounds=words.listed(nearly, "or"))
    if any(stop < slot.round for stop in fair + nearly for slot in movement.switches):
        yield words("short.switch_lost")
    if fair:
        if chapter.spare:
            yield words("short.one_fewer")
        return
    if not nearly:
        yield words("short.none")
    if movement.boards_per_round > 2:
        yield words("short.instead")
    yield words("short.percentages")
