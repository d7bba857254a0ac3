"""What every printed page must keep to."""

import pytest

from support.paper import MM
from support.proof import cards

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def assert_tidy(pages, size):
    for number, page in enumerate(pages, 1):
        assert (page.width / MM, page.height / MM) == pytest.approx(PAPERS[size], abs=0.1)
        boxes = [(run.ink, run.text) for run in page.runs]
        for (left, bottom, right, top), what in [*boxes, *((s, "a line") for s in page.shapes)]:
            margin = min(left, bottom, page.width - right, page.height - top)
            assert margin >= 10 * MM, f"page {number}: {what} is in the margin"
        boxes.sort(key=lambda box: box[0][1])
        for i, (one, text) in enumerate(boxes):
            for other, other_text in boxes[i + 1 :]:
                if other[1] > one[3] - 0.3:
                    break
                across = min(one[2], other[2]) - max(one[0], other[0])
                assert across < 0.3, f"page {number}: “{text}” meets “{other_text}”"


def assert_no_smaller(pages, least):
    """The small print is the club's name, the id and the check code."""
    for page in pages:
        for run in page.runs:
            if "check code" not in run.text and run.start[1] > 15 * MM:
                assert run.size >= least, f"“{run.text}” is {run.size} pt"


def assert_rounds_are_legible(path, described):
    tables, _ = cards.table_and_stand_cards(path)
    assert len(tables) == described["tables"]
    for card in tables.values():
        assert len(card.rows) == described["rounds"]
        assert described["rounds"] > 13 or min(row.size for row in card.rows.values()) >= 18
