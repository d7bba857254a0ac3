"""First choices that a director would make, and the needs that shape them."""

import shlex

import pytest
from support import oracle, refused, run, sampled

from generator import describe, init, suggest


def first(pairs, **needs):
    row = suggest(pairs, **needs)[0]
    return f"{row['family']} {row['rounds']}x{row['boards_per_round']}"


def length(row):
    return row["rounds"] * row["boards_per_round"]


@pytest.mark.parametrize(
    ("pairs", "needs", "expected"),
    [
        (18, {}, "mitchell 9x3"),
        (18, {"boards": 24}, "mitchell 8x3"),
        (22, {"winners": 2}, "mitchell 9x3"),
        (6, {"boards": 27}, "howell 5x5"),
        (5, {"boards": 14}, "howell 5x3"),
        (5, {"boards": 25}, "howell 5x5"),
    ],
)
def test_first_choices(pairs, needs, expected):
    assert first(pairs, **needs) == expected


ENGLISH_CLUB = """howell 7x4; howell 9x3; howell 9x3; howell 13x2; hesitation 9x3; mitchell 9x3
skip-mitchell 9x3; double-hesitation 13x2; hesitation 13x2; mitchell 13x2"""


@pytest.mark.parametrize(
    ("tables", "listed"), list(enumerate(ENGLISH_CLUB.replace("\n", "; ").split("; "), 4))
)
def test_an_english_clubs_list_comes_first_at_its_own_length(tables, listed):
    assert first(2 * tables, boards="26-28") == listed


@pytest.mark.parametrize("pairs", sampled(range(4, 41), every=18))
@pytest.mark.parametrize("boards", [15, 21, 24, 27])
def test_no_first_choice_has_what_directors_avoid(pairs, boards):
    row = suggest(pairs, boards=boards)[0]
    assert oracle.repeats(row) == 0
    assert all(len(rounds) == 1 for rounds in row["sit_outs"].values())
    assert (
        row["boards_played"] + row["boards_per_round"] * (pairs % 2) >= 0.7 * row["boards_in_play"]
    )
    assert row["family"] == "howell" if pairs <= 10 else row["family"] != "howell" or pairs <= 16


@pytest.mark.parametrize("pairs", [5, 13, 20])
def test_a_range_of_boards_is_kept_to(pairs):
    for row in suggest(pairs, boards="21-24"):
        assert 21 <= length(row) <= 24
        assert not any("than you asked" in reason for reason in row["reasons"])


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"family": "mitchell", "tables": 7, "boards": "26-28"}, (7, 4)),
        ({"family": "mitchell", "tables": 7, "boards": "21 – 24"}, (7, 3)),
        ({"family": "mitchell", "tables": 13, "boards": [21, 24]}, (12, 2)),
        ({"shorthand": "8-1 2R 6-3 R 7-2 4-5", "boards": "20-22"}, (7, 3)),
    ],
)
def test_an_entry_takes_a_range_too(keys, expected):
    described = describe(keys)
    assert (described["rounds"], described["boards_per_round"]) == expected


def test_a_time_limit_is_filled_at_the_clubs_pace():
    for row in suggest(18, minutes=150, pace={"board": 7, "round": 2}):
        assert row["minutes"] == row["rounds"] * (2 + 7 * row["boards_per_round"])
        assert 150 - 6 * 7 < row["minutes"] <= 150
        assert describe(row["movement"])["minutes"] == row["minutes"]
    assert describe({"family": "howell", "tables": 4, "pace": "6,5"})["minutes"] == 7 * (3 + 26)


@pytest.mark.parametrize("rounds", [6, 10])
def test_a_number_of_rounds(rounds):
    assert {row["rounds"] for row in suggest(tables="9½", rounds=rounds)} == {rounds}


@pytest.mark.parametrize(
    ("pairs", "sections", "sizes"),
    [(46, 2, [24, 22]), (45, 2, [23, 22]), (47, 2, [24, 23]), (90, 3, [30, 30, 30])],
)
def test_a_large_field_is_split_into_sections_that_keep_in_step(pairs, sections, sizes):
    rows = suggest(pairs, sections=sections)
    for plan in {row["plan"] for row in rows}:
        own = [row for row in rows if row["plan"] == plan]
        assert [(row["section"], row["pairs"]) for row in own] == list(
            zip("ABC", sizes, strict=False)
        )
        assert len({(row["rounds"], row["boards_per_round"]) for row in own}) == 1
        assert all(f"--section {row['section']}" in row["command"] for row in own)


@pytest.mark.parametrize(
    ("needs", "said"),
    [
        ({"pairs": 8, "tables": 5}, "not one number"),
        ({"pairs": 8, "sections": 3}, "cannot play in 3 sections"),
        ({"pairs": 8, "boards": "28-26"}, "`boards` is `28-26`"),
        ({"pairs": 8, "pace": "slow"}, "`pace` has `slow` minutes for a board"),
        ({"pairs": 8, "minutes": 20}, "Relax --minutes"),
    ],
)
def test_bad_needs(needs, said):
    assert said in refused(suggest, **needs)


def test_the_command_has_only_the_quotes_that_cmd_knows(tmp_path):
    (tmp_path / "our club").mkdir()
    path = tmp_path / "our club" / "movements.yaml"
    path.write_text("movements: [{id: big night, family: howell, tables: 3}]", encoding="utf-8")
    command = suggest(6, catalogue=path)[0]["command"]
    assert "'" not in command
    assert command.endswith('-o "big night.pdf"')
    assert run(*shlex.split(command)[1:], cwd=tmp_path).returncode == 0
    assert (tmp_path / "big night.pdf").exists()


def test_a_scrambled_mitchell_is_a_mitchell_with_one_winner():
    scrambled = describe({"family": "Scrambled Mitchell", "tables": 7})
    assert scrambled == describe({"family": "mitchell", "tables": 7, "winners": 1})
    asked = {"family": "scrambled mitchell", "tables": 7, "winners": 2}
    assert "has one winner" in refused(describe, asked)


def test_init_for_members_who_cannot_move(tmp_path):
    (path,) = init(tmp_path, pairs="12-15", boards="26-28", stationary=5, paper="letter").files
    assert "paper: letter" in path.read_text(encoding="utf-8")
    for pairs in range(12, 16):
        row = suggest(pairs, catalogue=path)[0]
        assert row["in_catalogue"]
        assert len(oracle.stationary(row)) >= 5
