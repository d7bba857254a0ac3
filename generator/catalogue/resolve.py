"""From a request to checked movements."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.catalogue.item import Item, default_id
from generator.catalogue.keys import Entry
from generator.catalogue.node import Node
from generator.catalogue.request import SOURCES, Request
from generator.catalogue.validation import from_keys
from generator.families.half_table import spare_pair
from generator.families.make import make
from generator.families.order import Order
from generator.families.table import FAMILIES
from generator.problems import BinderError, KeyRefused, Problem


def resolve(request: Request, problems: list[Problem]) -> list[Item]:
    """The request's movements. What is wrong with it goes to `problems`, with its place."""
    items = []
    try:
        jobs = list(_jobs(request))
    except BinderError as error:
        jobs = []
        problems += _placed(error, request)
    for job in jobs:
        try:
            items.append(_with_switch_checked(_with_code_checked(job()), request))
        except BinderError as error:
            problems += _placed(error, request)
    return [item for item in items if not _served_by_another(item, items)]


def read_entry(keys: Mapping[str, object]) -> list[Item]:
    """The movements that some keys describe, with no catalogue."""
    entry, problems = from_keys(Entry, keys), list[Problem]()
    items = resolve(Request(entry, entry.given, Node(), Path()), problems)
    if problems:
        raise BinderError(problems)
    return items


def _placed(error: BinderError, request: Request) -> Iterator[Problem]:
    keys = request.place.keys or {}
    key = error.key if isinstance(error, KeyRefused) else next(iter(request.own & set(SOURCES)), "")
    node = keys.get("pairs" if key == "tables" and "pairs" in keys else key, request.place)
    for problem in error.problems:
        if key in request.entry.given - request.own:
            problem = replace(problem, advice=f"{problem.advice} `{key}` comes from `defaults`.")
        if not problem.file:
            yield problem if problem.line else node.problem(problem.cause, problem.advice)
        elif node.line:
            # The line of the catalogue that names the file, then the place in the file.
            yield node.problem(str(replace(problem, advice="")), problem.advice)
        else:
            yield problem


def _jobs(request: Request) -> Iterator[Callable[[], Item]]:
    entry = request.entry
    sources = [key for key in SOURCES if getattr(entry, key)]
    if len(sources) > 1:
        cause = f"`{sources[0]}` and `{sources[1]}` each say what the movement is."
        raise KeyRefused(sources[1], cause, "Keep one of them.")
    if not sources:
        advice = "Give a `family`, such as `howell`, or your own `shorthand`, `schedule` or `file`."
        raise KeyRefused("family", "this does not say what the movement is.", advice)
    if entry.tables and entry.pairs and entry.tables != entry.pairs:
        raise KeyRefused("pairs", "`tables` and `pairs` give different sizes.", "Keep one of them.")
    if not entry.documents:
        raise KeyRefused("documents", "`documents` is empty.", "Name one, or leave the key out.")
    if not entry.family:
        from generator.catalogue.own import own_item

        yield partial(own_item, request)
        return
    sizes = entry.tables or entry.pairs
    if not sizes:
        raise KeyRefused("tables", "this movement has no size.", "Add `tables` or `pairs`.")
    request.refuse_own(("entry",), "picks a movement from a `file`")
    if entry.family != "rover":
        request.refuse_own(("base", "rover"), "is for `family: rover`")
    if all(pairs % 2 == 0 for pairs in sizes):
        half = f"For a half table write `tables: {(sizes[0] - 1) / 2}`."
        request.refuse_own(("missing",), "needs a half table", half)
    elif entry.family == "rover":
        request.refuse_own(("missing",), "does not go with a rover, who is the odd pair")
    if entry.id and len(sizes) > 1:
        advice = "Leave out `id`, or give each size an entry of its own."
        raise KeyRefused(
            "id", f"one `id` cannot name the {len(sizes)} movements of a range.", advice
        )
    if entry.family == "auto":
        from generator.catalogue.auto import automatic

        yield from (partial(automatic, request, pairs) for pairs in sizes)
    else:
        yield from (partial(_ordered, request, pairs) for pairs in sizes)


def _order(request: Request, pairs: int) -> Order:
    entry, own = request.entry, request.own
    order = Order(
        entry.family or "",
        pairs,
        rounds=entry.rounds,
        sets=entry.sets,
        boards_per_round=entry.boards_per_round,
        boards=entry.boards,
        copies=entry.copies,
        base=entry.base,
        rover=entry.rover.upper(),
        winners=entry.winners,
        switch=entry.switch_asked,
        missing=entry.missing,
        ew_add=entry.ew_add,
    )
    family = FAMILIES.get(entry.base if order.family == "rover" else order.family)
    if "sets" not in own and not (family and family.any_sets):
        order = replace(order, sets=None)
    if "winners" not in own and (
        not family or family.winners == 1 or ("switch" in own and isinstance(order.switch, tuple))
    ):
        order = replace(order, winners=None)
    if "switch" not in own and (order.winners == 2 or order.family.endswith("howell")):
        order = replace(order, switch="auto")
    return order


def _ordered(request: Request, pairs: int) -> Item:
    order = _order(request, pairs)
    movement = make(order)
    if movement.winners == 2 and order.ew_add is not None:
        request.refuse_own(("ew_add",), "is for one winner", "Add `winners: 1`, or leave it out.")
    if movement.family in ("howell", "barometer") and order.ew_add is not None:
        request.refuse_own(("ew_add",), "does not apply where pairs are numbered round a ring")
    id_ = request.entry.id or default_id(movement.family, movement, request.entry.section)
    return Item(id_, movement, request.entry, request.place)


def _served_by_another(item: Item, items: list[Item]) -> bool:
    """`auto` prints a full movement's cards once, where they are its choice for one fewer too."""
    movement = item.movement
    return bool(item.chosen and movement.missing) and any(
        other.movement == movement.full and spare_pair(other.movement) == movement.missing
        for other in items
    )


def _with_code_checked(item: Item) -> Item:
    wanted = item.entry.check_code
    if not wanted:
        return item
    found = item.card_code if "-" in wanted else item.movement.check_code
    if wanted != found:
        raise KeyRefused(
            "check_code",
            f"this schedule's check code is {found}, not {wanted}.",
            "It no longer matches the printed cards. Undo the change, or reprint them all.",
        )
    return item


def _with_switch_checked(item: Item, request: Request) -> Item:
    """`switch: yes` cannot imply one winner: catalogues that have it must keep their schedules."""
    movement = item.movement
    passed_over = "switch" not in request.own and (
        "winners" in request.own or movement.family == "own"
    )
    if item.entry.switch != "yes" or movement.switches or passed_over:
        return item
    if movement.winners == 2:
        cause = "`switch: yes` has no effect, because this movement has two winners."
        advice = "For arrow switches add `winners: 1`. That changes the cards."
    else:
        cause = "`switch: yes` has no effect, because no arrow switch was found to be fairer."
        advice = "Leave it out, or name the rounds to switch."
    return replace(item, warnings=(Problem(cause=cause, advice=advice),))
