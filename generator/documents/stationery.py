"""Paper for scoring by hand, with the movement filled in."""

from collections import defaultdict

from generator.catalogue.chapter import Chapter
from generator.documents.slips import Slip, SlipColumn, SlipRow, Slips, in_parts
from generator.documents.titles import Titles, dotted
from generator.model.seats import EW, NS
from generator.wording.words import Words

_MOST_ROWS = 36
_RESULT = ("contract", "by", "tricks")


def dealer(board: int) -> str:
    return ("north", "east", "south", "west")[(board - 1) % 4]


def vulnerable(board: int) -> str:
    """Who is vulnerable. By Law 2 the order turns by one place every four boards."""
    return ("none", NS, EW, "both")[((board - 1) + (board - 1) // 4) % 4]


def travellers(chapter: Chapter, words: Words) -> Slips:
    """One for each physical board, since it travels with the board."""
    game, titles = chapter.game, Titles(chapter, words)
    rows_of: defaultdict[tuple[int, int], list[SlipRow]] = defaultdict(list)
    for meeting in sorted(game.meetings, key=lambda meeting: meeting.ns):
        row = SlipRow({"ns": words.number(meeting.ns), "ew": words.number(meeting.ew)})
        rows_of[game.copy_numbers[meeting.copy], meeting.set].append(row)
    slips = []
    for copy, set_ in sorted(rows_of):
        which = words("list.copies", copies=words.numbers([copy])) if game.copies > 1 else ""
        for board in chapter.movement.boards(set_):
            deal = words(
                "stationery.deal",
                dealer=words(f"word.{dealer(board)}"),
                vulnerable=words(f"stationery.vulnerable_{vulnerable(board)}"),
            )
            title, aside = (
                words("stationery.board", board=board),
                dotted(titles.section, deal, which),
            )
            slips.append(Slip(title, aside, rows_of[copy, set_], titles.code))
    filled = {"ns": words.short(NS), "ew": words.short(EW)}
    return _document(words, filled, (*_RESULT, "ns_score", "ew_score"), slips)


def pickup_slips(chapter: Chapter, words: Words) -> Slips:
    """One for each table in each round."""
    titles, slips = Titles(chapter, words), []
    for meeting in sorted(chapter.game.meetings, key=lambda m: (m.table, m.round)):
        seats = words("word.seats", ns=meeting.ns.number, ew=meeting.ew.number)
        slips.append(
            Slip(
                title=words("stationery.slip", table=meeting.table, round=meeting.round),
                aside=dotted(titles.section, seats),
                rows=[SlipRow({"board": str(b)}) for b in chapter.movement.boards(meeting.set)],
                foot=titles.code,
                sign=words("stationery.initials"),
            )
        )
    filled = {"board": words("heading.board")}
    return _document(words, filled, (*_RESULT, "ns_score", "ew_score"), slips)


def score_cards(chapter: Chapter, words: Words) -> Slips:
    """One for each pair, in the order of play, so that a player fills it from the top."""
    game, titles, slips = chapter.game, Titles(chapter, words), []
    for pair in game.entrants:
        rows = []
        for sitting in chapter.movement.itineraries[pair].values():
            if opponent := game.at[sitting.slot].opponent_of(pair):
                seat = {
                    "against": words.number(opponent),
                    "sit": words.short(sitting.direction_of(pair)),
                }
                for board in chapter.movement.boards(sitting.set):
                    vul = words(f"stationery.vul_{vulnerable(board)}")
                    rows.append(SlipRow({"board": str(board), "vul": vul} | seat))
        title = words("pair.title", pair=words.pair(pair))
        slips.append(Slip(title, dotted(titles.section, titles.name), rows, titles.code))
    filled = {name: words(f"heading.{name}") for name in ("board", "against", "sit")}
    filled["vul"] = words("stationery.vul")
    return _document(words, filled, (*_RESULT, "plus", "minus", "points"), slips)


def _document(
    words: Words, filled: dict[str, str], blank: tuple[str, ...], slips: list[Slip]
) -> Slips:
    """`filled` has the headings of the printed columns, and `blank` names those to write in."""
    headings = filled | {name: words(f"stationery.{name}") for name in blank}
    columns = [SlipColumn(name, heading) for name, heading in headings.items()]
    return Slips(columns, in_parts(words, slips, _MOST_ROWS))
