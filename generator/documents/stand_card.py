"""A stand's card: what it starts with, and what comes in and goes out after each round."""

from collections import defaultdict

from generator.documents.briefing import Briefing, Data
from generator.movement.routes import Pack, Stand


def copies_on(stand: Stand) -> set[int]:
    arriving = (pack for moves in stand.arrivals.values() for pack, _ in moves)
    return {pack.copy for pack in (*stand.start, *arriving)}


def stand_place(briefing: Briefing, stand: Stand) -> str:
    """Where there are several copies it says whose the stand is, lest they be mixed."""
    words, routes = briefing.words, briefing.routes
    after = routes.stands_after(stand)
    if after is None:
        return words("stand.central")
    if briefing.movement.copies > 1 and len(copies := copies_on(stand)) == 1:
        (copy,) = copies
        users = [t for t, packs in routes.packs.items() if copy in {p.copy for p in packs.values()}]
        if all(routes.copy_of(table) == copy for table in users):
            return words("stand.for_tables", table=after, tables=words.counted("table", users))
        return words("stand.for_copy", table=after, copy=copy)
    if after + 1 in briefing.movement.tables:
        return words("stand.between", one=after, other=after + 1)
    return words("stand.beside", table=after)


def stand_card(briefing: Briefing, stand: Stand) -> Data:
    words, movement = briefing.words, briefing.movement
    copies = copies_on(stand)
    notices = [_start(briefing, stand, mixed=len(copies) > 1)]
    if stand.is_pile:
        notices.append(words("stand.order"))
    if len(copies) > 1:
        notices.append(words("stand.own_copies"))
    elif movement.copies > 1:
        notices.append(words("stand.copy", copy=min(copies)))

    def traffic(key: str, moves: list[tuple[Pack, int]]) -> list[str]:
        tables = defaultdict(list)
        for pack, table in moves:
            tables[pack.set].append(table)
        return [
            words(key, boards=movement.board_span(set_), tables=words.counted("table", its))
            for set_, its in sorted(tables.items(), key=lambda found: min(found[1]))
        ] or [words("word.nobody")]

    return {
        "label": words("word.stand", name="").strip(),
        "number": stand.name,
        "title": briefing.title,
        "subtitle": briefing.subtitle,
        "place": stand_place(briefing, stand),
        "notices": notices,
        "columns": [words("stand.after"), words("stand.comes_in"), words("stand.goes_out")],
        "rows": [
            {
                "round": str(round_),
                "in": traffic("stand.from", stand.arrivals.get(round_, [])),
                "out": traffic("stand.to", stand.departures.get(round_, [])),
            }
            for round_ in sorted({*stand.arrivals, *stand.departures})
        ],
    }


def _start(briefing: Briefing, stand: Stand, *, mixed: bool) -> str:
    words = briefing.words
    if not stand.start:
        return words("stand.start_empty")
    copies = defaultdict(list)
    for pack in stand.start:
        copies[pack.set].append(pack.copy)
    spans = [briefing.movement.board_span(set_) for set_ in copies]
    if mixed:
        # Sets that need the same copies are listed together, as in a barometer.
        alike = defaultdict(list)
        for span, its in zip(spans, copies.values(), strict=True):
            alike[words.counted("copy", its)].append(span)
        spans = [words("stand.copies", boards=", ".join(its), copies=c) for c, its in alike.items()]
    return words("stand.start", boards=("; " if mixed else ", ").join(spans))
