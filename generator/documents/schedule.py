"""The director's pages for one movement."""

from generator.documents.briefing import Briefing, Data
from generator.documents.room_plan import RoomPlan
from generator.documents.set_up import steps, things_to_announce
from generator.documents.what_if import one_fewer, one_more, section, time_runs_short
from generator.formats import shorthand
from generator.movement.balance import balance
from generator.movement.model import DIRECTIONS, Sitting
from generator.movement.seeding import seeded_tables


def schedule(briefing: Briefing) -> Data:
    words, plan = briefing.words, RoomPlan(briefing)
    asides = [seeding(briefing), balance_note(briefing), time_runs_short(briefing)]
    return {
        "title": briefing.title,
        "subtitle": briefing.subtitle,
        "field": field(briefing),
        "facts": facts(briefing),
        "warnings": {"heading": words("warning.heading"), "lines": briefing.warnings},
        "plan": plan.data(),
        "set_up": {"heading": words("setup.heading"), "steps": steps(briefing, plan)},
        "announce": {"heading": words("announce.heading"), "rows": things_to_announce(briefing)},
        "grid": _grid(briefing),
        "check": _check_box(briefing),
        "asides": [aside for aside in asides if aside],
        "what_if": [one_fewer(briefing), one_more(briefing)],
        "notes": {"heading": words("warning.notes"), "text": briefing.item.entry.notes or ""},
    }


def field(briefing: Briefing) -> str:
    pairs = len(briefing.movement.pairs)
    key = "title.pairs_or_fewer" if briefing.spare else "title.pairs"
    return briefing.words(key, pairs=pairs, fewer=pairs - 1)


def facts(briefing: Briefing) -> list[Data]:
    words, movement, known = briefing.words, briefing.movement, briefing.facts
    played = briefing.boards_played(known)
    counts = {
        "winners": movement.winners,
        "stationary": len(known.stationary),
        "copies": movement.copies,
    }
    hours, minutes = divmod(5 * round(known.minutes / 5), 60)
    found = [
        (briefing.short_length, words("fact.length")),
        (played, words("fact.played_label")),
        *((str(count), words(f"fact.{key}", count=count)) for key, count in counts.items()),
    ]
    if movement.winners == 1:
        # Rounded down, so that 100 always means perfect.
        found.append((str(int(balance(movement).qf)), words("fact.balance")))
    found.append((words("fact.time", hours=hours, minutes=minutes), words("fact.time_label")))
    return [{"value": value, "label": label} for value, label in found]


def balance_note(briefing: Briefing) -> Data | None:
    if briefing.movement.winners == 2:
        return None
    words, figures = briefing.words, balance(briefing.movement)
    grades = (("perfect", 100), ("good", 90), ("fair", 75), ("poor", 0))
    return section(
        words("balance.heading"),
        words("balance.figures", qf=figures.qf, qc=figures.qc, sd=figures.sd),
        words(f"balance.{next(grade for grade, least in grades if figures.qf >= least)}"),
    )


def seeding(briefing: Briefing) -> Data | None:
    movement, words = briefing.movement, briefing.words
    is_web = (movement.base or movement.family).startswith(("web", "bowman"))
    if not is_web or not (tables := seeded_tables(movement)):
        return None
    ns, ew = (words.counted("table", its) for its in tables)
    return section(words("seeding.heading"), words("seeding.text", ns=ns, ew=ew))


def shorthand_line(briefing: Briefing) -> str:
    text = shorthand.write(briefing.movement)
    return briefing.words("schedule.shorthand", shorthand=text) if text else ""


def _versus(briefing: Briefing, sitting: Sitting) -> str:
    if not sitting.set:
        return briefing.words("word.nobody")
    return briefing.words(
        "word.versus", ns=briefing.number(sitting.ns), ew=briefing.number(sitting.ew)
    )


def _grid(briefing: Briefing) -> Data:
    words, movement, switched = briefing.words, briefing.movement, briefing.movement.switches

    def cell(sitting: Sitting) -> tuple[str, str, bool]:
        marked = sitting[:2] in switched
        boards = movement.board_span(sitting.set) if sitting.set else ""
        return _versus(briefing, sitting) + words("schedule.switch_mark") * marked, boards, marked

    cells = {sitting[:2]: cell(sitting) for sitting in movement.sittings}

    key = [words("schedule.key"), words("schedule.key_switch") * bool(switched)]
    key.append(words("schedule.key_nobody") * (len(movement.matches) < len(movement.sittings)))
    resting = [
        "/".join(map(briefing.label, movement.without_seat(r))) for r in movement.round_numbers
    ]
    nobody = words("word.nobody")
    notes = [
        words("schedule.resting", pairs=", ".join(p or nobody for p in resting)) * any(resting),
        shorthand_line(briefing),
    ]
    return {
        "heading": words("schedule.heading"),
        "key": "  ".join(filter(None, key)),
        "round": words("heading.round"),
        "letters": max(len(c[0]) for c in cells.values()) + max(len(c[1]) for c in cells.values()),
        "tables": [
            {
                "heading": f"{words('heading.table')} {table}",
                "cells": [cells[round_, table] for round_ in movement.round_numbers],
            }
            for table in movement.tables
        ],
        "notes": [note for note in notes if note],
    }


def _check_box(briefing: Briefing) -> Data:
    words, movement, seating = briefing.words, briefing.movement, briefing.seating
    none = words("word.none")
    winners = f"{movement.winners} {words('fact.winners', count=movement.winners)}"
    numbers = [
        words(
            "check.numbers_field", field=field and briefing.short(field), numbers=words.numbers(its)
        ).strip()
        for field in ("", *DIRECTIONS)
        if (its := [pair.number for pair in movement.all_pairs if pair.field == field])
    ]
    size = words("check.size_text", tables=len(movement.tables), winners=winners)
    switches = {round_ for round_, _ in movement.switches}
    rows = [
        (words("check.size"), [size, briefing.length]),
        (words("check.numbers"), [", ".join(numbers)]),
        (words("check.missing"), [briefing.label(movement.missing) if movement.missing else none]),
    ]
    for round_ in movement.round_numbers[:2]:
        sample = (
            movement.at[round_, t] for t in sorted({*movement.tables[:2], movement.tables[-1]})
        )
        lines = [
            words(
                "check.sitting",
                table=s.table,
                pairs=_versus(briefing, s),
                boards=movement.board_span(s.set),
            )
            for s in sample
            if s.set
        ]
        rows.append((words("check.round", round=round_), lines))
    if route := [str(one.tables[0]) for one in briefing.announcements if one.kind == "rover"]:
        rows.append((words("card.rover"), [words("check.rover_text", tables=", ".join(route))]))
    skip = (
        words("check.skip_text", rounds=words.counted("round", seating.skips))
        if seating.skips
        else none
    )
    rows.append((words("check.skip"), [skip]))
    if switches:
        rows.append((words("check.switch"), [words.counted("round", switches)]))
    elif movement.family != "own":
        rows.append((words("check.switch"), [none]))
    return {"heading": words("check.heading"), "rows": [{"label": a, "lines": b} for a, b in rows]}
