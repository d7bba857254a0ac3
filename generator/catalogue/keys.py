"""Every catalogue key. The reader, the command line and the JSON Schema all come from here."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, WithJsonSchema

from generator import limits
from generator.catalogue import values
from generator.families.order import Switch
from generator.families.table import FAMILIES, ROVER_BASES
from generator.formats.table import EXPORTS
from generator.wording import WORDINGS

GUIDES = ("schedule", "table-cards", "pair-cards")
DOCUMENTS = (*GUIDES, "travellers", "pickup-slips", "score-cards")
PAPERS = ("a4", "letter")
_EXPORTS = (*EXPORTS, "json")

_TEXT = {"type": ["string", "number"]}
_BOOLEAN = {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}


def _key(read: Callable[[object], object], schema: dict[str, Any], meaning: str) -> list[Any]:
    return [PlainValidator(read), WithJsonSchema(schema), Field(description=meaning)]


def _number(least: int, most: int, meaning: str) -> list[Any]:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return _key(values.number(least, most), schema, meaning)


def _name(meaning: str) -> list[Any]:
    return _key(values.text(limits.NAME_LENGTH), _TEXT | {"maxLength": limits.NAME_LENGTH}, meaning)


def _path(meaning: str) -> list[Any]:
    return _key(values.text(1000), {"type": "string"}, f"{meaning}, relative to the catalogue.")


def _long_text(most: int, meaning: str) -> list[Any]:
    return _key(values.text(most, lines=True), {"type": ["string", "number", "array"]}, meaning)


def _list(names: Iterable[str], meaning: str) -> list[Any]:
    other_names = {"travelers": "travellers"} if "travellers" in names else {}
    schema = {"type": "array", "items": {"enum": list(names)}}
    return _key(values.choices(names, **other_names), schema, meaning)


def _one_of(names: Iterable[str]) -> dict[str, Any]:
    return {"enum": list(names)}


_SIZE = {"type": ["number", "string", "array"]}
# Editors offer the plain names, and let the other names for a family pass.
_FAMILY = {"anyOf": [_one_of([*FAMILIES, "auto"]), {"type": "string"}]}
_SWITCH = {"anyOf": [_one_of(["auto", "none"]), {"type": ["array", "integer"]}]}
_EW_ADD = {"anyOf": [{"const": "tables"}, {"type": "integer"}]}


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class _Everywhere(_Keys):
    """Movement keys that the top of the catalogue takes too, as defaults."""

    section: Annotated[str | None, *_key(values.section, _TEXT, "The section's letter.")] = None
    large_print: Annotated[bool, *_key(values.yes_or_no, _BOOLEAN, "Pair cards at 18 pt.")] = False
    exports: Annotated[tuple[str, ...], *_list(_EXPORTS, "Files for scoring programs.")] = ()


class Entry(_Everywhere):
    """One movement, or one for each size of a range."""

    family: Annotated[str | None, *_key(values.family, _FAMILY, "The kind of movement.")] = None
    tables: Annotated[
        tuple[int, ...], *_key(values.tables, _SIZE, "Tables: 7, or 6.5 for a half table.")
    ] = ()
    pairs: Annotated[tuple[int, ...], *_key(values.pairs, _SIZE, "Pairs, in place of tables.")] = ()
    rounds: Annotated[int | None, *_number(1, limits.ROUNDS, "Rounds played.")] = None
    sets: Annotated[int | None, *_number(1, limits.ROUNDS, "Board sets of a web or appendix.")] = (
        None
    )
    boards_per_round: Annotated[
        int | None, *_number(1, limits.BOARDS_PER_ROUND, "Boards a round.")
    ] = None
    boards: Annotated[int | None, *_number(2, 128, "Boards to aim at for the evening.")] = None
    copies: Annotated[
        int | None, *_number(1, limits.TABLES, "Copies of the boards that you have.")
    ] = None
    base: Annotated[str, *_key(values.base, _one_of(ROVER_BASES), "What a rover rides on.")] = (
        "mitchell"
    )
    rover: Annotated[
        str,
        *_key(
            values.choice(["ns", "ew"], northsouth="ns", eastwest="ew"),
            _one_of(["ns", "ew"]),
            "The rover's direction: ns or ew.",
        ),
    ] = "ns"
    winners: Annotated[int | None, *_key(values.winners, {"enum": [1, 2]}, "1 or 2.")] = None
    switch: Annotated[
        Switch, *_key(values.switch, _SWITCH, "Rounds to arrow-switch, auto or none.")
    ] = "auto"
    missing: Annotated[
        str | None, *_key(values.pair, _TEXT, "The absent pair of a half table: 8, or NS7.")
    ] = None
    ew_add: Annotated[
        int | None,
        *_key(values.ew_add, _EW_ADD, "What EW add to their table number with one winner."),
    ] = None
    shorthand: Annotated[
        str | None,
        *_key(values.text(1000), {"type": "string"}, "Your own ring: 8-1 2R 6-3 R 7-2 4-5."),
    ] = None
    schedule: Annotated[str | None, *_long_text(100_000, "Your own grid, a line a round.")] = None
    file: Annotated[str | None, *_path("Your own movement file")] = None
    entry: Annotated[str | None, *_name("Which movement of the file: its number or its name.")] = (
        None
    )
    id: Annotated[str | None, *_key(values.id_, _TEXT, "Names the movement's folder.")] = None
    title: Annotated[str | None, *_name("Printed in place of the family and size.")] = None
    notes: Annotated[
        str | None, *_long_text(limits.NOTES_LENGTH, "Printed on the schedule page.")
    ] = None
    check_code: Annotated[
        str | None, *_key(values.check_code, _TEXT, "Fail unless the schedule has this code.")
    ] = None
    documents: Annotated[tuple[str, ...], *_list(DOCUMENTS, "What to print.")] = GUIDES
    preferred: Annotated[
        bool, *_key(values.yes_or_no, _BOOLEAN, "The club's first choice at this size.")
    ] = False


class Booklet(_Keys):
    """The director's booklet."""

    include: Annotated[tuple[str, ...], *_list(DOCUMENTS, "The documents that go in.")] = GUIDES
    duplex: Annotated[bool, *_key(values.yes_or_no, _BOOLEAN, "Keep the backs of cards blank.")] = (
        False
    )


