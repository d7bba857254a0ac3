"""The moments of the evening at which the director has to speak."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Literal, NamedTuple

from generator.movement.facts import Facts
from generator.movement.routes import Routes
from generator.movement.seating import Move, Seating


class Announcement(NamedTuple):
    """Made after round `after`; 0 is before the first. `tables` is for a switch or a rover."""

    after: int
    kind: Literal[
        "skip", "pairs_differ", "boards_differ", "revenge", "repeats_begin", "switch", "rover"
    ]
    tables: tuple[int, ...] = ()


def _odd_rounds(instructions: Iterable[Mapping[int, Hashable]]) -> list[int]:
    """The one or two rounds after which most go somewhere that they go after no other round."""
    rows = list(instructions)
    unique: Counter[int] = Counter()
    for by_round in rows:
        counts = Counter(by_round.values())
        # Where every round is different, none stands out.
        if len(counts) <= 3 and max(counts.values(), default=0) > 1:
            unique.update(round_ for round_, way in by_round.items() if counts[way] == 1)
    odd = sorted(round_ for round_, count in unique.items() if 2 * count > len(rows))
    return odd if len(odd) <= 2 else []


def announcements(facts: Facts, seating: Seating, routes: Routes) -> list[Announcement]:
    movers = (
        by_round
        for seat, by_round in seating.moves.items()
        if seating.usual_moves.get(seat) != Move(seat)
    )
    passers = (
        by_round
        for by_round in routes.passes.values()
        if any(way.kind in ("table", "stand") for way in by_round.values())
    )
    found = [Announcement(round_, "skip") for round_ in seating.skips]
    found += [
        Announcement(r, "pairs_differ") for r in _odd_rounds(movers) if r not in seating.skips
    ]
    found += [Announcement(round_, "boards_differ") for round_ in _odd_rounds(passers)]
    if len(facts.revenge_rounds) > 2:
        found.append(Announcement(facts.revenge_rounds[0] - 1, "repeats_begin"))
    else:
        found += [Announcement(round_ - 1, "revenge") for round_ in facts.revenge_rounds]
    for round_ in facts.movement.round_numbers:
        if tables := tuple(sorted(table for r, table in facts.movement.switches if r == round_)):
            found.append(Announcement(round_ - 1, "switch", tables))
    for rover in seating.rovers:
        visits = (s for s in facts.movement.itineraries[rover].values() if s.round > 1)
        found += [Announcement(sitting.round - 1, "rover", (sitting.table,)) for sitting in visits]
    return sorted(found, key=lambda announcement: announcement.after)
