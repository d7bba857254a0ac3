"""The plan of the room in round 1: a box for each table and stand, and the arrows between them."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar

from generator.analysis.packs import Stand
from generator.analysis.patterns import usual
from generator.catalogue.chapter import Chapter
from generator.documents.record import record
from generator.documents.room_layout import DOWN_THE_PAGE, Place, RoomLayout
from generator.model.runs import run_text
from generator.model.seats import EW, Seat
from generator.wording.words import Words

T = TypeVar("T")
ArrowKind = Literal["boards", "pairs", "share"]
_MOST_RUNS_IN_A_BOX = 2


@record
class Box:
    lane: int
    position: float
    is_stand: bool
    name: str
    # A table's pairs, or the copy that a stand holds.
    detail: str
    boards: str


@record
class Arrow:
    """`start` and `end` count from 0 among the boxes of the drawing."""

    kind: ArrowKind
    start: int
    end: int


@record
class Drawing:
    """As much of the room as fits one page. `length` is in positions."""

    length: float
    boxes: list[Box]
    arrows: list[Arrow]


@record
class KeyEntry:
    kind: ArrowKind
    text: str


@record
class RoomPlan:
    heading: str
    # Whether the lanes run down the page, and not across it.
    down: bool
    lanes: list[int]
    drawings: list[Drawing]
    key: list[KeyEntry]
    # The usual moves that no arrow shows.
    notes: list[str]


class _Link(NamedTuple):
    kind: ArrowKind
    start: Place
    end: Place


def room_plan(chapter: Chapter, words: Words, layout: RoomLayout) -> RoomPlan:
    boards, pairs = _usual_passes(chapter), _usual_moves(chapter)
    drawn_boards = {a: b for a, b in boards.items() if layout.are_neighbours(a, b, layout.loop)}
    drawn_pairs = _drawn_moves(pairs, layout)
    links = [_Link("boards", start, end) for start, end in drawn_boards.items()]
    links += [_Link("pairs", start.table, end.table) for start, end in drawn_pairs.items()]
    for near, far in (group for group in layout.shares if len(group) == 2):
        if far in layout.beside or layout.are_neighbours(near, far, layout.loop):
            links.append(_Link("share", near, far))

    notes = []
    if undrawn_boards := {a: b for a, b in boards.items() if a not in drawn_boards}:
        notes.append(_boards_note(words, undrawn_boards))
    if undrawn_pairs := {a: b for a, b in pairs.items() if a not in drawn_pairs}:
        key = "plan.pairs_also" if drawn_pairs else "plan.pairs_only"
        notes.append(_pairs_note(chapter, words, key, undrawn_pairs))
    if _has_moves_without_a_pattern(chapter):
        notes.append(words("plan.by_card"))

    sheets = sorted(set(map(layout.sheet_of, layout.spots)))
    kinds = dict.fromkeys(link.kind for link in links)
    return RoomPlan(
        heading=words("plan.heading"),
        down=layout.runs_down_the_page,
        lanes=sorted({spot.lane for spot in layout.spots.values()}),
        drawings=[_drawing(chapter, words, layout, sheet, links) for sheet in sheets],
        key=[KeyEntry(kind, words(f"plan.{kind}")) for kind in kinds],
        notes=notes,
    )


def _usual_passes(chapter: Chapter) -> dict[Place, Place]:
    found: dict[Place, Place] = {}
    for table, passes in chapter.routes.passes.items():
        if (onward := usual(passes)) and onward.kind in ("table", "stand"):
            found[table] = onward.to
    return found | {stand.name: stand.feeds for stand in chapter.routes.stands if stand.feeds}


def _usual_moves(chapter: Chapter) -> dict[Seat, Seat]:
    return {
        seat: move.seat
        for seat, move in chapter.moves.usual.items()
        if move.seat and move.seat != seat and not move.rests
    }


def _drawn_moves(moves: dict[Seat, Seat], layout: RoomLayout) -> dict[Seat, Seat]:
    """East-West's moves to the next table, if they are most of the moves. A few would mislead."""
    next_door = {
        start: end
        for start, end in moves.items()
        if start.direction == end.direction == EW
        and layout.are_neighbours(start.table, end.table, layout.tables)
    }
    return next_door if 2 * len(next_door) > len(moves) else {}


