"""What to do with one pair fewer, one pair more, or too little time."""

from dataclasses import replace

from generator.documents.briefing import Briefing, Data
from generator.documents.pair_card import headings, pair_card, rover_card, slip
from generator.families.card_code import routes_of
from generator.families.half_table import last_mover
from generator.movement.checker import faults
from generator.movement.model import EW, NS, Pair
from generator.movement.rover import can_do_without, late_pair_path
from generator.movement.stopping import stops


def section(heading: str, *sentences: str, card: Data | None = None) -> Data:
    return {"heading": heading, "text": " ".join(filter(None, sentences)), "card": card}


def one_fewer(briefing: Briefing) -> Data:
    words, movement, spare = briefing.words, briefing.movement, briefing.spare
    heading = words("fewer.heading")
    if not spare:
        for rover in briefing.seating.rovers:
            if can_do_without(movement, rover) and (advice := _without_the_rover(briefing, rover)):
                return section(heading, *advice)
        return section(heading, words("fewer.half", pairs=len(movement.pairs) - 1))
    half = briefing.one_fewer
    sittings = list(movement.itineraries[spare].values())
    opponents = (briefing.label(pair) for s in sittings if (pair := s.opponent(spare)))
    table = briefing.facts.stationary.get(spare)
    passes_on = table and routes_of(half.movement).packs[table]
    unneeded = [
        n for copy, n in movement.copy_numbers.items() if copy not in half.movement.copy_numbers
    ]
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
        words("fewer.one_copy", table=table, copy=unneeded[0]) if table and unneeded else "",
        words("fewer.twice") * bool(half.sitting_out_twice),
        _keeping_the_seat(briefing) if table and len(briefing.facts.stationary) <= 2 else "",
    )


def _without_the_rover(briefing: Briefing, rover: Pair) -> list[str]:
    """The cards cannot tell a pair that stays which way to sit, so the director must be able to."""
    words, movement = briefing.words, briefing.movement
    advice = [words("fewer.rover", pair=briefing.pair(rover))]
    plain_seats = movement.unswitched.itineraries[rover].values()
    usual, *others = {sitting.direction(rover) for sitting in plain_seats}
    rounds = {slot.round for slot in movement.switches}
    if others or len(movement.switches) != len(rounds) * len(movement.tables):
        return []
    if rounds:
        advice.append(
            words(
                "fewer.rover_switch",
                switched=briefing.direction(EW if usual == NS else NS),
                rounds=words.counted("round", rounds),
                usual=briefing.direction(usual),
            )
        )
    return advice


def _keeping_the_seat(briefing: Briefing) -> str:
    """Where stationary seats are scarce, losing one may not do."""
    mover = last_mover(briefing.facts)
    return briefing.words("fewer.keep_seat", pair=briefing.pair(mover)) if mover else ""


def _sharing_begins(briefing: Briefing, filled: Briefing) -> list[str]:
    """The half table's cards are silent about these shares, so the director has to explain."""
    words, known = briefing.words, set(briefing.routes.shares.values())
    return [
        words(
            "more.fill_share",
            tables=words.counted("table", group),
            rounds=words.counted("round", rounds),
        )
        for group, rounds in filled.facts.sharing.items()
        if group not in known
    ]


def one_more(briefing: Briefing) -> Data:
    words, movement = briefing.words, briefing.movement
    heading = words("more.heading")
    if movement.missing and not faults(movement.full):
        filled = Briefing(replace(briefing.item, movement=movement.full), words)
        card = pair_card(filled, movement.missing)
        return section(
            heading,
            words("more.fill", pair=briefing.pair(movement.missing)),
            *_sharing_begins(briefing, filled),
            words("more.fill_copies") * (movement.full.copies > movement.copies),
            card=slip(briefing, card["title"], card["rows"]) | {"columns": headings(briefing)},
        )
    # Where pairs sit out already, a rover would make some sit out twice.
    if briefing.facts.sit_outs:
        return section(heading, words("more.none"))
    path = late_pair_path(movement)
    if not path.visits:
        return section(heading, words("more.none" if path.certain else "more.not_found"))
    repeat = words("more.rover_repeat") * path.repeats
    advice = words("more.rover", pairs=len(movement.pairs) + 1)
    return section(heading, advice, repeat, card=rover_card(briefing, path.visits))


def time_runs_short(briefing: Briefing) -> Data:
    words, (fair, nearly) = briefing.words, stops(briefing.movement)
    last_switch = max((round_ for round_, _ in briefing.movement.switches), default=0)
    return section(
        words("short.heading"),
        words("short.fair", rounds=words.listed(fair, "or")) if fair else "",
        words("short.nearly", rounds=words.listed(nearly, "or")) if nearly else "",
        words("short.switch_lost") * any(round_ < last_switch for round_ in fair + nearly),
        words("short.one_fewer") * bool(fair and briefing.spare),
        words("short.none") * (not fair and not nearly),
        words("short.instead") * (not fair and briefing.movement.boards_per_round > 2),
        words("short.percentages") * (not fair),
    )
