"""`family: auto`: the top suggestion for a size."""

from dataclasses import replace

from generator.advice.needs import Needs
from generator.advice.reasons import nothing_fits
from generator.advice.suggest import FEWEST_PAIRS, MOST_PAIRS, ranked
from generator.catalogue.item import Item, default_id
from generator.catalogue.request import Request
from generator.families.make import make
from generator.problems import KeyRefused


def automatic(request: Request, pairs: int) -> Item:
    entry = request.entry
    request.refuse_own(("sets", "missing"), "cannot be known before `auto` has chosen")
    if not FEWEST_PAIRS <= pairs <= MOST_PAIRS:
        cause = f"`auto` serves {FEWEST_PAIRS} to {MOST_PAIRS} pairs, not {pairs}."
        raise KeyRefused("tables", cause, "Split a larger field into sections.")
    needs = Needs(
        pairs,
        boards=entry.boards,
        winners=entry.winners,
        copies=entry.copies,
        rounds=entry.rounds,
        boards_per_round=entry.boards_per_round,
    )
    if not (best := ranked(needs, 1)):
        raise nothing_fits(needs)
    order, movement = best[0].order, best[0].facts.movement
    takes_default = movement.winners == 1 and order.family != "howell"
    if takes_default or "switch" in request.own:
        movement = make(replace(order, switch=entry.switch_asked, ew_add=entry.ew_add))
    id_ = entry.id or default_id(movement.family, movement, entry.section)
    return Item(id_, movement, entry, request.place, chosen=order)
