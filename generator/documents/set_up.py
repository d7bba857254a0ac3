"""The director's steps before play, and what to announce during it."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from generator.documents.briefing import Briefing, Data
from generator.documents.room_plan import RoomPlan
from generator.documents.stand_card import copies_on, stand_place
from generator.movement.announcements import Announcement
from generator.movement.model import DIRECTIONS
from generator.movement.routes import Stand
from generator.wording import capital

_MOST_SWITCHES_CALLED = 6


def steps(briefing: Briefing, plan: RoomPlan) -> list[str]:
    words = briefing.words
    room = [words("setup.north")]
    if plan.is_u:
        room.append(words("setup.u", first=plan.in_loop[0], last=plan.in_loop[-1]))
    found = (
        room,
        _shares(briefing, plan),
        _copies(briefing),
        [words("setup.boards"), *_stands(briefing)],
        _numbers(briefing),
        _stationary(briefing),
    )
    return [" ".join(sentences) for sentences in found if sentences]


def _shares(briefing: Briefing, plan: RoomPlan) -> list[str]:
    words, found = briefing.words, []
    if len(plan.shares) == 1:
        found.append(words("setup.share", tables=words.counted("table", plan.shares[0])))
    elif plan.shares:
        found.append(words("setup.shares", groups="; ".join(map(words.numbers, plan.shares))))
    if set(briefing.routes.shares.values()) - set(plan.shares):
        found.append(words("setup.shares_sometimes"))
    return found


def _copies(briefing: Briefing) -> list[str]:
    words, movement, routes = briefing.words, briefing.movement, briefing.routes
    found = [words("setup.assumed", copies=movement.copies)] * movement.copies_assumed
    if movement.copies == 1:
        return found
    packs = {pack for held in routes.packs.values() for pack in held.values()}
    doubled = [set_ for set_, count in Counter(pack.set for pack in packs).items() if count > 1]
    boards = words.listed(briefing.board_runs(doubled or list(movement.sets)))
    found.append(words("setup.duplicate", copies=movement.copies, boards=boards))
    copy_of = {table: routes.copy_of(table) for table, held in routes.packs.items() if held}
    if None in copy_of.values():
        starts = {table: pack.copy for table in copy_of if (pack := routes.first_pack(table))}
        return [*found, *_by_copy(briefing, "setup.copy_starts", starts), words("setup.copy_cards")]
    first = min(copy_of)
    if len(copy_of) > 3 and all(copy == table - first + 1 for table, copy in copy_of.items()):
        return [*found, words("setup.copy_each", first=first, second=first + 1)]
    return found + _by_copy(briefing, "setup.copy", copy_of)


def _by_copy(briefing: Briefing, key: str, copy_of: Mapping[int, int | None]) -> list[str]:
    words, sentences = briefing.words, []
    for copy in sorted(set(filter(None, copy_of.values()))):
        tables = [table for table in copy_of if copy_of[table] == copy]
        sentences.append(words(key, copy=copy, tables=words.counted("table", tables)))
    return sentences


def _stands(briefing: Briefing) -> list[str]:
    sentences = []
    for stand in briefing.routes.stands:
        place = stand_place(briefing, stand)
        sentences.append(
            briefing.words(
                "setup.stand",
                name=stand.name,
                place=place[0].lower() + place[1:],
                boards=_boards_on(briefing, stand),
            )
        )
    return sentences


def _boards_on(briefing: Briefing, stand: Stand) -> str:
    words, movement = briefing.words, briefing.movement
    if not stand.start:
        return words("setup.stand_empty")
    whose_is_said = movement.copies == 1 or (stand.feeds and len(copies_on(stand)) == 1)
    if whose_is_said and stand.is_pile:
        spans = (movement.board_span(pack.set) for pack in stand.start)
        return words("setup.stand_pile", boards=words.listed(spans))
    if whose_is_said:
        runs = briefing.board_runs([pack.set for pack in stand.start])
        return words("setup.stand_boards", boards=words.listed(runs))
    copies_of, sets_of = defaultdict(list), defaultdict(list)
    for pack in sorted(stand.start):
        copies_of[pack.set].append(pack.copy)
    for set_, copies in copies_of.items():
        sets_of[words.counted("copy", copies)].append(set_)
    return "; ".join(
        words("setup.stand_copies", boards=words.listed(briefing.board_runs(sets)), copies=copies)
        for copies, sets in sets_of.items()
    )


def _numbers(briefing: Briefing) -> list[str]:
    words, movement = briefing.words, briefing.movement
    first = [sitting for sitting in movement.sittings if sitting.round == 1]
    north, east = (
        {pair.number - s.table for s in first if (pair := s.pair(way))} for way in DIRECTIONS
    )
    if north == {0} and len(east) == 1 and (add := east.pop()) >= 0:
        found = [words("setup.numbers_add" if add else "setup.numbers_table", add=add)]
    else:
        found = [words("setup.numbers_plan")]
    for pair in movement.pairs:
        start = next(iter(movement.itineraries[pair].values()))
        if start.round > 1:
            text = words(
                "setup.late_start",
                pair=briefing.pair(pair),
                table=start.table,
                round=start.round,
                direction=briefing.direction(start.direction(pair)),
            )
            found.append(capital(text))
    if movement.missing:
        found.append(capital(words("setup.missing", pair=briefing.pair(movement.missing))))
    return found


def _stationary(briefing: Briefing) -> list[str]:
    words, facts = briefing.words, briefing.facts
    tables = defaultdict(list)
    for pair, table in facts.stationary.items():
        tables[next(iter(briefing.movement.itineraries[pair].values())).direction(pair)].append(
            table
        )
    if not tables:
        return []
    seats = (
        words(
            "setup.stationary_seats",
            direction=briefing.direction(way),
            tables=words.counted("table", its),
        )
        for way, its in sorted(tables.items(), reverse=True)
    )
    found = [words("setup.stationary", seats=words.listed(seats))]
    if len(facts.turning) == len(facts.stationary):
        found.append(words("setup.turning" if briefing.movement.switches else "setup.turning_all"))
    elif facts.turning:
        found.append(
            words("setup.turning_some", pairs=words.listed(map(briefing.pair, facts.turning)))
        )
    displaced = any(
        len(briefing.movement.itineraries[p]) < briefing.movement.rounds for p in facts.stationary
    )
    return found + [words("setup.displaced")] * (displaced and bool(briefing.seating.rovers))


def things_to_announce(briefing: Briefing) -> list[Data]:
    words = briefing.words
    said = defaultdict(list)
    found = briefing.announcements
    switches = defaultdict(list)
    # A Howell's switches come at one table or another in most rounds, so they go by table.
    if sum(announcement.kind == "switch" for announcement in found) > _MOST_SWITCHES_CALLED:
        for round_, table in briefing.movement.switches:
            switches[table].append(round_)
    for announcement in found:
        if not (switches and announcement.kind == "switch"):
            said[announcement.after].append(_say(briefing, announcement))
    rows = [
        {
            "when": words("announce.after" if after else "announce.before", round=after),
            "text": " ".join(its),
        }
        for after, its in said.items()
    ]
    rows += [
        {
            "when": words("announce.switch_table", table=table),
            "text": words("announce.switch_rounds", rounds=words.counted("round", rounds)),
        }
        for table, rounds in sorted(switches.items())
    ]
    return [{"when": words("announce.every"), "text": words("announce.usual")}, *rows]


def _say(briefing: Briefing, announcement: Announcement) -> str:
    words, (after, kind, tables) = briefing.words, announcement
    others = set(briefing.movement.tables) - set(tables)
    if kind == "rover":
        return words("announce.rover", table=tables[0])
    if kind != "switch":
        return words(f"announce.{kind}", round=after + 1)
    if not others:
        return words("announce.switch_all", round=after + 1)
    if len(others) <= 2 < len(tables):
        return words("announce.switch_but", round=after + 1, tables=words.numbers(others))
    return words("announce.switch", round=after + 1, tables=words.counted("table", tables))
