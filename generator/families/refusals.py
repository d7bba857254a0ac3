"""Saying why a family has no such movement, and what would work."""

from collections.abc import Sequence

from generator import limits
from generator.families.family import Family
from generator.families.known import FAMILIES, ROVER
from generator.families.recipe import Recipe, size_text
from generator.problems import KeyRefused

_FAMILIES_OFFERED = 3
# Above this, a family in which most pairs move is offered last.
_SMALL_ROOM = 7


def rover_without_odd_pair(recipe: Recipe) -> KeyRefused:
    return KeyRefused(
        "tables",
        f"a rover is one pair more than full tables, and {recipe.pairs} pairs fill them.",
        f"For a rover on {recipe.tables} tables write `tables: {recipe.tables}.5`.",
    )


def no_such_size(recipe: Recipe, family: Family) -> KeyRefused:
    tables, size = (recipe.pairs + 1) // 2, size_text(recipe.pairs, "½")
    others = [f for f in FAMILIES.values() if f.set_counts(tables) and f is not ROVER]
    if tables > _SMALL_ROOM:
        others.sort(key=lambda other: other.most_pairs_move)
    if others:
        advice = f"For {size} tables try {_offered(others)}."
    else:
        advice = f"The families serve 2 to {limits.FAMILY_TABLES} tables."
        if tables > 2:
            advice += " Split a larger field into sections."
    needs, _, _ = family.sizes.partition(";")
    return KeyRefused("tables", f"{_a(family)} needs {needs}; not {size}.", advice)


def no_such_design(recipe: Recipe, family: Family, rounds: int, lengths: list[int]) -> KeyRefused:
    advice = f"Use one of those, or leave it out for the complete {max(lengths)}."
    if rounds < min(lengths):
        advice += " For fewer rounds try `family: mitchell`."
    return KeyRefused(
        "rounds" if recipe.rounds else "sets",
        f"{_a(family)} of {recipe.tables} tables has {_listed(lengths)} rounds, and as many sets; "
        f"not {recipe.sets or rounds}.",
        advice,
    )


def no_such_sets(recipe: Recipe, family: Family, sets: int, possible: list[int]) -> KeyRefused:
    winners = " and two winners" if recipe.winners == 2 and family.other_forms else ""
    advice = f"It can have {_listed(possible)}."
    if family.any_sets:
        advice += " With more `sets` than `rounds` it stops early."
    return KeyRefused(
        "sets" if recipe.sets else "rounds",
        f"{_a(family)} of {recipe.tables} tables{winners} cannot have {sets} sets of boards.",
        advice,
    )


def no_such_rounds(recipe: Recipe, family: Family, sets: int, most: int) -> KeyRefused:
    tables = (recipe.pairs + 1) // 2
    others = [
        other
        for other in FAMILIES.values()
        if other is not ROVER and recipe.rounds in other.set_counts(tables)
    ]
    if family.any_sets and recipe.sets and recipe.sets < (recipe.rounds or 0):
        advice = "Raise `sets`, or leave it out."
    elif others:
        advice = f"For {recipe.rounds} rounds try {_offered(others)}."
    else:
        advice = "Change `rounds`."
    return KeyRefused(
        "rounds",
        f"{_a(ROVER if recipe.has_rover else family)} of {recipe.tables} tables and {sets} sets "
        f"plays 2 to {most} rounds, not {recipe.rounds}.",
        advice,
    )


def _a(family: Family) -> str:
    """`a skip Mitchell`, or `an appendix`."""
    name = family.name.replace("-", " ")
    for proper in ("Howell", "Mitchell", "Bowman", "Blackpool"):
        name = name.replace(proper.lower(), proper)
    return f"an {name}" if name.startswith(tuple("aeiou")) else f"a {name}"


def _offered(families: Sequence[Family]) -> str:
    return " or ".join(f"`family: {family.name}`" for family in families[:_FAMILIES_OFFERED])


def _listed(numbers: list[int]) -> str:
    """`5 to 9`, or `5, 7 or 11`."""
    *others, last = numbers
    if len(others) > 1 and others == list(range(others[0], last)):
        return f"{others[0]} to {last}"
    return f"{', '.join(map(str, others))} or {last}" if others else str(last)
