"""Settling an order's exact family, sets and rounds, or saying why there is no such movement."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator import limits
from generator.families.order import USUAL_BOARDS, Order, size_text
from generator.families.table import (
    FAMILIES,
    REDUCED_HOWELL,
    ROVER_LEAST_TABLES,
    ROVER_MOST_ROUNDS,
    Family,
)
from generator.problems import KeyRefused

# An evening this close to the boards asked for is left at the family's full length.
_NEAR_ENOUGH = 3


class Shape(NamedTuple):
    """For a rover, `family` is its base."""

    family: str
    sets: int
    rounds: int


def web_form(tables: int, sets: int, winners: int | None) -> Family | None:
    """The form that `family: web` takes at this size."""
    forms = ["web", "web-appendix", "web-rover-table", "web-hesitation"]
    if winners == 1:
        forms[2:] = reversed(forms[2:])
    return next((FAMILIES[form] for form in forms if FAMILIES[form].fits(tables, sets)), None)


def settle(order: Order) -> Shape:
    family = _base_family(order)
    forms = _forms(family, order)
    if not forms:
        raise _no_such_size(order, family)
    if family.name == "howell":
        rounds = _howell_rounds(order, list(forms))
        return Shape("howell", rounds, rounds)
    sets = _sets(order, family, forms)
    rounds = _rounds(order, family, sets)
    if family.name == "mitchell" and rounds < sets and FAMILIES["skip-mitchell"].fits(sets, sets):
        # Stopped early, the shared set would be played far more often than the rest.
        return Shape("skip-mitchell", sets, rounds)
    return Shape(forms[sets].name, sets, rounds)


def _base_family(order: Order) -> Family:
    if order.family != "rover":
        return FAMILIES["howell" if order.family == REDUCED_HOWELL else order.family]
    if order.pairs % 2 == 0:
        raise KeyRefused(
            "tables",
            f"a rover is one pair more than full tables, and {order.pairs} pairs fill them.",
            f"For a rover on {order.tables} tables write `tables: {order.tables}.5`.",
        )
    if order.tables < ROVER_LEAST_TABLES:
        raise _no_such_size(order, FAMILIES["rover"])
    return FAMILIES[order.base]


def _forms(family: Family, order: Order) -> dict[int, Family]:
    """The numbers of sets that there is a movement for, and the family of each."""
    if family.name != "web":
        return dict.fromkeys(family.set_counts(order.tables), family)
    if not 2 <= order.tables <= limits.FAMILY_TABLES:
        return {}
    sets = range(2, limits.ROUNDS + 1)
    forms = {s: form for s in sets if (form := web_form(order.tables, s, order.wanted_winners))}
    if order.family == "rover":
        # With more sets than tables, the rover would run out of pairs to displace.
        most = order.sets or order.tables
        return {s: f for s, f in forms.items() if s <= most and f.name in ("web", "web-appendix")}
    return {s: form for s, form in forms.items() if form.winners >= (order.winners or 1)}


def _miss(order: Order, rounds: int) -> int:
    return abs(rounds * order.boards_each_round(rounds) - (order.boards or USUAL_BOARDS))


def _best_fit(order: Order, counts: Sequence[int]) -> int:
    """A few long rounds can hit any target exactly, so rounds stay about as short as in full."""
    longest = max(3, order.boards_each_round(max(counts)) + 1)
    brisk = [rounds for rounds in counts if order.boards_each_round(rounds) <= longest]
    return min(brisk, key=lambda r: (_miss(order, r), r * order.boards_each_round(r), -r))


def _howell_rounds(order: Order, counts: list[int]) -> int:
    rounds = order.rounds or order.sets
    if rounds is None:
        if order.family == REDUCED_HOWELL and len(counts) > 1:
            return _best_fit(order, counts[:-1])
        too_far = order.boards and _miss(order, counts[-1]) > _NEAR_ENOUGH
        return _best_fit(order, counts) if too_far else counts[-1]
    if rounds not in counts or order.sets not in (None, rounds):
        shorter = " For fewer rounds try `family: mitchell`." if rounds < counts[0] else ""
        raise KeyRefused(
            "rounds" if order.rounds else "sets",
            f"a Howell of {order.tables} tables has {_listed(counts)} rounds, and as many sets; "
            f"not {order.sets or rounds}.",
            f"Use one of those, or leave it out for the complete {counts[-1]}.{shorter}",
        )
    return rounds


def _sets(order: Order, family: Family, forms: dict[int, Family]) -> int:
    sets = order.sets
    if not family.any_sets:
        sets = sets or next(iter(forms))
    elif not sets and order.rounds:
        # An appendix has few sizes, so the next one up is stopped early.
        enough = [s for s in forms if s >= order.rounds and family.name == "appendix"]
        sets = min(enough, default=order.rounds)
    if sets is None:

        def drawbacks(s: int) -> tuple[int, ...]:
            each, miss = order.boards_each_round(s), _miss(order, s)
            repeats, one_winner = s >= order.tables, forms[s].winners < family.winners
            return max(miss, _NEAR_ENOUGH), each > 4, repeats, one_winner, miss, s * each, -s

        return min(forms, key=drawbacks)
    if sets not in forms:
        winners = " and two winners" if order.winners == 2 and family.name == "web" else ""
        stop = " With more `sets` than `rounds` it stops early." if family.any_sets else ""
        raise KeyRefused(
            "sets" if order.sets else "rounds",
            f"{_a(family)} of {order.tables} tables{winners} cannot have {sets} sets of boards.",
            f"It can have {_listed(forms)}.{stop}",
        )
    return sets


def _rounds(order: Order, family: Family, sets: int) -> int:
    rover = order.family == "rover"
    most = min(sets, ROVER_MOST_ROUNDS) if rover else sets
    if order.rounds is None:
        full = sets - (family.name == "skip-mitchell")
        if full > most or (order.boards and _miss(order, full) > _NEAR_ENOUGH):
            return _best_fit(order, range(2, min(full, most) + 1))
        return full
    if not 2 <= order.rounds <= most:
        longer = [
            f.name
            for f in FAMILIES.values()
            if f.name != "rover" and order.rounds in f.set_counts((order.pairs + 1) // 2)
        ]
        advice = (
            f"For {order.rounds} rounds try {_families(longer)}." if longer else "Change `rounds`."
        )
        if order.sets and order.sets < order.rounds and family.any_sets:
            advice = "Raise `sets`, or leave it out."
        what = "a rover" if rover else _a(family)
        raise KeyRefused(
            "rounds",
            f"{what} of {order.tables} tables and {sets} sets plays 2 to {most} rounds, "
            f"not {order.rounds}.",
            advice,
        )
    return order.rounds


def _no_such_size(order: Order, family: Family) -> KeyRefused:
    tables, size = (order.pairs + 1) // 2, size_text(order.pairs, "½")
    others = [f.name for f in FAMILIES.values() if f.set_counts(tables) and f.name != "rover"]
    if tables > 7:
        others.sort(key=lambda name: name == "howell")
    advice = f"For {size} tables try {_families(others)}."
    if not others:
        advice = f"The families serve 2 to {limits.FAMILY_TABLES} tables."
        advice += " Split a larger field into sections." if tables > 2 else ""
    return KeyRefused(
        "tables", f"{_a(family)} needs {family.sizes.split(';')[0]}; not {size}.", advice
    )


def _a(family: Family) -> str:
    name = family.name.replace("-", " ")
    for proper in ("Howell", "Mitchell", "Bowman", "Blackpool"):
        name = name.replace(proper.lower(), proper)
    return f"an {name}" if name[0] == "a" else f"a {name}"


def _families(names: Sequence[str]) -> str:
    return " or ".join(f"`family: {name}`" for name in names[:3])


def _listed(numbers: Iterable[int]) -> str:
    *others, last = numbers
    if len(others) > 1 and others == list(range(others[0], last)):
        return f"{others[0]} to {last}"
    return f"{', '.join(map(str, others))} or {last}" if others else str(last)
