"""Reading a whole catalogue, or one movement's keys, and reporting every problem at once."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from generator import limits
from generator.catalogue.item import Item
from generator.catalogue.keys import SHARED_KEYS, TOP_KEYS, Booklet, Entry, Settings
from generator.catalogue.request import Request, with_defaults
from generator.catalogue.resolve import resolve
from generator.catalogue.yaml_tree import Node, key_name, parse
from generator.formats.text import decode, read_bytes
from generator.problems import BinderError, Problem, did_you_mean, in_file, quoted, refusal

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Catalogue:
    """`path` is None for a one-off movement. `top` knows the lines of the settings."""

    settings: Settings
    booklet: Booklet
    items: tuple[Item, ...]
    path: Path | None = None
    top: Node = Node()  # noqa: RUF009 (immutable)
    boards: int | None = None
    warnings: tuple[Problem, ...] = ()

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    def problem(self, place: Node, cause: str, advice: str = "") -> Problem:
        return replace(place.problem(cause, advice), file=str(self.path) if self.path else None)

    def setting_problem(self, key: str, cause: str, advice: str = "") -> Problem:
        return self.problem((self.top.keys or {}).get(key, Node()), cause, advice)

    def item(self, id_: str) -> Item:
        for item in self.items:
            if item.id.casefold() == id_.casefold():
                return item
        advice = did_you_mean(id_, (item.id for item in self.items))
        raise refusal(f"no movement has the id {quoted(id_)}.", advice, file=self.path)


def _unknown(key: str, node: Node, parent: Node, known: Collection[str]) -> Problem:
    if parent.in_braces and node.empty and key.isdigit():
        cause = f"inside braces YAML reads the comma before {quoted(key)} as the end of a value."
        return node.problem(cause, "Write a half table as `6.5`, and a list as `[6, 7]`.")
    advice = did_you_mean(key, known)
    if not advice.startswith("Did"):
        if parent.in_braces and node.empty:
            advice = "Write `key: value`, with a space. Put text that holds a comma in quotes."
        elif key in Entry.model_fields:
            advice = "It is a movement's key: put it in an entry, or under `defaults`."
        elif key in Booklet.model_fields:
            advice = "It goes under `booklet`."
        elif key in TOP_KEYS:
            advice = "It goes at the top of the catalogue, without indentation."
    return node.problem(f"unknown key {quoted(key)}.", advice)


def _validated(
    model: type[Model], node: Node, problems: list[Problem], known: Collection[str] = ()
) -> Model:
    """The model with those of the node's keys that are sound."""
    if node.keys is None and not node.empty:
        problems.append(node.problem("keys and values belong here.", "Write `{key: value, …}`."))
    given = {}
    for key, child in (node.keys or {}).items():
        if key not in (known or model.model_fields):
            if not (known and key.startswith("x_")):
                problems.append(_unknown(key, child, node, known or model.model_fields))
        elif key in model.model_fields and not child.empty:
            given[key] = child
    try:
        return model.model_validate({key: child.plain() for key, child in given.items()})
    except ValidationError as error:
        for detail in error.errors():
            key = str(detail["loc"][0])
            cause, _, advice = str(detail["ctx"]["error"]).partition("\n")
            problems.append(given.pop(key).problem(f"`{key}` {cause}", advice))
        return model.model_validate({key: child.plain() for key, child in given.items()})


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
        entry = _validated(Entry, node, problems)
        request = Request(
            with_defaults(entry, defaults), frozenset(entry.model_fields_set), node, folder
        )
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
        settings = _validated(Settings, top if keys else Node(), problems, TOP_KEYS)
        booklet = _validated(Booklet, keys.get("booklet", Node()), problems)
        defaults = _validated(Entry, keys.get("defaults", Node()), problems)
        shared = (settings.model_fields_set & set(SHARED_KEYS)) - defaults.model_fields_set
        defaults = defaults.model_copy(update={key: getattr(settings, key) for key in shared})
        requests = _requests(top, defaults, path.parent, problems)
        items = [item for request in requests for item in resolve(request, problems)]
        problems += _clashes(items) + _absent_paths(settings, top, path.parent)
        if problems:
            raise BinderError(sorted(problems, key=lambda p: (p.line or 0, p.column or 0)))
    named = tuple(replace(warning, file=str(path)) for warning in warnings)
    return Catalogue(settings, booklet, tuple(items), path, top, defaults.boards, named)


def from_keys(model: type[Model], keys: Mapping[str, object]) -> Model:
    """The model from options or a program's arguments; None leaves a key out."""

    def node(value: object) -> Node:
        if isinstance(value, list | tuple | range):
            return Node(items=[node(item) for item in value])
        return Node(text=None if value is None else str(value))

    problems: list[Problem] = []
    found = _validated(model, Node(keys={key_name(k): node(v) for k, v in keys.items()}), problems)
    if problems:
        raise BinderError(problems)
    return found


def read_entry(keys: Mapping[str, object]) -> list[Item]:
    entry, problems = from_keys(Entry, keys), list[Problem]()
    items = resolve(Request(entry, frozenset(entry.model_fields_set), Node(), Path()), problems)
    if problems:
        raise BinderError(problems)
    return items
