from collections import defaultdict

import pytest
from support import cards, keys, sampled
from support.evening import assert_evening
from support.proof import assert_plays_from_paper, printed

from generator import describe, list_families

# The first of each family is always run: a half table, with switches where it can have them.
SIZES = """\
howell: 5.5 rounds=9; 2; 3; 2.5; 4; 4 rounds=6; 5 rounds=8; 7; 16; 6.5 missing=3
howell: 9 rounds=13; 7.5 rounds=9; 4 switch=6,7
mitchell: 5.5 winners=1 missing=EW2; 2; 3; 7; 8; 7.5; 7.5 missing=NS1; 8 copies=2
mitchell: 9 rounds=7; 13 winners=1; 6 switch=1; 5 boards_per_round=1; 31; 40
skip-mitchell: 5.5 winners=1; 4; 8 rounds=8; 11.5 rounds=9; 8 switch=4,5; 6 rounds=2
web: 7.5 sets=6 winners=1; 10 sets=7; 4 sets=13; 2 sets=5; 12 sets=12
web: 20 sets=14 rounds=9
web-appendix: 8.5 sets=5 winners=1; 12 sets=8; 13 sets=9 copies=2; 40
web-rover-table: 6.5 sets=4 winners=1; 15 sets=12; 11 sets=7 winners=1; 10.5 sets=8 missing=NS3
web-hesitation: 7.5 sets=5; 9 sets=8; 11 sets=6; 14 sets=9
hesitation: 5.5; 3; 7; 8; 6.5 missing=9; 8 rounds=7
double-hesitation: 5.5; 5; 6; 11
double-weave: 7.5 winners=1; 4; 12; 8 rounds=6
blackpool: 3.5 winners=1; 2; 5; 10
bowman: 6.5 winners=1; 4; 10; 10.5 copies=1; 10 copies=3
appendix: 6.5 sets=5 winners=1; 16 sets=13 winners=1; 9 sets=5; 8.5 sets=7 missing=NS5
twin: 5.5 winners=1; 10; 6 copies=2; 9.5 missing=NS2
rover: 6.5 winners=1; 5.5; 9.5; 8.5 base=skip-mitchell; 7.5 rover=ew; 5.5 rounds=3
rover: 10.5 base=web rounds=8 rover=ew winners=1; 8.5 base=skip-mitchell rover=ew
barometer: 3.5 switch=7; 2; 6; 4 copies=2; 4 copies=1; 10 rounds=7
"""
EVENINGS = defaultdict(list)
for family, sizes in (line.split(": ") for line in SIZES.splitlines()):
    EVENINGS[family] += sizes.split("; ")


def test_every_family_has_an_evening():
    assert set(EVENINGS) == {family["name"] for family in list_families()}


@pytest.mark.parametrize(
    "movement",
    [
        case
        for family, sizes in EVENINGS.items()
        for case in sampled([f"{family} tables={size}" for size in sizes], every=4)
    ],
)
def test_the_cards_alone_give_the_schedule(movement, tmp_path):
    assert_plays_from_paper(keys(movement), tmp_path)


def test_american_cards_too(tmp_path):
    assert_plays_from_paper(keys("hesitation tables=6"), tmp_path, wording="acbl", paper="letter")


def test_a_full_movements_cards_serve_one_pair_fewer(tmp_path):
    """Nobody comes for the missing pair's seat; every other word is obeyed."""
    path = printed(keys("skip-mitchell tables=6"), "table-cards", tmp_path)
    tables, stands = cards.table_and_stand_cards(path)
    tables[6].start = tables[6].start.replace("NS 6, ", "")
    for row in tables[6].rows.values():
        row.cells["NS"], row.words = "–", f"Sit-out {row.words}"
    assert_evening(tables, stands, describe(keys("skip-mitchell tables=5.5")))


def _edges(table, old, new, *names):
    def spoil(tables, stands):
        for name in names:
            assert old in tables[table].edges[name]
            tables[table].edges[name] = tables[table].edges[name].replace(old, new)

    return spoil


def _row(table, round_):
    def spoil(tables, stands):
        assert tables[table].rows[round_].words
        tables[table].rows[round_].words = ""

    return spoil


def _stand_order(tables, stands):
    out = stands["A"].goes_out
    out[1], out[2] = out[2], out[1]


def _notices(table):
    return lambda tables, stands: setattr(tables[table], "notices", "")


@pytest.mark.parametrize(
    ("movement", "spoil"),
    [
        ("howell tables=4", _edges(2, "table 3", "table 4", "east", "west")),
        ("howell tables=4", _edges(2, "East–West", "North–South", "north", "south")),
        ("howell tables=4", _edges(2, "table 4", "table 3", "north")),
        ("howell tables=4", _edges(2, "to relay table A", "to table 1", "north")),
        ("howell tables=4", _stand_order),
        ("skip-mitchell tables=6", _row(2, 3)),
        ("mitchell tables=5 winners=1", _row(3, 5)),
        ("mitchell tables=4", _notices(4)),
        ("web tables=6 sets=5", _notices(5)),
    ],
    ids=[
        "table",
        "direction",
        "one edge",
        "past stand",
        "order",
        "skip",
        "switch",
        "share",
        "copy",
    ],
)
def test_one_wrong_instruction_spoils_the_evening(movement, spoil, tmp_path):
    tables, stands = cards.table_and_stand_cards(printed(keys(movement), "table-cards", tmp_path))
    described = describe(keys(movement))
    assert_evening(tables, stands, described)
    spoil(tables, stands)
    with pytest.raises(AssertionError):
        assert_evening(tables, stands, described)
