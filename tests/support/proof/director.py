"""The director's pages, in their sections; and the plan of the room, as it is drawn."""

import re
from dataclasses import dataclass
from math import dist, hypot

from support import paper
from support.proof.words import STAND

_HEADING_SIZE = 12.5
_TEXT_SIZE = 10.5
_POINTS_OF_A_HEAD = 5
PLAN = "The room in round 1"


@dataclass
class Box:
    """A table or a stand in the plan. `outline` is left, bottom, right and top."""

    middle: str
    boards: str
    outline: tuple
    page: paper.Page

    def distance(self, point):
        left, bottom, right, top = self.outline
        x, y = point
        return hypot(max(left - x, 0, x - right), max(bottom - y, 0, y - top))


class DirectorsPages:
    def __init__(self, path):
        self.pages = paper.pages(path)
        self.sections = {"top": []}
        section = self.sections["top"]
        for page in self.pages:
            for run in page.body:
                if run.size != _HEADING_SIZE or not run.bold:
                    section.append(run)
                elif run.text != "program":
                    section = self.sections[run.text.removesuffix(" program")] = []
        self.boxes = dict(self._boxes())
        self.arrows = list(self._arrows())

    def text(self, heading):
        return paper.joined(self.sections.get(heading, ()))

    def labelled(self, heading):
        """A section whose lines each have a bold label: every label, and the words after it."""
        rows = []
        for run in self.sections[heading]:
            if run.bold:
                rows.append((run.text, []))
            else:
                rows[-1][1].append(run)
        return [(label, paper.joined(runs)) for label, runs in rows]

    @property
    def plan_notes(self):
        return paper.joined(run for run in self.sections[PLAN] if run.size == _TEXT_SIZE)

    def _boxes(self):
        groups = []
        for run in self.sections[PLAN]:
            if run.size > 9 and run.bold:
                groups.append([run])
            elif run.size == 9:
                groups[-1].append(run)
        assert len({name.text for name, *_ in groups}) == len(groups), "two boxes have one name"
        for name, *others in groups:
            page = next(p for p in self.pages if any(run is name for run in p.runs))
            x, y = name.start
            around = (s for s in page.shapes if s[0] <= x <= s[2] and s[1] <= y <= s[3])
            stand = re.fullmatch(f"{STAND} ([A-Z])", name.text)
            middle = paper.joined(run for run in others if not run.bold)
            boards = paper.joined(run for run in others if run.bold)
            yield stand[1] if stand else int(name.text), Box(middle, boards, next(around), page)

    def _arrows(self):
        """Each arrow's kind, and the boxes that are nearest to its tail and to its head."""
        for page in self.pages:
            boxes = {place: box for place, box in self.boxes.items() if box.page is page}
            if not boxes:
                continue
            tips = [s.points[0] for s in page.strokes if len(s.points) == _POINTS_OF_A_HEAD]
            lowest = min(box.outline[1] for box in boxes.values()) - 3 * paper.MM
            for stroke in page.strokes:
                if len(stroke.points) != 2 or stroke.points[0][1] < lowest:
                    continue
                heads = [any(dist(end, tip) < 0.1 for tip in tips) for end in stroke.points]
                if heads[1]:
                    # Boards that go there and back have two lines, where a share has one.
                    back = (s.points[::-1] for s in page.strokes if len(s.points) == 2)
                    twice = any(sum(map(dist, other, stroke.points)) < 0.1 for other in back)
                    kind = "pairs" if stroke.dashed else "boards"
                    kind = "share" if heads[0] and not twice else kind
                    ends = (min(boxes, key=lambda p: boxes[p].distance(e)) for e in stroke.points)
                    yield kind, *ends

    def grid(self):
        """The full schedule: the words of each cell, by round and table."""
        cells, tables = {}, []
        for first, *others in paper.lines([r for r in self.sections["Schedule"] if r.size == 9.5]):
            if first.text == "Round":
                tables = [int(run.text.removeprefix("Table ")) for run in others]
                continue
            texts = []
            for run in others:
                texts += [run.text] if run.bold else [f"{texts.pop()} {run.text}"]
            for table, text in zip(tables, texts, strict=True):
                assert cells.setdefault((int(first.text), table), text) is text, "a cell is twice"
        return cells
