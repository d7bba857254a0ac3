from itertools import product

import pytest
from support import keys, oracle, plays, sampled

from generator import describe

# Tables, rounds: the EBUScore library's Qf, and what a few seconds of annealing reached.
REDUCED = {
    (4, 6): (80.00, 80.00), (5, 7): (75.60, 84.94), (5, 8): (85.29, 85.29),
    (6, 8): (71.15, 92.50), (6, 9): (91.13, 91.13), (7, 9): (78.47, 86.73),
    (7, 11): (91.38, 92.24), (7, 12): (90.54, 91.96), (8, 11): (83.23, 90.85),
    (8, 12): (87.78, 92.58), (8, 13): (91.40, 92.63), (8, 14): (95.83, 95.83),
    (9, 11): (79.00, 86.71), (9, 12): (78.70, 93.99), (9, 13): (89.33, 92.43),
    (9, 14): (89.25, 91.81), (10, 12): (79.31, 86.80), (10, 13): (83.55, 90.58),
    (10, 14): (83.14, 93.17), (11, 13): (78.05, 86.63), (11, 14): (83.12, 89.46),
    (12, 14): (79.37, 87.11),
}  # fmt: skip
SWITCHED = [67.65, 79.75, 92.00, 91.38, 93.90, 90.03, 89.23, 89.58, 92.97, 94.27, 95.49]


def qf(described):
    """By the plain calculation, which the product's own figures must match."""
    figures = oracle.balance(plays(described))
    assert described["balance"] == pytest.approx(figures, abs=1e-5)
    return figures["qf"]


@pytest.mark.parametrize(
    ("tables", "switch", "sd"),
    [
        (7, "none", 3.4896), (7, "7", 1.0491), (7, "6,7", 3.3086),
        (9, "none", 4.4922), (9, "9", 1.1647), (9, "8,9", 2.8186),
        (13, "none", 6.4948), (13, "13", 2.7609), (13, "12,13", 1.7727),
    ],
)  # fmt: skip
def test_ross_moores_figures(tables, switch, sd):
    described = describe(keys(f"mitchell tables={tables} winners=1 switch={switch}"))
    assert described["balance"]["sd"] == pytest.approx(sd, abs=1e-4)


def test_john_mannings_total():
    from generator.events.pairs.balance import balance
    from generator.families.make import make
    from generator.families.recipe import Recipe

    assert balance(make(Recipe("mitchell", 14))).total == 294


def test_two_winners_have_no_balance():
    assert describe(keys("mitchell tables=7"))["balance"] is None


@pytest.mark.parametrize("tables", range(2, 17))
def test_complete_howells_meet_the_bound(tables):
    described = describe(keys(f"howell tables={tables}"))
    bound = 100 * tables * (tables - 1) / (tables * (tables - 1) + 4) if tables % 2 else 100
    assert qf(described) == pytest.approx(bound) or (tables == 14 and qf(described) > 98.6)
    assert oracle.shares(described) == (tables < 4)


@pytest.mark.parametrize(("size", "figures"), REDUCED.items())
def test_reduced_howells_match_the_library_and_the_search(size, figures):
    assert qf(describe(keys("howell tables={} rounds={}".format(*size)))) > max(figures) - 0.005


@pytest.mark.parametrize("tables", range(4, 17))
def test_reduced_howells_are_easy_to_run(tables):
    for rounds in range(tables + 1, 2 * tables - 1):
        described = describe(keys(f"howell tables={tables} rounds={rounds}"))
        plain = describe(keys(f"howell tables={tables} rounds={rounds} switch=none"))
        stationary = oracle.stationary(described)
        assert set(stationary) == {str(pair) for pair in range(rounds + 1, 2 * tables + 1)}
        switched = {play[1] for play in set(plays(described)) - set(plays(plain))}
        assert switched <= set(stationary.values())
        forced = (tables, rounds) in [(4, 6), (5, 8)] or (tables % 2 == 0 and rounds == tables + 1)
        assert oracle.shares(described) == forced


@pytest.mark.parametrize(
    "size", sampled([(4, 7), (3, 5), (5, 9), (6, 9), (7, 13), (8, 13), (9, 12)], 3)
)
def test_a_howells_missing_pair_is_the_fairest(size):
    tables, rounds = size
    order = keys(f"howell tables={tables - 0.5} rounds={rounds}")
    best = max(qf(describe(order | {"missing": pair})) for pair in range(1, 2 * tables + 1))
    assert qf(describe(order)) == pytest.approx(best)


def test_the_four_table_howell_stays_perfect_without_pair_8():
    half = describe(keys("howell tables=3.5"))
    assert (half["missing"], qf(half)) == ("8", 100)


@pytest.mark.parametrize(("tables", "figure"), list(enumerate(SWITCHED, 5)))
def test_automatic_switches_reach_the_figures(tables, figure):
    assert qf(describe(keys(f"mitchell tables={tables} winners=1"))) == pytest.approx(
        figure, abs=0.005
    )


@pytest.mark.parametrize(
    "movement", ["hesitation tables=7", "bowman tables=11", "rover tables=7.5"]
)
def test_automatic_switches_are_the_best_single_round_or_none(movement):
    order = keys(f"{movement} winners=1")
    choices = ["none", *range(2, describe(order)["rounds"] + 1)]
    assert qf(describe(order)) == max(qf(describe(order | {"switch": one})) for one in choices)


def test_a_hesitation_table_is_not_switched():
    plain, switched = (describe(keys(f"hesitation tables=7 switch={s}")) for s in ("none", 8))
    assert {play[1] for play in set(plays(switched)) - set(plays(plain))} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("tables", sampled([5, 3, 4, 6, 7, 8], 3))
def test_no_fixed_directions_beat_the_barometers(tables):
    described = describe(keys(f"barometer tables={tables}"))

    def turned(turns):
        return [
            (r, t, *((ew, ns) if turns[t - 1] else (ns, ew)), b)
            for r, t, ns, ew, b, _ in plays(described)
        ]

    best = max(oracle.balance(turned(turns))["qf"] for turns in product((0, 1), repeat=tables))
    assert qf(described) == pytest.approx(best)
