"""A pair's card: its own evening, round by round."""

from collections.abc import Sequence

from generator.documents.briefing import Briefing, Data, dotted
from generator.families.rover import with_rover
from generator.movement.checker import checked
from generator.movement.model import Pair, Sitting
from generator.movement.rover import Visit
from generator.wording import capital

# What fits a sheet of Letter paper.
_MOST_ROWS, _MOST_LARGE_ROWS = 48, 31
# A longer title would have to shrink below what a player can read.
_LONGEST_ASIDE = 40


def slip(briefing: Briefing, title: str, rows: list[Data], aside: str | None = None) -> Data:
    """One of several pieces cut from a sheet. Each carries the check code, for that reason."""
    if aside is None:
        names = (briefing.title, briefing.name, briefing.family_name)
        asides = [dotted(briefing.section, name) for name in names]
        aside = next((one for one in asides if len(one) <= _LONGEST_ASIDE), asides[-1])
    key = max((row.get("key", "") for row in rows), default="")
    return {"title": title, "aside": aside, "rows": rows, "key": key, "foot": briefing.code}


def in_parts(briefing: Briefing, slips: list[Data], most_rows: int) -> list[Data]:
    def title(whole: Data, start: int) -> str:
        return briefing.words("pair.continued", title=whole["title"]) if start else whole["title"]

    return [
        whole | {"title": title(whole, start), "rows": whole["rows"][start : start + most_rows]}
        for whole in slips
        for start in range(0, len(whole["rows"]), most_rows)
    ]


def headings(briefing: Briefing) -> list[str]:
    return [briefing.words(f"heading.{k}") for k in ("round", "table", "sit", "against", "boards")]


def _row(briefing: Briefing, sitting: Sitting, pair: Pair, *more: str) -> Data:
    switched = sitting[:2] in briefing.movement.switches
    sit = briefing.short(sitting.direction(pair))
    cells = [
        str(sitting.round),
        str(sitting.table),
        briefing.words("pair.switch", direction=sit) if switched else sit,
        briefing.number(sitting.opponent(pair)),
        briefing.movement.board_span(sitting.set),
        *more,
    ]
    return {
        "cells": cells,
        "marked": switched,
        "key": briefing.words("pair.switch_key") if switched else "",
    }


def pair_card(briefing: Briefing, pair: Pair) -> Data:
    words, movement = briefing.words, briefing.movement
    rows = []
    for round_ in movement.round_numbers:
        sitting = movement.itineraries[pair].get(round_)
        if not sitting or not movement.present(sitting.opponent(pair)):
            # The seat matters even so: its edge of the table card gives the next move.
            seat = [str(sitting.table), briefing.short(sitting.direction(pair))] if sitting else []
            rows.append({"cells": [str(round_), *seat, words("pair.sit_out")], "marked": True})
        else:
            rows.append(_row(briefing, sitting, pair))
    return slip(briefing, capital(briefing.pair(pair)), rows)


def pair_cards(briefing: Briefing, pairs: Sequence[Pair]) -> Data:
    large = briefing.item.entry.large_print
    cards = [pair_card(briefing, pair) for pair in pairs]
    return {
        "large": large,
        "columns": headings(briefing),
        "slips": in_parts(briefing, cards, _MOST_LARGE_ROWS if large else _MOST_ROWS),
    }


def rover_card(briefing: Briefing, visits: Sequence[Visit]) -> Data:
    """For a pair that the movement does not have yet."""
    field = visits[0].displaced.field
    rover = Pair(max(p.number for p in briefing.movement.pairs if p.field == field) + 1, field)
    checked(with_rover(briefing.movement, visits, rover))
    rows = [
        _row(briefing, Sitting(*match), displaced, briefing.label(displaced))
        for match, displaced in visits
    ]
    title = briefing.words("pair.rover", pair=briefing.pair(rover))
    columns = [*headings(briefing), briefing.words("heading.replaces")]
    return slip(briefing, title, rows) | {"columns": columns}
