"""One movement on screen: the director's pages, and all that can be printed or saved of it."""

from pathlib import Path

from generator.catalogue.chapter import Chapter
from generator.catalogue.keys import DOCUMENTS, SOURCES, Entry, Settings
from generator.documents.offers import seat_to_leave_empty
from generator.documents.schedule import schedule
from generator.documents.titles import Titles
from generator.formats import FILE_NAMES
from generator.formats.readers import entries_of, format_of
from generator.problems import BinderError
from generator.reading.files import decode
from generator.web.answers.asked_for import AskedFor, asked_for, own_file
from generator.web.answers.complaints import complaints
from generator.web.answers.forms import Field, called, fields
from generator.web.answers.plan_drawing import plan_drawings
from generator.web.answers.question import Question, Reply
from generator.web.answers.workspace import Workspace
from generator.wording.words import Words

# These mean something only in a catalogue, or are chosen with a button here.
_NOT_FOR_ONE_MOVEMENT = (
    *("id", "preferred", "exports", "documents", "intended", "check_code", "pairs", "entry"),
    *("shorthand", "schedule", "file"),
)
_NOT_FOR_YOUR_OWN = ("family", "tables", "sets", "base", "rover", "ew_add")
# A catalogue holds these itself, under a key of the same kind.
_KEY_FOR_A_FORMAT = {"grid": "schedule", "shorthand": "shorthand"}
_LONGEST_EXCERPT = 200


def on_screen(space: Workspace, question: Question) -> Reply:
    asked = asked_for(space, question)
    words = space.words_for(asked.catalogue)
    form = None if asked.is_in_a_binder else _form(question, words)
    page = {"words": words, "question": question, "form": form}
    if not asked.keys:
        return {"html": space.render("no_movement", complaints=[], lines=[], **page)}
    try:
        shown = _shown(asked, question, words)
    except BinderError as error:
        found = complaints(error.problems, words, are_errors=True)
        lines = _lines_of(own_file(space, question))
        html = space.render("no_movement", complaints=found, lines=lines, **page)
        return {"html": html, "refused": True}
    return {"html": space.render("movement", **page, **shown)}


def own(space: Workspace, question: Question) -> Reply:
    """The movement in the user's file; or a list to choose from, if the file holds several."""
    if not (path := own_file(space, question)):
        return {"html": ""}
    try:
        in_the_file = entries_of(path)
    except BinderError:
        in_the_file = []
    if len(in_the_file) > 1 and "entry" not in question.values:
        names = [listed.name for listed in in_the_file]
        return {"html": space.render("library", names=names, question=question)}
    return on_screen(space, question)


def _form(question: Question, words: Words) -> list[Field]:
    is_own = any(key in question.values for key in ("pasted", *SOURCES) if key != "family")
    left_out = [*_NOT_FOR_ONE_MOVEMENT, *(_NOT_FOR_YOUR_OWN if is_own else ())]
    return fields(Entry(), question.values, words, left_out)


def _shown(asked: AskedFor, question: Question, words: Words) -> dict[str, object]:
    binder, chapter = asked.find()
    pages, tonight = schedule(chapter, words), question.values
    printed, for_printing = chapter, tonight
    if asked.is_in_a_binder and asked.catalogue:
        # The laminated cards serve as they are, unless tonight the boards go another way.
        listed = asked.catalogue.chapter(chapter.id)
        if listed.card_code == chapter.card_code:
            printed, for_printing = listed, question.without("missing")
    settings = asked.catalogue.settings if asked.catalogue else Settings()
    usual = {"paper": settings.paper, "wording": settings.wording}
    return {
        "titles": Titles(printed, words),
        "tab": binder.tabs.get(chapter.id, ""),
        "reading": _reading(chapter, words),
        "leave_out": seat_to_leave_empty(chapter.game, words),
        "complaints": complaints(chapter.warnings, words, are_errors=False),
        "pages": pages,
        "drawings": plan_drawings(pages.plan, words),
        "for_printing": for_printing,
        "documents": {name: name in printed.entry.documents for name in DOCUMENTS},
        "cards": _cards(printed, words),
        "formats": {name: called("exports", name, words) for name in FILE_NAMES},
        "printing": []
        if asked.is_in_a_binder
        else [field for field in fields(settings, usual, words) if field.name in usual],
        "for_a_binder": None if asked.is_in_a_binder else _for_a_binder(chapter, question),
    }


def _cards(chapter: Chapter, words: Words) -> dict[str, str]:
    """What to ask for each single card, and what it is called."""
    cards = {f"table {t}": words("heading.table_number", table=t) for t in chapter.movement.tables}
    for stand in chapter.routes.stands:
        cards[f"stand {stand.name}"] = words("heading.stand_letter", name=stand.name)
    for pair in chapter.game.entrants:
        cards[f"pair {pair}"] = words("movement.pairs_card", pair=words.pair(pair))
    return cards


def _reading(chapter: Chapter, words: Words) -> str:
    """How a file of the user's own was understood."""
    if not chapter.entry.path:
        return ""
    movement = chapter.movement
    return words(
        "own.reading",
        format=words(f"format.{format_of(chapter.entry.path)}"),
        tables=len(movement.tables),
        pairs=len(chapter.game.entrants),
        length=Titles(chapter, words).length,
        winners=movement.winners,
    )


def _for_a_binder(chapter: Chapter, question: Question) -> dict[str, str]:
    """The keys of an entry. The page keeps a file for any text that is still `pasted`."""
    keys, path = question.without("binder"), chapter.entry.path
    if "pasted" in keys and path and (key := _KEY_FOR_A_FORMAT.get(format_of(path))):
        keys[key] = keys.pop("pasted")
    return keys


def _lines_of(path: Path | None) -> list[str]:
    """The user's own lines, to quote beside their faults."""
    try:
        text = decode(path.read_bytes()) if path else ""
    except BinderError:
        return []
    return [line[:_LONGEST_EXCERPT] for line in text.split("\n")]
