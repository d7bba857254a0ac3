import pytest
from support import FOUR_TABLE_HOWELL, keys, oracle, plays, refused

from generator import describe, improve


def meetings(described):
    return [(r, t, {ns, ew}, boards) for r, t, ns, ew, boards, _ in plays(described)]


@pytest.mark.parametrize("ending", ["json", "csv", "asc", "txt"])
def test_it_finds_switches_and_changes_nothing_else(ending, tmp_path):
    movement, path = keys("mitchell tables=5 winners=1 switch=none"), tmp_path / f"fairer.{ending}"
    report = improve(movement, path)
    before, after = describe(movement), describe({"file": path})
    assert meetings(after) == meetings(before)
    figures = [oracle.balance(plays(one))["qf"] for one in (before, after)]
    # The best that switching whole rounds can do.
    assert figures[0] < 67.65 < figures[1] + 0.005
    assert f"Before: Qf {figures[0]:.2f}" in report.text
    assert f"After:  Qf {figures[1]:.2f}" in report.text


def test_a_seed_repeats_and_progress_is_shown(tmp_path):
    movement, steps = keys("howell tables=5.5 rounds=8 switch=none"), []
    for folder in "ab":
        improve(
            movement, tmp_path / folder / "x.json", seed=7, progress=lambda *s: steps.append(s[:2])
        )
    assert (tmp_path / "a/x.json").read_bytes() == (tmp_path / "b/x.json").read_bytes()
    assert steps == [(step, 8) for step in range(1, 9)] * 2
    after = describe({"file": tmp_path / "a/x.json"})
    turned = {play[1] for play in set(plays(after)) - set(plays(describe(movement)))}
    assert turned
    assert turned <= set(oracle.stationary(after).values())


def test_a_perfect_movement_is_left_alone_and_its_file_is_safe(catalogue, tmp_path):
    own = catalogue(FOUR_TABLE_HOWELL, "ours.txt")
    assert "No fairer switches" in improve({"file": own}, tmp_path / "x.json").text
    assert plays(describe({"file": tmp_path / "x.json"})) == plays(describe({"file": own}))
    assert "own file" in refused(improve, {"file": own}, own)


def test_two_winners_become_one(tmp_path):
    assert "one field" in improve(keys("mitchell tables=3"), tmp_path / "x.json").text
    assert describe({"file": tmp_path / "x.json"})["winners"] == 1
