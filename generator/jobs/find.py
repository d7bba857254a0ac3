"""Finding the one movement that a job is asked about."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from generator.catalogue.catalogue import Catalogue
from generator.catalogue.keys import Booklet, Entry, Settings
from generator.catalogue.request import SOURCES
from generator.catalogue.resolve import read_entry
from generator.catalogue.validation import from_keys
from generator.documents.binder import Binder
from generator.documents.briefing import Briefing
from generator.problems import Problem, refusal

PathLike = str | os.PathLike[str]
Keys = Mapping[str, object]

USUAL_CATALOGUE = "movements.yaml"
# These change how a binder's movement is printed, and not what it is.
_PRINTING_KEYS = ("documents", "large_print")


def find(movement: Keys, **settings: str | None) -> tuple[Binder, Briefing]:
    """`settings` that are not None overrule the catalogue's."""
    keys = {key: value for key, value in movement.items() if value is not None}
    asked = from_keys(Settings, settings)
    path = keys.pop("catalogue", None)
    if "id" not in keys or any(source in keys for source in SOURCES):
        if path:
            raise refusal("a catalogue is only for finding an `id`.", "Give `id` alone with it.")
        item, *others = read_entry(keys)
        if others:
            raise refusal("a range makes several movements.", "Give one size, or use a catalogue.")
        binder = Binder(Catalogue(asked, Booklet(), (item,)))
        return binder, binder.briefings[item.id]
    id_ = str(keys.pop("id"))
    if extra := [key for key in keys if key not in _PRINTING_KEYS]:
        raise refusal(f"`{extra[0]}` cannot change a catalogue's movement.", "Edit the catalogue.")
    from generator.catalogue.reader import read_catalogue

    catalogue = read_catalogue(Path(str(path or USUAL_CATALOGUE)))
    item = catalogue.item(id_)
    printing = from_keys(Entry, keys)
    item = replace(item, entry=item.entry.taking(printing, printing.given))
    catalogue = replace(
        catalogue,
        settings=catalogue.settings.taking(asked, asked.given),
        items=tuple(item if other.id == item.id else other for other in catalogue.items),
    )
    binder = Binder(catalogue, (item,))
    return binder, binder.briefings[item.id]


def warnings_of(binder: Binder, briefings: Iterable[Briefing]) -> tuple[Problem, ...]:
    """Each movement's warnings, but for those that its entry says are intended."""
    catalogue, found = binder.catalogue, []
    for briefing in briefings:
        item = briefing.item
        warnings = list(item.warnings)
        for caution in briefing.cautions:
            name = caution.kind.replace("_", "-")
            if name not in item.entry.intended:
                advice = f"If that is as you want it, add `intended: [{name}]` to the entry."
                cause = briefing.warning(caution)
                warnings.append(Problem(cause=cause, advice=advice if catalogue.path else ""))
        found += [
            catalogue.problem(item.place, f"{item.id}: {w.cause}", w.advice) for w in warnings
        ]
    return tuple(found)
