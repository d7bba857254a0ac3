"""A table's card: the list of rounds in the middle, and each player's moves on an edge."""

from collections.abc import Iterator
from dataclasses import replace

from generator.analysis.announcements import MOST_ROUNDS_SINGLED_OUT
from generator.catalogue.chapter import Chapter
from generator.documents.edge import Edge, pairs_edge, say_move, with_boards
from generator.documents.notices import (
    board_to_start_with,
    notices,
    share_banner,
    share_in_one_round,
    shares_tonight,
)
from generator.documents.record import record
from generator.documents.titles import Titles
from generator.model.seats import EW, NS, Seat
from generator.model.sitting import Sitting
from generator.wording.words import Words

# More may need two lists side by side, which have no room for another column.
_MOST_ROUNDS_IN_ONE_LIST = 16


@record
class Column:
    """`name` is the field of a Row that it shows, and `letters` the length of its longest cell."""

    name: str
    heading: str
    letters: int


@record
class Row:
    round: str
    ns: str
    ew: str
    boards: str
    # The board to start with, at a table that shares all evening.
    first: str
    # Empty at a table that keeps to one copy.
    copy: str
    # A word or two beside the row, such as "Sit-out".
    tags: list[str]
    # Sentences beneath it.
    notes: list[str]
    # Whether it is shaded, for being unlike the other rounds.
    marked: bool = False


@record
class TableCard:
    label: str
    number: str
    title: str
    subtitle: str
    start: str
    # How the table shares its boards, if it does so all evening.
    share: str
    north: Edge
    south: Edge
    east: Edge
    west: Edge
    columns: list[Column]
    rows: list[Row]
    notices: list[str]


def table_card(chapter: Chapter, words: Words, table: int) -> TableCard:
    titles, rows = Titles(chapter, words), _rows(chapter, words, table)
    north_south = pairs_edge(chapter, words, Seat(table, NS))
    east_west = pairs_edge(chapter, words, Seat(table, EW))
    label, number = _corner(chapter, words, table)
    return TableCard(
        label=label,
        number=number,
        title=titles.title,
        subtitle=titles.subtitle,
        start=_start(chapter, words, table),
        share=share_banner(chapter, words, table),
        north=replace(with_boards(chapter, words, table, north_south), name=words("word.north")),
        south=replace(north_south, name=words("word.south")),
        east=replace(east_west, name=words("word.east")),
        west=replace(east_west, name=words("word.west")),
        columns=_columns(chapter, words, table, rows),
        rows=rows,
        notices=notices(chapter, words, table),
    )


def _corner(chapter: Chapter, words: Words, table: int) -> tuple[str, str]:
    """`TABLE` over `7`, or over `B 7`. A section with a longer name takes the place of `TABLE`."""
    section = chapter.entry.in_section or ""
    if len(section) == 1:
        return words("heading.table"), words("heading.section_table", section=section, table=table)
    return section or words("heading.table"), str(table)


def _says_where_to_start(chapter: Chapter, table: int) -> bool:
    return chapter.movement.rounds <= _MOST_ROUNDS_IN_ONE_LIST and shares_tonight(chapter, table)


def _start(chapter: Chapter, words: Words, table: int) -> str:
    first, routes = chapter.game.at[1, table], chapter.printed_routes
    pack = routes.first_pack(table)
    boards = chapter.movement.boards_text(pack.set) if pack else ""
    if not first.set:
        return words("card.start_waiting" if pack else "card.start_idle", boards=boards)
    parts = [
        words("word.field_pair", field=words.short(first.direction_of(pair)), number=pair.number)
        for pair in first.entrants
    ]
    if 1 in routes.packs[table]:
        parts.append(words("card.start_boards", boards=boards))
    return words("card.start", parts=", ".join(parts))


def _copy_varies(chapter: Chapter, table: int) -> bool:
    routes = chapter.printed_routes
    return bool(routes.packs[table]) and routes.copy_of(table) is None


def _columns(chapter: Chapter, words: Words, table: int, rows: list[Row]) -> list[Column]:
    headings = {
        "round": words("heading.round"),
        "ns": words.short(NS),
        "ew": words.short(EW),
        "boards": words("heading.boards"),
    }
    if _says_where_to_start(chapter, table):
        headings["first"] = words("heading.first")
    if _copy_varies(chapter, table):
        headings["copy"] = words("heading.copy")
    return [
        Column(name, heading, letters=max(len(getattr(row, name)) for row in rows))
        for name, heading in headings.items()
    ]


def _rows(chapter: Chapter, words: Words, table: int) -> list[Row]:
    movement, nothing, rows = chapter.movement, words("word.nobody"), []
    shows_copy, shows_first = _copy_varies(chapter, table), _says_where_to_start(chapter, table)
    for round_ in movement.round_numbers:
        sitting = chapter.game.at[round_, table]
        pack = chapter.printed_routes.packs[table].get(round_)
        copy = str(pack.copy) if pack else nothing
        first = (
            str(board_to_start_with(chapter, table, pack.set)) if pack and shows_first else nothing
        )
        rows.append(
            Row(
                round=str(round_),
                ns=words.number(sitting.ns),
                ew=words.number(sitting.ew),
                boards=movement.boards_text(pack.set) if pack else nothing,
                first=first if shows_first else "",
                copy=copy if shows_copy else "",
                tags=[words(f"card.{tag}") for tag in _tags(chapter, sitting)],
                notes=list(_notes(chapter, words, sitting)),
            )
        )
    in_every_row = set.intersection(*(set(row.tags) for row in rows))
    return [
        replace(row, marked=True) if row.notes or set(row.tags) - in_every_row else row
        for row in rows
    ]


def _tags(chapter: Chapter, sitting: Sitting) -> Iterator[str]:
    pairs, revenge = sitting.entrants, chapter.game.revenge_rounds
    if len(pairs) < 2:
        yield "sit_out" if pairs else "idle"
    if sitting.slot in chapter.movement.switches:
        yield "switch"
    if chapter.moves.rover in pairs:
        yield "rover"
    if len(pairs) == 2 and sitting.round in revenge and len(revenge) <= MOST_ROUNDS_SINGLED_OUT:
        yield "revenge"


def _notes(chapter: Chapter, words: Words, sitting: Sitting) -> Iterator[str]:
    round_ = sitting.round
    for pair in sitting.entrants:
        if round_ > 1 and chapter.movement.first_sitting(pair).round == round_:
            yield words("card.joins", pair=words.pair(pair), round=round_)
    if share := share_in_one_round(chapter, words, sitting):
        yield share
    # A forgotten skip is the worst slip of all, so it is in the list as well as on the edge.
    for direction in sitting.directions:
        seat = Seat(sitting.table, direction)
        if chapter.moves.skips_from(seat, round_):
            move = say_move(words, seat, chapter.moves.real[seat][round_])
            yield words("card.skip", who=words.direction(direction), instruction=move)
