"""Starting and changing the user's binder. Each reply has its new text, which the page keeps."""

import generator
from generator import limits
from generator.catalogue import editing
from generator.catalogue.keys import Entry
from generator.catalogue.validation import from_keys
from generator.catalogue.yaml_text import Value
from generator.problems import quoted, refusal
from generator.reading.files import decode, read_bytes
from generator.web.answers.asked_for import own_file
from generator.web.answers.binder import keys_at, place_of
from generator.web.answers.forms import value_from_form
from generator.web.answers.question import Question, Reply, asking
from generator.web.answers.workspace import Workspace


def start(space: Workspace, question: Question) -> Reply:
    """From a `file` that was opened; or new, for the `least` to the `most` pairs; or the club's."""
    values = question.values
    if path := own_file(space, question):
        text = decode(read_bytes(path, limits.CATALOGUE_BYTES))
        if "movements" not in text.casefold():
            raise refusal(space.words("complaint.not_a_binder", file=quoted(path.name)))
    elif "from" in values and space.clubs_path:
        text = decode(space.clubs_path.read_bytes())
    else:
        pairs = f"{values.get('least', '')}-{values.get('most', '')}"
        boards = from_keys(Entry, {"boards": values.get("boards")}).boards
        folder = space.empty_folder("new")
        (written,) = generator.init(folder, pairs=pairs, boards=boards).files
        text = written.read_text(encoding="utf-8")
        for key in ("club", "paper", "wording"):
            if key in values:
                text = editing.set_key(text, None, key, values[key])
    return {"text": text, "go": "binder"}


def change(space: Workspace, question: Question) -> Reply:
    """Give one `key` its `value`. A wrong value is kept too, and the checker then says so."""
    place, name = place_of(question), question.values.get("key", "")
    if name not in (known := keys_at(place).known()):
        raise refusal(f"unknown key {quoted(name)}.")
    value = value_from_form(known[name], question.values.get("value", ""))
    return {"text": editing.set_key(space.text or "", place, name, value)}


def add(space: Workspace, question: Question) -> Reply:
    """An entry with the question's keys. It starts a binder, if there is none yet."""
    known = Entry.known()
    keys: dict[str, Value] = {
        name: value_from_form(known[name], question.values[name]) or ""
        for name in sorted(set(known) & set(question.values), key=list(known).index)
    }
    if not keys:
        raise refusal(space.words("complaint.nothing_to_add"))
    text = space.text
    if text is None:
        text = decode(space.clubs_path.read_bytes()) if space.clubs_path else ""
    text = editing.add_entry(text, keys)
    number = len(editing.entries(editing.tree(text)))
    return {"text": text, "go": asking("binder", {"place": number})}


def remove(space: Workspace, question: Question) -> Reply:
    return {"text": editing.remove_entry(space.text or "", _index(question))}


def swap(space: Workspace, question: Question) -> Reply:
    return {"text": editing.swap_with_next(space.text or "", _index(question))}


def _index(question: Question) -> int:
    place = place_of(question)
    return place if isinstance(place, int) else -1