def _has_moves_without_a_pattern(chapter: Chapter) -> bool:
    of_boards = any(passes and not usual(passes) for passes in chapter.routes.passes.values())
    return of_boards or len(chapter.moves.usual) < len(chapter.moves.plain)


def _drawing(
    chapter: Chapter, words: Words, layout: RoomLayout, sheet: int, links: list[_Link]
) -> Drawing:
    places = [place for place in layout.spots if layout.sheet_of(place) == sheet]
    boxes = [_box(chapter, words, layout, place) for place in places]
    arrows = [
        Arrow(link.kind, places.index(link.start), places.index(link.end))
        for link in links
        if link.start in places and link.end in places
    ]
    return Drawing(max(box.position for box in boxes) + 1, boxes, arrows)


def _box(chapter: Chapter, words: Words, layout: RoomLayout, place: Place) -> Box:
    lane, position = layout.spots[place]
    position -= layout.sheet_of(place) * DOWN_THE_PAGE
    is_narrow = layout.runs_down_the_page and layout.beside
    if isinstance(place, str):
        (stand,) = (stand for stand in chapter.routes.stands if stand.name == place)
        has_one_of_several = len(stand.copies) == 1 and chapter.game.copies > 1
        whose = (
            words("plan.copy", copy=min(stand.copies))
            if has_one_of_several and not is_narrow
            else ""
        )
        name = words("word.stand_short", name=place)
        return Box(lane, position, True, name, whose, _boards_on(chapter, words, stand))
    first, pack = chapter.game.at[1, place], chapter.routes.first_pack(place)
    key = "word.versus" if is_narrow else "word.seats"
    pairs = words(key, ns=words.number(first.ns), ew=words.number(first.ew))
    boards = chapter.movement.boards_text(pack.set) if pack else words("word.nobody")
    return Box(lane, position, False, str(place), pairs, boards)


def _boards_on(chapter: Chapter, words: Words, stand: Stand) -> str:
    sets = list(dict.fromkeys(pack.set for pack in stand.start))
    if len(sets) <= _MOST_RUNS_IN_A_BOX:
        return ", ".join(map(chapter.movement.boards_text, sets)) or words("word.nobody")
    runs = chapter.movement.board_runs(sets)
    return (
        ", ".join(map(run_text, runs))
        if len(runs) <= _MOST_RUNS_IN_A_BOX
        else words("plan.see_card")
    )


def _boards_note(words: Words, steps: Mapping[Place, Place]) -> str:
    def say(place: Place) -> str:
        if isinstance(place, str):
            return words("word.stand", name=place)
        return words("word.table", table=place)

    return words("plan.boards_also", paths=_paths(steps, say))


def _pairs_note(chapter: Chapter, words: Words, key: str, steps: Mapping[Seat, Seat]) -> str:
    def say(seat: Seat) -> str:
        return words("plan.seat", table=seat.table, direction=words.short(seat.direction))

    note = words(key, paths=_paths(steps, say))
    return f"{note} {words('plan.switches')}" if chapter.movement.switches else note


def _paths(steps: Mapping[T, T], say: Callable[[T], str]) -> str:
    """`a → b → c; d → e`: single steps joined end to end. A line breaks only before an arrow."""
    left, paths = dict(steps), []
    while left:
        beginnings = [start for start in left if start not in left.values()]
        path = [beginnings[0] if beginnings else next(iter(left))]
        while path[-1] in left:
            path.append(left.pop(path[-1]))
        paths.append(" →\xa0".join(say(step).replace(" ", "\xa0") for step in path))
    return "; ".join(paths)
