"""The movement that a question asks for: a family's, a binder's, or the user's own."""

from pathlib import Path
from typing import NamedTuple

from generator.catalogue.catalogue import Catalogue
from generator.catalogue.chapter import Chapter
from generator.catalogue.keys import SOURCES, Entry, Settings
from generator.documents.binder import Binder
from generator.jobs.find import find, in_catalogue
from generator.model.movement import OWN
from generator.problems import quoted, refusal
from generator.web.answers.question import Question
from generator.web.answers.workspace import Workspace

# So named that its cards have the id that they would have in a catalogue.
_PASTED_FILE = f"{OWN}.txt"


class AskedFor(NamedTuple):
    # As the public functions take them.
    keys: dict[str, str]
    # The binder whose movement it is; or whose name and paper it borrows, if it has no `id`.
    catalogue: Catalogue | None

    @property
    def is_in_a_binder(self) -> bool:
        return "catalogue" in self.keys

    def find(self) -> tuple[Binder, Chapter]:
        if self.is_in_a_binder and self.catalogue:
            keys = {key: value for key, value in self.keys.items() if key != "catalogue"}
            return in_catalogue(self.catalogue, keys, Settings())
        return find(self.keys)


def asked_for(space: Workspace, question: Question) -> AskedFor:
    """An address can come from anyone, so it names a file only among those that were dropped."""
    keys = {key: value for key, value in question.values.items() if key in Entry.known()}
    catalogue = space.catalogue_for(question)
    if path := own_file(space, question):
        keys["file"] = str(path)
    if "id" in keys and not any(source in keys for source in SOURCES):
        if not catalogue:
            raise refusal(space.words("complaint.no_binder", id=quoted(keys["id"])))
        keys["catalogue"] = str(catalogue.path)
    return AskedFor(keys, catalogue)


def own_file(space: Workspace, question: Question) -> Path | None:
    if pasted := question.values.get("pasted"):
        path = space.empty_folder("pasted") / _PASTED_FILE
        path.write_bytes(pasted.encode())
        return path
    if name := question.values.get("file"):
        if not (found := [path for path in space.dropped.glob("*") if path.name == name]):
            raise refusal(space.words("complaint.no_file", file=quoted(name)))
        return found[0]
    return None
