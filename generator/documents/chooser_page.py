"""The booklet's chooser: what to play for each number of pairs, and in each session."""

from collections import defaultdict
from dataclasses import replace

from generator.catalogue.chooser import Choice
from generator.documents.binder import Binder
from generator.documents.key_facts import boards_played
from generator.documents.links import link_to_start
from generator.documents.record import record
from generator.documents.titles import dotted

_SESSIONS_SIDE_BY_SIDE = 2


@record
class Offer:
    """A chapter, as the chooser names it; or the same movement in several sections."""

    tab: str
    name: str
    length: str
    link: str | None
    # When to stop early, and the copies that it needs wherever no column says so.
    note: str
    leave_out: str


@record
class ChooserRow:
    pairs: str
    first: Offer
    played: str
    winners: str
    stationary: str
    copies: str
    alternative: Offer | None


@record
class SessionsRow:
    pairs: str
    # For each session, the first choice of each section that has its own.
    offers: list[list[Offer]]


@record
class SessionsTable:
    sessions: list[str]
    rows: list[SessionsRow]


@record
class Chooser:
    """It has `rows`; or for a club with sessions, `tables`."""

    heading: str
    key: str
    # By the name of the column.
    headings: dict[str, str]
    rows: list[ChooserRow]
    tables: list[SessionsTable]


def chooser_page(binder: Binder) -> Chooser:
    words, sessions = binder.words, list(binder.catalogue.sessions)
    names = ("tab", "play", "played", "winners", "stationary", "copies", "leave_out", "alternative")
    starts = range(0, len(sessions), _SESSIONS_SIDE_BY_SIDE)
    return Chooser(
        heading=words("booklet.chooser"),
        key=words("booklet.chooser_key"),
        headings={"pairs": words("heading.pairs")} | {n: words(f"booklet.{n}") for n in names},
        rows=[] if sessions else _rows(binder),
        tables=[_table(binder, sessions[i : i + _SESSIONS_SIDE_BY_SIDE]) for i in starts],
    )


def _by_section(choices: list[Choice]) -> list[list[list[Choice]]]:
    """Each section's choices. Sections are not rivals; those with one first choice go together."""
    of_section: defaultdict[str | None, list[Choice]] = defaultdict(list)
    for choice in choices:
        of_section[choice.chapter.entry.in_section].append(choice)
    alike: defaultdict[object, list[list[Choice]]] = defaultdict(list)
    for section, own in sorted(of_section.items(), key=lambda item: item[0] or ""):
        alike[section and own[0].game].append(own)
    return list(alike.values())


def _rows(binder: Binder) -> list[ChooserRow]:
    return [
        _row(binder, pairs, sections)
        for pairs, choices in binder.choices.items()
        for sections in _by_section(choices)
    ]


def _row(binder: Binder, pairs: int, sections: list[list[Choice]]) -> ChooserRow:
    first, *others = sections[0]
    # A second sit-out is too poor to recommend.
    alternative = next((other for other in others if not other.game.sitting_out_twice), None)
    game = first.game
    return ChooserRow(
        pairs=str(pairs),
        first=_offer(binder, [choices[0] for choices in sections], says_copies=False),
        played=boards_played(game, binder.words),
        winners=str(game.movement.winners),
        stationary=str(len(game.stationary)),
        copies=str(game.copies),
        # There is no room here for its missing pair, which its own page names.
        alternative=replace(_offer(binder, [alternative]), leave_out="") if alternative else None,
    )


def _table(binder: Binder, sessions: list[str]) -> SessionsTable:
    def offers(choices: list[Choice]) -> list[Offer]:
        return [_offer(binder, [own[0] for own in alike]) for alike in _by_section(choices)]

    columns = [binder.choices_by_session[name] for name in sessions]
    return SessionsTable(
        sessions=[binder.session_heading(name) for name in sessions],
        rows=[
            SessionsRow(str(pairs), [offers(column[pairs]) for column in columns])
            for pairs in binder.choices
        ],
    )


def _offer(binder: Binder, alike: list[Choice], *, says_copies: bool = True) -> Offer:
    words, (chapter, game) = binder.words, alike[0]
    titles, notes = binder.titles(chapter), []
    section = titles.section
    if len(alike) > 1:
        sections = words.listed(one.chapter.entry.in_section for one in alike)
        section = words("title.sections", sections=sections)
    if stop := alike[0].stop_after:
        notes.append(words("booklet.stop", round=stop))
    if says_copies and game.copies > 1:
        notes.append(words("booklet.needs_copies", copies=game.copies))
    return Offer(
        tab=" ".join(binder.tabs[one.chapter.id] for one in alike),
        name=dotted(section, titles.name),
        length=titles.short_length,
        link=link_to_start(binder, chapter),
        note=" ".join(notes),
        leave_out=words.label(game.missing) if game.missing else "",
    )
