"""The one checker. It knows no family, and nothing is printed that it has not passed."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from generator.movement.facts import Facts
from generator.movement.model import DIRECTIONS, Match, Movement, Pair, Sitting
from generator.problems import BinderError, Problem, refusal

# The English Bridge Union's rule for master points.
LEAST_PERCENT_PLAYED = 70
_FAULTS_SHOWN = 20

Kind = Literal[
    "repeats",
    "sit_out_twice",
    "uneven_sets",
    "crowded_share",
    "too_few_to_share",
    "few_boards",
    "pair_once",
    "table_once",
]
CAUTIONS = tuple(kind.replace("_", "-") for kind in get_args(Kind))


class Caution(NamedTuple):
    """A legal but unwelcome feature. The wording files say it, from these details."""

    kind: Kind
    numbers: dict[str, int]
    pairs: tuple[Pair, ...] = ()
    tables: tuple[int, ...] = ()
    rounds: tuple[int, ...] = ()


def faults(movement: Movement) -> list[str]:
    """Everything that makes the movement unplayable, in the order that the evening meets it."""
    found = [*_double_bookings(movement), *_replays(movement)]
    return [text for _, text in sorted(found, key=lambda fault: fault[0])]


def never_playing(movement: Movement) -> list[Pair]:
    """The pairs present that sit out every round."""
    playing = {pair for match in movement.matches for pair in (match.ns, match.ew)}
    return [pair for pair in movement.pairs if pair not in playing]


def checked(movement: Movement) -> Movement:
    """The movement itself, if it has no fault."""
    if not movement.matches:
        raise refusal("no two pairs ever meet in this movement.", "Check the pair numbers.")
    if found := faults(movement):
        advice = "Check the board sets, stands and skip from that round on."
        problems = [Problem(cause=found[0], advice=advice)]
        problems += [Problem(cause=fault) for fault in found[1:_FAULTS_SHOWN]]
        if len(found) > _FAULTS_SHOWN:
            problems.append(Problem(cause=f"and {len(found) - _FAULTS_SHOWN} more faults."))
        raise BinderError(problems)
    if idle := never_playing(movement):
        advice = "Leave out another pair, or choose another movement."
        raise BinderError(
            Problem(cause=f"pair {pair} never plays: it sits out every round.", advice=advice)
            for pair in idle
        )
    return movement


def _double_bookings(movement: Movement) -> Iterator[tuple[tuple[int, int], str]]:
    seated: dict[tuple[int, Pair], tuple[Sitting, str]] = {}
    for sitting in movement.sittings:
        for direction in DIRECTIONS:
            if not (pair := sitting.pair(direction)):
                continue
            if other := seated.get((sitting.round, pair)):
                text = (
                    f"round {sitting.round}, table {sitting.table}: pair {pair} is in two seats, "
                    f"{direction} here on boards {movement.board_span(sitting.set)} and "
                    f"{other[1]} at table {other[0].table} on boards "
                    f"{movement.board_span(other[0].set)}."
                )
                yield (sitting.round, sitting.table), text
            seated[sitting.round, pair] = sitting, direction


def _replays(movement: Movement) -> Iterator[tuple[tuple[int, int], str]]:
    played: dict[tuple[Pair, int], Match] = {}
    for match in movement.matches:
        for pair in (match.ns, match.ew):
            first = played.setdefault((pair, match.set), match)
            if first.round != match.round:
                text = (
                    f"round {match.round}, table {match.table}: pair {pair} would play boards "
                    f"{movement.board_span(match.set)} again, first played in round "
                    f"{first.round} at table {first.table}."
                )
                yield (match.round, match.table), text


def cautions(facts: Facts) -> list[Caution]:
    movement = facts.movement
    found = []
    if facts.rematches:
        rounds = tuple(sorted({round_ for round_, _, _ in facts.rematches}))
        found.append(Caution("repeats", {"count": len(facts.rematches)}, rounds=rounds))
    if twice := facts.sitting_out_twice:
        found.append(Caution("sit_out_twice", {"count": len(twice)}, pairs=twice))
    plays = Counter(match.set for match in movement.matches).values()
    if min(plays) < max(plays):
        found.append(Caution("uneven_sets", {"least": min(plays), "most": max(plays)}))
    for tables, shared_in in facts.sharing.items():
        if len(tables) > 2:
            found.append(
                Caution("crowded_share", {"count": len(shared_in)}, (), tables, tuple(shared_in))
            )
    if any(len(tables) > movement.boards_per_round for tables in facts.sharing):
        found.append(Caution("too_few_to_share", {}))
    scheduled = min(
        facts.boards_by_pair[pair] + len(facts.sit_outs.get(pair, ())) * movement.boards_per_round
        for pair in movement.pairs
    )
    if 100 * scheduled < LEAST_PERCENT_PLAYED * facts.boards_in_play:
        found.append(Caution("few_boards", {"played": scheduled, "in_play": facts.boards_in_play}))
    return found + _likely_slips(movement)


def _likely_slips(movement: Movement) -> list[Caution]:
    """A mistyped number is legal, as a new pair or table that comes up just once."""
    if movement.rounds < 3:
        return []
    uses = Counter(sitting.table for sitting in movement.sittings if sitting.set)
    return [
        *(
            Caution("pair_once", {}, (pair,), rounds=tuple(its))
            for pair, its in movement.itineraries.items()
            if len(its) == 1
        ),
        *(
            Caution("table_once", {}, tables=(table,))
            for table, count in uses.items()
            if count == 1
        ),
    ]
