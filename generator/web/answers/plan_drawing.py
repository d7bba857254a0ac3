"""The plan of the room for a screen: the printed plan's boxes and arrows, running down a phone."""

from typing import NamedTuple

from generator.documents.record import record
from generator.documents.room_plan import Arrow, Box, Drawing, RoomPlan
from generator.wording.words import Words

# In sixteenths of the type size, so that the plan grows with the text.
_WIDTH, _HEIGHT, _PITCH = 134, 66, 96
_AISLE, _GAP, _MARGIN, _CLEARANCE = 50, 34, 2, 3
_FIRST_ARM = 1
# How far from a box's middle each kind of arrow runs, so that no two lie on one another.
_ASIDE = {"pairs": 0, "boards": 25, "share": 11}


class Point(NamedTuple):
    x: float
    y: float


@record
class DrawnBox:
    middle: Point
    is_stand: bool
    lines: list[str]


@record
class DrawnArrow:
    kind: str
    points: list[Point]


@record
class PlanDrawing:
    size: Point
    box_size: Point
    boxes: list[DrawnBox]
    arrows: list[DrawnArrow]


def plan_drawings(plan: RoomPlan, words: Words) -> list[PlanDrawing]:
    middles, right = {}, _MARGIN
    for lane in plan.lanes:
        middles[lane] = right + _WIDTH / 2
        right += _WIDTH + (_AISLE if lane == _FIRST_ARM else _GAP)
    # One arm alone keeps its aisle, since the pairs walk there.
    width = right if plan.lanes[-1] == _FIRST_ARM else right - _GAP + _MARGIN
    return [_drawing(drawing, middles, width, words) for drawing in plan.drawings]


def _drawing(drawing: Drawing, lanes: dict[int, float], width: float, words: Words) -> PlanDrawing:
    height = (drawing.length - 1) * _PITCH + _HEIGHT + 2 * _MARGIN
    boxes = [
        DrawnBox(
            Point(lanes[box.lane], round(_MARGIN + _HEIGHT / 2 + box.position * _PITCH)),
            box.is_stand,
            _lines(box, words),
        )
        for box in drawing.boxes
    ]
    arrows = [_arrow(arrow, drawing, boxes, height) for arrow in drawing.arrows]
    return PlanDrawing(Point(width, height), Point(_WIDTH, _HEIGHT), boxes, arrows)


def _lines(box: Box, words: Words) -> list[str]:
    name = box.name if box.is_stand else words("heading.table_number", table=box.name)
    is_one_run = box.boards[0].isdigit() and "," not in box.boards
    boards = words("movement.boards", boards=box.boards) if is_one_run else box.boards
    return [line for line in (name, box.detail, boards) if line]


def _arrow(arrow: Arrow, drawing: Drawing, boxes: list[DrawnBox], height: float) -> DrawnArrow:
    (x, y), (to_x, to_y) = boxes[arrow.start].middle, boxes[arrow.end].middle
    aside = _ASIDE[arrow.kind]
    if x != to_x:
        edge = (_WIDTH / 2 + _CLEARANCE) * (1 if to_x > x else -1)
        outward = aside if y > height / 2 else -aside
        ends = Point(x + edge, y + outward), Point(to_x - edge, to_y + outward)
        return DrawnArrow(arrow.kind, list(ends))
    way = 1 if to_y > y else -1
    if arrow.kind == "pairs":
        # Pairs walk in the aisle, past any stand.
        inward = 1 if drawing.boxes[arrow.start].lane == _FIRST_ARM else -1
        edge, aisle = (x + (_WIDTH / 2 + out) * inward for out in (_CLEARANCE, 20))
        y, to_y = y + 18 * way, to_y - 18 * way
        return DrawnArrow(
            "pairs", [Point(edge, y), Point(aisle, y), Point(aisle, to_y), Point(edge, to_y)]
        )
    x += 30 if arrow.kind == "share" else 0
    edge = (_HEIGHT / 2 + _CLEARANCE) * way
    return DrawnArrow(arrow.kind, [Point(x, y + edge), Point(x, to_y - edge)])
