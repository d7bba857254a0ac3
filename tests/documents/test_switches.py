"""An arrow switch is announced where it was asked for, and nowhere else."""

import json
import re

import pytest
from support import NO_SWITCH, keys, paper, plays
from support.proof import GUIDES, assert_plays_from_paper, cards, printed

from generator import check, describe, show


def switches(movement):
    return {(slot["round"], slot["table"]) for slot in describe(movement)["switches"]}


def all_words(movement, folder):
    texts = [paper.text(printed(movement, document, folder)) for document in GUIDES]
    return " ".join([*texts, show(movement).text]).lower()


def test_the_edge_speaks_to_whoever_sits_there(tmp_path):
    path = printed(keys("howell tables=6 rounds=8"), "table-cards", tmp_path)
    card = cards.table_and_stand_cards(path)[0][2]
    assert (card.rows[2].cells["NS"], card.rows[3].cells["EW"]) == ("11", "11")
    assert card.edges["south"].moves[2].seat == (2, "EW")
    assert card.edges["east"].moves[2].seat == (6, "EW")


def test_a_pair_card_gives_the_direction_to_sit_in(tmp_path):
    path = printed(keys("mitchell tables=7 winners=1 switch=4"), "pair-cards", tmp_path)
    card = cards.pair_cards(cards.all_runs(path))["1"]
    assert [line[2] for line in card.lines] == ["NS", "NS", "NS", "EW*", "NS", "NS", "NS"]
    assert card.key == "* Arrow switch: sit the way shown."


@pytest.mark.parametrize("rounds", [(4, 5, 6, 7), (1,), (1, 2, 3, 4, 5, 6), (2, 7)], ids=str)
def test_the_rounds_announced_are_those_asked_for(rounds):
    text = show({"family": "mitchell", "tables": 7, "switch": rounds}).text
    assert tuple(map(int, re.findall(r"Arrow switch in round (\d)", text))) == rounds


SIZES = [
    f"{family} tables={tables} winners=1{switch}"
    for family, sizes in {
        "howell rounds=9": (5, 6, 7, 8),
        "howell": (3, 4, 5),
        "barometer": (3, 4),
        "mitchell": (5, 8, 13),
        "hesitation": (4, 7),
        "double-hesitation": (6,),
        "appendix": (7, 9),
        "web-hesitation": (9,),
        "web-rover-table": (15,),
        "rover": (7.5,),
    }.items()
    for tables in sizes
    for switch in ("", " switch=2,3,4")
]


@pytest.mark.parametrize("movement", SIZES)
def test_the_switches_are_just_what_differs_from_the_unswitched_movement(movement):
    plain = describe(keys(movement) | {"switch": "none"})
    turned = set(plays(describe(keys(movement)))) - set(plays(plain))
    assert plain["switches"] == []
    assert switches(keys(movement)) == {play[:2] for play in turned}


def test_no_switch_is_invented(tmp_path):
    assert "switch" not in all_words({"schedule": NO_SWITCH}, tmp_path)
    assert_plays_from_paper({"schedule": NO_SWITCH}, tmp_path)


@pytest.mark.parametrize("movement", ["mitchell tables=7 winners=1", "howell tables=6 rounds=9"])
def test_a_files_switches_are_found_unless_the_club_says_none(movement, catalogue, tmp_path):
    own = {"file": catalogue(show(keys(movement), "csv").text, "ours.csv")}
    assert switches(own) == switches(keys(movement)) != set()
    assert "switch" not in all_words(own | {"switch": "none"}, tmp_path)
    assert_plays_from_paper(own | {"switch": "none"}, tmp_path)


def test_switches_in_doubt_are_plain_seats_but_json_names_them(catalogue):
    movement = keys("mitchell tables=7 switch=4,5,6,7")
    assert switches({"file": catalogue(show(movement, "csv").text, "ours.csv")}) == set()
    assert switches({"file": catalogue(show(movement, "json").text, "x.json")}) == switches(
        movement
    )
    older = {key: value for key, value in describe(keys(SIZES[2])).items() if key != "switches"}
    assert switches({"file": catalogue(json.dumps(older), "x.json")}) == switches(keys(SIZES[2]))


@pytest.mark.parametrize("index", range(41))
def test_a_dutch_schedule_switches_only_where_a_stationary_pair_turns(index, corpus):
    path = sorted((corpus / "asc").glob("*.asc"))[index]
    described = describe({"file": path})
    rows = {(row["round"], row["table"]): row for row in described["schedule"]}
    for slot in described["switches"]:
        now, first = rows[slot["round"], slot["table"]], rows[1, slot["table"]]
        turned = {now["ns"]} & {first["ew"]} | {now["ew"]} & {first["ns"]}
        assert turned & set(described["stationary"])
    assert ("switch" in show({"file": path}).text) == bool(described["switches"])


def test_switch_yes_is_never_passed_over_in_silence(catalogue):
    """Release 1.0.0 read it as two winners, so the schedule stays, and a warning says so."""
    path = catalogue("movements: [{family: mitchell, tables: 7, switch: yes}]")
    (warning,) = check(path).warnings
    assert "`switch: yes` has no effect" in warning.cause
    assert "winners: 1" in warning.advice
    described = describe(keys("mitchell tables=7 switch=yes"))
    assert described["check_code"] == describe(keys("mitchell tables=7"))["check_code"]
    assert len(described["warnings"]) == 1
    assert describe(keys("mitchell tables=7 switch=yes winners=1"))["warnings"] == []
