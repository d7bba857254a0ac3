"""MOVEMENT: a family, and an option for each catalogue key."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from generator.catalogue.keys import SOURCES, Entry

# These mean something only in a catalogue.
_LEFT_OUT = {"family", "schedule", "preferred", "exports"}
_FOR_PRINTING = {"documents", "large_print", "notes"}
_HELP = {
    "id": "A movement of the catalogue. Beside a family or file, the id to print on it.",
    "documents": "With commas: schedule, table-cards, pair-cards, travellers, pickup-slips, "
    "score-cards.",
}
_METAVARS = {
    "intended": "LIST",
    "file": "PATH",
    "documents": "LIST",
    "missing": "PAIR",
    "switch": "ROUNDS",
}
_NUMBERS = {
    "tables",
    "pairs",
    "rounds",
    "sets",
    "boards_per_round",
    "boards",
    "copies",
    "winners",
    "ew_add",
    "entry",
}

Command = Callable[..., None]


def takes_movement(*, printing: bool = False) -> Callable[[Command], Command]:
    """The command gets them all as one `movement` argument."""
    left_out = _LEFT_OUT if printing else _LEFT_OUT | _FOR_PRINTING
    fields = {key: field for key, field in Entry.known().items() if key not in left_out}
    keys = sorted(fields, key=lambda key: key in ("section", "large_print"))

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(family: tuple[str, ...], **options: Any) -> None:
            movement = {key: options.pop(key) or None for key in (*keys, "catalogue")}
            movement["family"] = " ".join(family) or None
            if not any(movement.get(key) for key in (*SOURCES, "id")):
                raise click.UsageError("Name a movement: a family, --shorthand, --file or --id.")
            command(movement, **options)

        decorated = click.option(
            "--catalogue", metavar="PATH", help="Where --id looks. [default: movements.yaml]"
        )(gathered)
        for key in reversed(keys):
            decorated = click.option(
                f"--{key.replace('_', '-')}",
                key,
                is_flag=key == "large_print",
                metavar="N" if key in _NUMBERS else _METAVARS.get(key),
                help=_HELP.get(key, fields[key].meaning),
            )(decorated)
        return click.argument("family", nargs=-1)(decorated)

    return decorate
