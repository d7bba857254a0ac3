"""Which of a binder's movements to play, for each number of pairs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from generator.advice.needs import Needs
from generator.advice.ranking import cost
from generator.catalogue.item import Item
from generator.families.half_table import last_mover, serves_one_fewer, spare_pair
from generator.movement.facts import Facts


class Choice(NamedTuple):
    """`facts` are of the movement as played, which may be the item's with a pair left out."""

    item: Item
    facts: Facts


def fields(item: Item) -> list[int]:
    pairs = len(item.movement.pairs)
    return [pairs - 1, pairs] if serves_one_fewer(item.movement) else [pairs]


def choices_for(items: Iterable[Item], needs: Needs) -> list[Choice]:
    """The club's preferred first, then as `suggest` would rank them."""
    found = []
    for item in items:
        if len(item.movement.pairs) == needs.pairs:
            found.append(Choice(item, item.facts))
        elif needs.pairs in fields(item):
            missing, stationary = spare_pair(item.movement), item.facts.stationary
            if missing in stationary and needs.stationary == len(stationary):
                missing = last_mover(item.facts) or missing
            half = replace(item.movement, missing=missing)
            found.append(Choice(item, Facts(half)))

    def rank(choice: Choice) -> tuple[bool, bool, float, bool]:
        entry, borrowed = choice.item.entry, choice.facts is not choice.item.facts
        # What `auto` chose for this very size beats a neighbour's cards.
        wanted = entry.preferred or bool(choice.item.chosen)
        its_needs = replace(
            needs, boards=needs.boards or entry.boards, copies=needs.copies or entry.copies
        )
        return not entry.preferred, borrowed or not wanted, cost(its_needs, choice.facts), borrowed

    distinct: dict[tuple[object, ...], Choice] = {}
    for choice in sorted(found, key=rank):
        movement = choice.facts.movement
        same = movement.check_code, movement.missing, movement.copies, choice.item.entry.section
        distinct.setdefault(same, choice)
    return list(distinct.values())


def chooser(items: Iterable[Item], boards: int | None) -> dict[int, list[Choice]]:
    serving = defaultdict(list)
    for item in items:
        for pairs in fields(item):
            serving[pairs].append(item)
    return {pairs: choices_for(serving[pairs], Needs(pairs, boards)) for pairs in sorted(serving)}


def gaps(items: Iterable[Item]) -> list[int]:
    """The numbers of pairs, between the least and the most served, that nothing serves."""
    served = {pairs for item in items for pairs in fields(item)}
    return [pairs for pairs in range(min(served), max(served)) if pairs not in served]
