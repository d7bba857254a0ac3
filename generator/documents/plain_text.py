"""A movement for the terminal, and as a file for another program."""

from textwrap import fill

from generator.documents.briefing import Briefing, dotted
from generator.documents.room_plan import RoomPlan
from generator.documents.schedule import balance_note, facts, seeding, shorthand_line
from generator.documents.set_up import steps, things_to_announce
from generator.formats import grid, json_file
from generator.formats.json_file import Json
from generator.formats.table import WRITERS, losses
from generator.movement.balance import scores
from generator.movement.model import Movement

_WIDTH = 96


def describe(briefing: Briefing) -> Json:
    item = briefing.item
    warnings = [*briefing.warnings, *(problem.cause for problem in item.warnings)]
    return json_file.describe(item.facts, item.id, briefing.title, item.card_code, warnings)


def written(briefing: Briefing, format_: str) -> tuple[str, list[str]]:
    """The text, and what the format cannot hold."""
    if format_ == "json":
        return json_file.write(describe(briefing)), []
    if format_ == "text":
        return _text(briefing), []
    section = briefing.item.entry.section or "A"
    lettered = len(section) == 1 and "A" <= section <= "Z"
    number = int(section) if section.isdecimal() else ord(section) - ord("A") + 1 if lettered else 1
    text = WRITERS[format_](briefing.movement, briefing.title, number)
    return text, losses(briefing.movement, format_, text)


def _text(briefing: Briefing) -> str:
    """The grid comes last, so that the text can be read back in as a movement."""
    words, movement = briefing.words, briefing.movement
    asides = [aside for aside in (balance_note(briefing), seeding(briefing)) if aside]
    sets = ", ".join(f"{set_}={movement.board_span(set_)}" for set_ in movement.sets)
    paragraphs = [
        [briefing.title, dotted(briefing.subtitle, briefing.code)],
        [dotted(*(f"{fact['label']} {fact['value']}" for fact in facts(briefing)))],
        [f"{aside['heading']}: {aside['text']}" for aside in asides],
        [f"{words('setup.heading')}: {step}" for step in steps(briefing, RoomPlan(briefing))[1:]],
        [f"{row['when']}: {row['text']}" for row in things_to_announce(briefing)[1:]],
        [shorthand_line(briefing), words("schedule.sets", sets=sets)],
    ]
    wrapped = (
        "\n".join(fill(line, _WIDTH, subsequent_indent="  ") for line in lines if line)
        for lines in paragraphs
    )
    return "\n\n".join(filter(None, wrapped)) + "\n" + grid.write(movement)


def balance_matrix(movement: Movement) -> str:
    found = scores(movement)
    rows = [["", *map(str, movement.pairs)]]
    rows += [
        [str(p), *(str(found.get((p, q), found.get((q, p), "."))) for q in movement.pairs)]
        for p in movement.pairs
    ]
    width = max(len(cell) for row in rows for cell in row) + 1
    lines = ("".join(cell.rjust(width) for cell in row) for row in rows)
    return "\n".join(("How strongly each pair is compared with each other pair:", *lines, ""))
