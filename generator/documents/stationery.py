"""Paper for scoring by hand, with the movement filled in."""

from collections import defaultdict

from generator.documents.briefing import Briefing, Data, dotted
from generator.documents.pair_card import in_parts, slip
from generator.movement.model import EW, NS
from generator.wording import capital

_MOST_ROWS = 36


def dealer(board: int) -> str:
    return ("north", "east", "south", "west")[(board - 1) % 4]


def vulnerable(board: int) -> str:
    """Law 2: the order turns by one place every four boards."""
    return ("none", NS, EW, "both")[((board - 1) + (board - 1) // 4) % 4]


def _sheet(briefing: Briefing, filled: list[str], blank: list[str], slips: list[Data]) -> Data:
    """`wide` is the column that takes a contract."""
    for one in slips:
        one["rows"] = [
            {"cells": [*cells, *[""] * len(blank)], "marked": False} for cells in one["rows"]
        ]
    return {
        "columns": [*filled, *(briefing.words(f"stationery.{key}") for key in blank)],
        "wide": len(filled),
        "slips": in_parts(briefing, slips, _MOST_ROWS),
    }


def _slip(briefing: Briefing, title: str, aside: str, rows: list[list[str]]) -> Data:
    return slip(briefing, title, [], dotted(briefing.section, aside)) | {"rows": rows}


def travellers(briefing: Briefing) -> Data:
    """One for each physical board, since it travels with the board."""
    words, movement = briefing.words, briefing.movement
    plays = defaultdict(list)
    for match in sorted(movement.matches, key=lambda match: match.ns):
        plays[match.copy, match.set].append([briefing.number(match.ns), briefing.number(match.ew)])
    slips = []
    for (copy, set_), rows in sorted(plays.items()):
        which = words.counted("copy", [movement.copy_numbers[copy]]) if movement.copies > 1 else ""
        for board in movement.boards(set_):
            deal = words(
                "stationery.deal",
                dealer=words(f"word.{dealer(board)}"),
                vulnerable=words(f"stationery.vulnerable_{vulnerable(board)}"),
            )
            title = words("stationery.board", board=board)
            slips.append(_slip(briefing, title, dotted(deal, which), rows))
    blank = ["contract", "by", "tricks", "ns_score", "ew_score"]
    return _sheet(briefing, [briefing.short(NS), briefing.short(EW)], blank, slips)


def pickup_slips(briefing: Briefing) -> Data:
    words, slips = briefing.words, []
    for match in sorted(briefing.movement.matches, key=lambda match: (match.table, match.round)):
        title = words("stationery.slip", table=match.table, round=match.round)
        seats = words("word.seats", ns=match.ns.number, ew=match.ew.number)
        rows = [[str(board)] for board in briefing.movement.boards(match.set)]
        slips.append(_slip(briefing, title, seats, rows) | {"sign": words("stationery.initials")})
    blank = ["contract", "by", "tricks", "ns_score", "ew_score"]
    return _sheet(briefing, [words("heading.board")], blank, slips)


def score_cards(briefing: Briefing) -> Data:
    """In the order of play, so that a player fills the card from the top."""
    words, movement = briefing.words, briefing.movement
    slips = [
        _slip(
            briefing,
            capital(briefing.pair(pair)),
            briefing.name,
            [
                [
                    str(board),
                    briefing.number(sitting.opponent(pair)),
                    briefing.short(sitting.direction(pair)),
                    words(f"stationery.vul_{vulnerable(board)}"),
                ]
                for sitting in movement.itineraries[pair].values()
                if movement.present(sitting.opponent(pair))
                for board in movement.boards(sitting.set)
            ],
        )
        for pair in movement.pairs
    ]
    filled = [
        *(words(f"heading.{key}") for key in ("board", "against", "sit")),
        words("stationery.vul"),
    ]
    return _sheet(briefing, filled, ["contract", "by", "tricks", "plus", "minus", "points"], slips)
