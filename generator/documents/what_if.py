"""What to do with one pair fewer, one pair more, or too little time."""

from dataclasses import replace

from generator.documents.briefing import Briefing, Data
from generator.documents.pair_card import headings, pair_card, rover_card
from generator.movement.checker import faults
from generator.movement.facts import Facts
from generator.movement.routes import Routes
from generator.movement.rover import can_do_without, late_pair_path
from generator.movement.stopping import stops


def section(heading: str, *sentences: str, card: Data | None = None) -> Data:
    return {"heading": heading, "text": " ".join(filter(None, sentences)), "card": card}


def one_fewer(briefing: Briefing) -> Data:
    words, movement, spare = briefing.words, briefing.movement, briefing.spare
    heading = words("fewer.heading")
    if not spare:
        for rover in briefing.seating.rovers:
            if can_do_without(movement, rover):
                return section(heading, words("fewer.rover", pair=briefing.pair(rover)))
        return section(heading, words("fewer.half", pairs=len(movement.pairs) - 1))
    half = Facts(replace(movement, missing=spare))
    sittings = list(movement.itineraries[spare].values())
    opponents = (briefing.label(pair) for s in sittings if (pair := s.opponent(spare)))
    table = briefing.facts.stationary.get(spare)
    passes_on = table and Routes(half.movement).packs[table] and not briefing.facts.sharing
    return section(
        heading,
        words(
            "fewer.leave_out",
            pair=briefing.pair(spare),
            direction=briefing.direction(sittings[0].direction(spare)),
            table=sittings[0].table,
        ),
        words("fewer.sit_outs", pairs=", ".join(opponents)) * (len(sittings) == movement.rounds),
        words("fewer.boards_go_on") * bool(passes_on),
        words("fewer.no_sharing") * bool(briefing.facts.sharing and not half.sharing),
        words("fewer.one_copy", copies=half.movement.copies)
        * (half.movement.copies < movement.copies),
        words("fewer.twice") * any(len(rounds) > 1 for rounds in half.sit_outs.values()),
    )


def one_more(briefing: Briefing) -> Data:
    words, movement = briefing.words, briefing.movement
    heading = words("more.heading")
    if movement.missing and not faults(movement.full):
        filled = Briefing(replace(briefing.item, movement=movement.full), words)
        known = set(briefing.routes.shares.values())
        shares = [group for group in filled.facts.sharing if group not in known]
        return section(
            heading,
            words("more.fill", pair=briefing.pair(movement.missing)),
            *(words("more.fill_share", tables=words.counted("table", group)) for group in shares),
            words("more.fill_copies") * (movement.full.copies > movement.copies),
            card=pair_card(filled, movement.missing) | {"columns": headings(briefing)},
        )
    # Where pairs sit out already, a rover would make some sit out twice.
    if briefing.facts.sit_outs:
        return section(heading, words("more.none"))
    path = late_pair_path(movement)
    if not path.visits:
        return section(heading, words("more.none" if path.certain else "more.not_found"))
    repeat = words("more.rover_repeat") * path.repeats
    return section(heading, words("more.rover"), repeat, card=rover_card(briefing, path.visits))


def time_runs_short(briefing: Briefing) -> Data:
    words, (fair, nearly) = briefing.words, stops(briefing.movement)
    return section(
        words("short.heading"),
        words("short.fair", rounds=words.counted("round", fair)) if fair else "",
        words("short.nearly", rounds=words.counted("round", nearly)) if nearly else "",
        words("short.sit_outs") * bool((fair or nearly) and briefing.facts.sit_outs),
        words("short.none") * (not fair and not nearly),
        words("short.instead") * (not fair and briefing.movement.boards_per_round > 2),
    )
