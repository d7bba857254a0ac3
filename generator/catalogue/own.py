"""A club's own movement: shorthand, a typed grid, or a file."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.catalogue.item import Item, default_id
from generator.catalogue.request import Request
from generator.families.half_table import missing_pair, spare_pair
from generator.families.order import boards_each_round
from generator.formats import grid, shorthand
from generator.formats.draft import Draft, FileEntry, assemble, check_numbers
from generator.formats.table import entries_of
from generator.movement.checker import checked
from generator.movement.copies import assume_copies, with_copies
from generator.movement.model import Movement
from generator.problems import BinderError, KeyRefused, did_you_mean, in_file, quoted
from generator.reading.numbers import as_whole
from generator.reading.text import tidy


def own_item(request: Request) -> Item:
    entry = request.entry
    request.refuse_own(("sets", "base", "rover", "ew_add"), "does not apply to your own movement")
    advice = "`bridge-binder improve` adds arrow switches, and writes a new movement file."
    if entry.switch != "none":
        request.refuse_own(("switch",), "cannot change your own movement", advice)
    if not (path := entry.file_in(request.folder)):
        request.refuse_own(("entry",), "picks a movement from a `file`")
        return _item(request, FileEntry("", None, lambda: _typed(request)), "own")
    entries = entries_of(path)
    number = _chosen(entries, entry.entry)
    stem = "-".join(re.findall(r"[^\W_]+", path.stem.lower()))[:30].rstrip("-") or "own"
    return file_item(
        request, path, entries[number - 1], f"{stem}-{number}" if entries[1:] else stem
    )


def file_item(request: Request, path: object, found: FileEntry, stem: str) -> Item:
    try:
        return _item(request, found, stem)
    except KeyRefused:
        raise
    except BinderError as error:
        with in_file(path):
            raise BinderError(
                replace(p, line=p.line or found.line) for p in error.problems
            ) from None


def _typed(request: Request) -> Draft:
    if request.entry.shorthand:
        return shorthand.read(request.entry.shorthand)
    try:
        draft = grid.read(tidy(request.entry.schedule or ""))
    except BinderError as error:
        key = (request.place.keys or {}).get("schedule", request.place)
        # Without a `|` after the key, YAML runs the lines together.
        folded = "\n" not in (request.entry.schedule or "")
        raise BinderError(
            replace(
                problem,
                line=key.line and key.line + (0 if folded else problem.line or 0),
                advice="Write `schedule: |`, then a round on each line."
                if folded
                else problem.advice,
            )
            for problem in error.problems
        ) from None
    return replace(draft, rows=[row._replace(line=None) for row in draft.rows])


def _chosen(entries: Sequence[FileEntry], wanted: str | None) -> int:
    listing = "`bridge-binder check FILE` lists them."
    if wanted is None:
        if len(entries) > 1:
            cause = f"this file holds {len(entries)} movements."
            raise KeyRefused(
                "file", cause, f"Choose one with `entry`, by number or name. {listing}"
            )
        return 1
    if (number := as_whole(wanted)) is not None:
        if not 1 <= number <= len(entries):
            cause = f"there is no entry {number}: the file holds {len(entries)}."
            raise KeyRefused("entry", cause, f"They count from 1. {listing}")
        return number
    name = " ".join(wanted.split()).casefold()
    numbers = [i for i, found in enumerate(entries, 1) if found.name.casefold() == name]
    numbers = numbers or [
        i for i, one in enumerate(entries, 1) if f"[{name}]" in one.name.casefold()
    ]
    if len(numbers) > 1:
        cause = f"{len(numbers)} entries are called {quoted(wanted)}."
        raise KeyRefused("entry", cause, f"Give the number: {', '.join(map(str, numbers))}.")
    if not numbers:
        guess = did_you_mean(wanted, (found.name for found in entries))
        advice = guess if guess.startswith("Did") else listing
        raise KeyRefused("entry", f"no entry is called {quoted(wanted)}.", advice)
    return numbers[0]


def _item(request: Request, found: FileEntry, stem: str) -> Item:
    entry, draft = request.entry, found.read()
    if "winners" in request.own and entry.winners == 2:
        draft = _two_winners(draft)
    movement = assemble(
        draft, lambda r: entry.boards_per_round or boards_each_round(r, entry.boards)
    )
    if "winners" in request.own and entry.winners != movement.winners:
        advice = "`bridge-binder improve` makes a one-winner movement file from it."
        raise KeyRefused("winners", "this movement has two winners.", advice)
    movement = _field(request, _length(request, checked(movement)))
    if entry.switch == "none":
        movement = replace(movement, switches=frozenset())
    if entry.copies:
        movement = with_copies(movement, entry.copies, share_anyhow=True)
    id_ = entry.id or default_id(stem, movement, entry.section)
    return Item(id_, checked(movement), entry, request.place, name=found.name[:200])


def _two_winners(draft: Draft) -> Draft:
    playing = [row for row in draft.rows if row.set or row.boards]
    plain = assemble(draft, lambda _: 1)
    both = {row.ns for row in playing} & {row.ew for row in playing} - {None}
    if plain.winners == 1 and both:
        cause = "pairs sit both ways in this movement, so it has one winner."
        raise KeyRefused("winners", cause, "Leave out `winners`.")
    missing = draft.missing
    if missing and not missing.field:
        missing = missing._replace(field="NS" if any(r.ns == missing for r in playing) else "EW")
    return replace(draft, winners=2, missing=missing)


def _length(request: Request, movement: Movement) -> Movement:
    entry = request.entry
    if "rounds" in request.own and entry.rounds:
        if entry.rounds > movement.rounds:
            cause = f"this movement has {movement.rounds} rounds, not {entry.rounds}."
            raise KeyRefused("rounds", cause, "`rounds` can only stop it early.")
        movement = movement.stopped_after(entry.rounds)
        movement = assume_copies(movement) if movement.copies_assumed else movement
    if request.own & {"boards", "boards_per_round"}:
        each = entry.boards_per_round or boards_each_round(movement.rounds, entry.boards)
        if each != movement.boards_per_round:
            if movement.spans:
                why = "would lose this movement's own board numbers"
                request.refuse_own(("boards_per_round", "boards"), why)
            movement = replace(movement, boards_per_round=each)
    check_numbers(movement)
    return movement


def _field(request: Request, movement: Movement) -> Movement:
    """`missing`, or a size one pair short, makes a half table of it."""
    entry = request.entry
    if "missing" in request.own and entry.missing:
        movement = replace(movement, missing=missing_pair(movement, entry.missing))
    for key in request.own & {"tables", "pairs"}:
        sizes, count = entry.tables or entry.pairs, len(movement.pairs)
        if sizes == (count - 1,) and not movement.missing and count % 2 == 0:
            movement = replace(movement, missing=spare_pair(movement))
        elif sizes == (count + 1,) and movement.missing and "missing" not in request.own:
            movement = movement.full
        elif sizes != (count,) and sizes != (2 * len(movement.tables),):
            raise KeyRefused(key, f"this movement is for {count} pairs.", f"Leave out `{key}`.")
    return movement
