import pytest
from support import cards, keys, paper, sampled
from support.proof import printed

from generator import build, describe

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
AWKWARD = [
    "howell tables=15.5",
    "mitchell tables=30 winners=1",
    "web-rover-table tables=15 sets=13 winners=1",
    "rover tables=12.5 base=web rounds=12 rover=ew winners=1",
    "web-rover-table tables=35 sets=30 winners=1",
    "double-weave tables=12 winners=1",
    "howell tables=3",
    "howell tables=16 rounds=17",
    "barometer tables=16",
    "twin tables=14 winners=1",
    "appendix tables=36 sets=19",
    "bowman tables=14.5 winners=1 missing=EW3",
    "blackpool tables=11 winners=1 boards_per_round=9",
    "skip-mitchell tables=11.5 rounds=12 winners=1",
    "mitchell tables=40",
    "barometer tables=24",
]
EVERY_SIZE = [f"auto tables={tables}" for tables in range(2, 41)]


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


@pytest.mark.parametrize(
    "case",
    sampled([(m, size) for m in AWKWARD for size in ("letter", "a4")], every=12)
    + sampled([(m, size) for m in EVERY_SIZE for size in PAPERS], every=19),
)
def test_nothing_overlaps_strays_or_shrinks(case, tmp_path):
    movement, size = keys(case[0]), case[1]
    described = describe(movement)
    for document, least in (("schedule", 9), ("table-cards", 12), ("pair-cards", 12)):
        pages = paper.pages(printed(movement, document, tmp_path, paper=size))
        assert_tidy(pages, size)
        assert all(described["check_code"] in page.text for page in pages)
        if document != "table-cards" or described["rounds"] <= 31:
            assert_no_smaller(pages, least)
    tables, _ = cards.table_and_stand_cards(tmp_path / "table-cards.pdf")
    assert len(tables) == described["tables"]
    for card in tables.values():
        assert len(card.rows) == described["rounds"]
        assert described["rounds"] > 13 or min(row.size for row in card.rows.values()) >= 18


@pytest.mark.parametrize("movement", sampled(["howell tables=6 rounds=9", "howell tables=16"], 2))
def test_large_print(movement, tmp_path):
    pages = paper.pages(
        printed(keys(f"{movement} large_print=yes"), "pair-cards", tmp_path, paper="letter")
    )
    assert_tidy(pages, "letter")
    assert_no_smaller(pages, 18)


@pytest.mark.parametrize("size", sampled(["letter", "a4"], 2))
@pytest.mark.parametrize("name", sampled(["W" * 200, "The Long-Winded Bridge Society " * 6], 2))
def test_the_longest_names_and_notes_collide_with_nothing(name, size, catalogue, tmp_path):
    everything = "[schedule, table-cards, pair-cards, travellers, pickup-slips, score-cards]"
    path = catalogue(f"""
club: {name}
title: {name}
paper: {size}
booklet: {{include: {everything}}}
movements:
  - family: mitchell
    tables: 3
    boards_per_round: 2
    id: {"W" * 64}
    section: Upstairs
    title: {name}
    notes: {(name + " ") * 20}
    documents: {everything}
""")
    build(path, tmp_path / "out")
    assert_tidy(paper.pages(tmp_path / "out" / "booklet.pdf"), size)
