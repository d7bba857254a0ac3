"""Reading a whole catalogue, and reporting every problem at once."""

from dataclasses import replace
from pathlib import Path

from generator import limits
from generator.catalogue.catalogue import Catalogue
from generator.catalogue.item import Item
from generator.catalogue.keys import TOP_KEYS, Booklet, Entry, Everywhere, Settings
from generator.catalogue.node import Node
from generator.catalogue.request import Request, with_defaults
from generator.catalogue.resolve import resolve
from generator.catalogue.validation import validated
from generator.catalogue.yaml_tree import parse
from generator.problems import BinderError, Problem, in_file, quoted, refusal
from generator.reading.files import decode, read_bytes


def _requests(top: Node, defaults: Entry, folder: Path, problems: list[Problem]) -> list[Request]:
    listed = (top.keys or {}).get("movements", top)
    if listed is top or not listed.items:
        advice = "List them under `movements:`, each like `- {family: howell, tables: 4}`."
        problems.append(listed.problem("the catalogue has no list of movements.", advice))
        return []
    requests, count = [], 0
    for node in listed.items:
        if node.empty:
            continue
        before = len(problems)
        entry = validated(Entry, node, problems)
        request = Request(with_defaults(entry, defaults), entry.given, node, folder)
        count += len(request.entry.tables or request.entry.pairs) or 1
        if count > limits.MOVEMENTS:
            cause = f"the catalogue is past the limit of {limits.MOVEMENTS:,} movements."
            raise BinderError([*problems, node.problem(cause, "Split it into several.")])
        # A slip in one key would only make the rest of its entry look wrong too.
        if len(problems) == before:
            requests.append(request)
    if all(node.empty for node in listed.items):
        problems.append(listed.problem("the list of movements is empty.", "Add one."))
    return requests


def _clashes(items: list[Item]) -> list[Problem]:
    first: dict[str, Item] = {}
    return [
        (item.place.keys or {})
        .get("id", item.place)
        .problem(
            f"the id {quoted(item.id)} is taken by the movement on line {other.place.line}.",
            "Give one of them an `id` of its own. Capitals make no difference.",
        )
        for item in items
        if (other := first.setdefault(item.id.casefold(), item)) is not item
    ]


def _not_printed(booklet: Booklet, items: list[Item], place: Node) -> list[Problem]:
    advice = "Add it to `documents`, in an entry or under `defaults`."
    return [
        place.problem(f"the booklet includes `{name}`, but no movement prints that.", advice)
        for name in booklet.include
        if not any(name in item.entry.documents for item in items)
    ]


def _absent_paths(settings: Settings, top: Node, folder: Path) -> list[Problem]:
    kinds = {"logo": Path.is_file, "fonts": Path.is_dir, "templates": Path.is_dir}
    problems = []
    for key, exists in kinds.items():
        if name := getattr(settings, key):
            try:
                found = exists(folder / name)
            except OSError:
                found = False
            if not found:
                what = "file" if key == "logo" else "folder"
                cause = f"there is no {what} {quoted(name)}."
                problems.append(
                    (top.keys or {})[key].problem(cause, "It is relative to the catalogue.")
                )
    return problems


def read_catalogue(path: Path) -> Catalogue:
    problems: list[Problem] = []
    warnings: list[Problem] = []
    if not path.exists():
        advice = "`bridge-binder init` writes a starter catalogue."
        raise refusal("there is no such file.", advice, file=path)
    with in_file(path):
        top = parse(decode(read_bytes(path, limits.CATALOGUE_BYTES)), problems, warnings)
        keys = top.keys or {}
        settings = validated(Settings, top if keys else Node(), problems, TOP_KEYS)
        booklet = validated(Booklet, keys.get("booklet", Node()), problems)
        defaults = validated(Entry, keys.get("defaults", Node()), problems)
        shared = (settings.given & set(Everywhere.known())) - defaults.given
        defaults = defaults.taking(settings, shared)
        requests = _requests(top, defaults, path.parent, problems)
        items = [item for request in requests for item in resolve(request, problems)]
        # What `auto` chooses may be in the catalogue already.
        listed = {(item.id, item.movement) for item in items if not item.chosen}
        items = [item for item in items if not (item.chosen and (item.id, item.movement) in listed)]
        if "include" in booklet.given:
            warnings += _not_printed(booklet, items, keys["booklet"])
        problems += _clashes(items) + _absent_paths(settings, top, path.parent)
        if problems:
            raise BinderError(sorted(problems, key=lambda p: (p.line or 0, p.column or 0)))
    named = tuple(replace(warning, file=str(path)) for warning in warnings)
    return Catalogue(settings, booklet, tuple(items), path, top, defaults, named)