class Settings(_Everywhere):
    """What holds for the whole binder."""

    club: Annotated[str, *_name("The club's name, on every page.")] = ""
    title: Annotated[str, *_name("The title on the cover.")] = ""
    paper: Annotated[
        str, *_key(values.choice(PAPERS, usletter="letter"), _one_of(PAPERS), "a4 or letter.")
    ] = "a4"
    wording: Annotated[
        str, *_key(values.choice(WORDINGS), _one_of(WORDINGS), "ebu (British) or acbl (American).")
    ] = "ebu"
    colour: Annotated[str, *_key(values.colour, _TEXT, "The accent: a name, or '#1e3a5f'.")] = (
        values.COLOURS["green"]
    )
    logo: Annotated[str | None, *_path("A PNG, JPEG or SVG picture")] = None
    fonts: Annotated[str | None, *_path("A folder of fonts for other scripts")] = None
    templates: Annotated[str | None, *_path("A folder of Typst files that replace ours")] = None


class _Catalogue(Settings):
    """A Bridge Binder catalogue."""

    model_config = ConfigDict(title="Bridge Binder catalogue")

    defaults: Entry = Entry.model_construct()
    booklet: Booklet = Booklet.model_construct()
    movements: list[Entry]


TOP_KEYS = tuple(_Catalogue.model_fields)
SHARED_KEYS = tuple(_Everywhere.model_fields)


def json_schema() -> dict[str, Any]:
    schema = _Catalogue.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        # An empty value leaves a key to its default, and the defaults are in the manual.
        for key in model["properties"].values():
            key.pop("default", None)
            key.pop("title", None)
    schema["properties"]["color"] = schema["properties"]["colour"]
    schema["patternProperties"] = {"^x-": {"description": "A place for YAML anchors."}}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
