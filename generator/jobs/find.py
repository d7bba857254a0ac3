"""Finding the one movement that a job is asked about."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.catalogue.catalogue import Catalogue
from generator.catalogue.chapter import Chapter
from generator.catalogue.keys import SOURCES, Booklet, Entry, Settings
from generator.catalogue.resolve import chapters_for
from generator.catalogue.validation import from_keys
from generator.documents.binder import Binder
from generator.documents.warnings import warning
from generator.events.checker import checked
from generator.families.half_table import missing_pair
from generator.problems import Problem, refusal

PathLike = str | os.PathLike[str]
Keys = Mapping[str, object]

USUAL_CATALOGUE = "movements.yaml"
# These change how a binder's movement is printed or who is absent, and not what it is.
_TONIGHTS_KEYS = ("documents", "large_print", "missing")


def find(movement: Keys, **settings: str | None) -> tuple[Binder, Chapter]:
    """The chapter, in a binder of its own. `settings` that are not None overrule a catalogue's."""
    keys = {key: value for key, value in movement.items() if value is not None}
    asked = from_keys(Settings, settings)
    path = keys.pop("catalogue", None)
    if "id" in keys and not any(source in keys for source in SOURCES):
        from generator.catalogue.reader import read_catalogue

        return in_catalogue(read_catalogue(Path(str(path or USUAL_CATALOGUE))), keys, asked)
    if path:
        raise refusal("a catalogue is only for finding an `id`.", "Give `id` alone with it.")
    chapter, *others = chapters_for(keys)
    if others:
        raise refusal("a range makes several movements.", "Give one size, or use a catalogue.")
    return Binder(Catalogue(asked, Booklet(), (chapter,))), chapter


def in_catalogue(catalogue: Catalogue, keys: Keys, asked: Settings) -> tuple[Binder, Chapter]:
    """The chapter with the `id` among the keys, changed by those that are for tonight."""
    changes = {key: value for key, value in keys.items() if key != "id"}
    if extra := [key for key in changes if key not in _TONIGHTS_KEYS]:
        raise refusal(f"`{extra[0]}` cannot change a catalogue's movement.", "Edit the catalogue.")
    listed, tonight = catalogue.chapter(str(keys["id"])), from_keys(Entry, changes)
    chapter = replace(listed, entry=listed.entry.taking(tonight, tonight.given))
    if tonight.missing:
        absent = missing_pair(chapter.movement, tonight.missing)
        chapter = chapter.played_as(checked(chapter.game.full.without(absent)))
    catalogue = replace(catalogue, settings=catalogue.settings.taking(asked, asked.given))
    return Binder(catalogue, (chapter,)), chapter


def warnings_of(binder: Binder) -> list[Problem]:
    """Each chapter's warnings, but for those that its entry says are intended."""
    catalogue, found = binder.catalogue, []
    for chapter in binder.chapters:
        own = list(chapter.warnings)
        for caution in chapter.cautions:
            if caution.kind not in chapter.entry.intended:
                advice = (
                    f"If that is as you want it, add `intended: [{caution.kind}]` to the entry."
                )
                cause = warning(caution, binder.words)
                own.append(Problem(cause=cause, advice=advice if catalogue.path else ""))
        place = chapter.entry.place
        found += [catalogue.problem(place, f"{chapter.id}: {w.cause}", w.advice) for w in own]
    return found
