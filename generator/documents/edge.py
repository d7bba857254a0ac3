"""The edges of a table card: all that the player in each chair needs when a round ends.

An edge speaks to whoever really sits there, and names the seat that they really take next. It
never relies on the list in the middle of the card, which three players cannot read.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from generator.documents.briefing import Briefing
from generator.movement.model import Seat
from generator.movement.routes import Pass
from generator.movement.seating import Move
from generator.wording import capital

_MOST_LINES = 4
_ROUNDS_FOR_EACH_LINE = 5


@dataclass(frozen=True)
class Instruction:
    """`when` is empty for one that holds after every round."""

    when: str
    what: str


@dataclass(frozen=True)
class StripRow:
    """One row of a strip, which has a column for each round."""

    label: str
    cells: list[str]


@dataclass(frozen=True)
class Edge:
    """What faces one player. A pair's moves are in `headline`, or `moves`, or `strip`."""

    name: str = ""
    headline: str = ""
    moves: list[Instruction] = field(default_factory=list)
    strip: list[StripRow] = field(default_factory=list)
    boards: list[Instruction] = field(default_factory=list)


def pairs_edge(briefing: Briefing, seat: Seat) -> Edge:
    """Where the pair in this seat goes."""
    words, movement = briefing.words, briefing.movement
    moves = briefing.seating.real_moves.get(seat, {})
    seated = {movement.at[r, seat.table].pair(seat.direction) for r in movement.round_numbers}
    if seated == {None}:
        return Edge(headline=words("move.empty"))
    rounds_of: defaultdict[tuple[str, Move], list[int]] = defaultdict(list)
    for after, move in moves.items():
        rounds_of[_remark(briefing, seat, after), move].append(after)
    remarked = any(remark for remark, _ in rounds_of)
    patternless = len(rounds_of) > max(2, len(moves) / 2) and not remarked
    if _too_many_lines(briefing, len(rounds_of)) or patternless:
        return Edge(strip=_moves_strip(briefing, seat))
    if len(rounds_of) != 1:
        return Edge(
            moves=[
                Instruction(_when(briefing, rounds, remark), say_move(briefing, seat, move))
                for (remark, move), rounds in rounds_of.items()
            ]
        )
    always = say_move(briefing, seat, next(iter(moves.values())))
    if seated == {movement.missing}:
        pairs = len(movement.pairs)
        if_filled = Instruction(words("card.if_full", pairs=pairs + 1), always)
        return Edge(headline=words("move.empty_tonight", pairs=pairs), moves=[if_filled])
    return Edge(headline=capital(always))


def with_boards(briefing: Briefing, table: int, edge: Edge) -> Edge:
    """North's edge, which also says where the boards go and where the next ones come from."""
    words, routes = briefing.words, briefing.printed_routes
    passes = routes.passes[table]
    if not routes.packs[table]:
        return replace(edge, boards=[Instruction("", words("boards.none"))])
    rounds_of: defaultdict[Pass, list[int]] = defaultdict(list)
    for after, onward in passes.items():
        rounds_of[onward].append(after)
    fetching = _fetching(briefing, table)
    if _too_many_lines(briefing, len(rounds_of)) or (edge.strip and len(rounds_of) > 1):
        strip = edge.strip or [_rounds_row(briefing)]
        return replace(edge, strip=[*strip, _boards_row(briefing, passes)], boards=fetching)
    # Boards may wait at a table that is not in use, and must not be passed on from there.
    if len(rounds_of) == 1 and len(passes) == briefing.movement.rounds - 1:
        passing = [Instruction("", capital(say_pass(briefing, passes[1])))]
    else:
        passing = [
            Instruction(_when(briefing, rounds), say_pass(briefing, onward))
            for onward, rounds in rounds_of.items()
        ]
    return replace(edge, boards=passing + fetching)


def say_move(briefing: Briefing, seat: Seat, move: Move) -> str:
    words = briefing.words
    if move.seat is None:
        return words("move.finish")
    direction = briefing.direction(move.seat.direction)
    if move.seat.table != seat.table:
        text = words("move.go", table=move.seat.table, direction=direction)
    elif move.rests:
        text = words("move.come_back", direction=direction)
    elif move.seat == seat:
        text = words("move.stay")
    else:
        text = words("move.turn", direction=direction)
    return words("move.rest", count=move.rests, move=text) if move.rests else text


def say_pass(briefing: Briefing, onward: Pass) -> str:
    return briefing.words(f"boards.{onward.kind}", to=onward.to)


def _too_many_lines(briefing: Briefing, lines: int) -> bool:
    """Whether a column for each round would be easier to read, and take no more room."""
    return lines > max(_MOST_LINES, briefing.movement.rounds // _ROUNDS_FOR_EACH_LINE)


def _remark(briefing: Briefing, seat: Seat, after: int) -> str:
    """A word for a move that is out of the ordinary."""
    if briefing.movement.at[after, seat.table].pair(seat.direction) in briefing.seating.rovers:
        return briefing.words("move.rover")
    return briefing.words("move.skip") if briefing.seating.skips_from(seat, after) else ""


def _when(briefing: Briefing, rounds: list[int], remark: str = "") -> str:
    words = briefing.words
    key = "move.when_remarked" if remark else "move.when"
    return words(key, rounds=words.counted("round", rounds), remark=remark)


def _fetching(briefing: Briefing, table: int) -> list[Instruction]:
    words = briefing.words
    rounds_of: defaultdict[str, list[int]] = defaultdict(list)
    for after, stand in sorted(briefing.printed_routes.fetches[table].items()):
        rounds_of[stand].append(after)
    return [
        Instruction("", capital(words("boards.fetch", name=stand)))
        if len(rounds) == briefing.movement.rounds - 1
        else Instruction(_when(briefing, rounds), words("boards.fetch", name=stand))
        for stand, rounds in rounds_of.items()
    ]


def _rounds_row(briefing: Briefing) -> StripRow:
    rounds = briefing.movement.round_numbers[:-1]
    return StripRow(briefing.words("strip.after"), [str(round_) for round_ in rounds])


def _moves_strip(briefing: Briefing, seat: Seat) -> list[StripRow]:
    words, nothing = briefing.words, briefing.words("word.nobody")
    remarks, rests, tables, directions = [], [], [], []
    for after in briefing.movement.round_numbers[:-1]:
        move = briefing.seating.real_moves[seat].get(after)
        remarks.append(_remark(briefing, seat, after) if move else "")
        if not move or not move.seat:
            rests.append("")
            tables.append(words("strip.finish") if move else nothing)
            directions.append(nothing)
            continue
        rests.append(words.numbers(range(after + 1, after + 1 + move.rests)) if move.rests else "")
        stays = move.seat.table == seat.table and not move.rests
        tables.append(words("strip.stay") if stays else str(move.seat.table))
        directions.append(briefing.short(move.seat.direction))
    rows = [
        _rounds_row(briefing),
        StripRow("", remarks),
        StripRow(words("strip.rest"), rests),
        StripRow(words("strip.table"), tables),
        StripRow(words("strip.direction"), directions),
    ]
    return [row for row in rows if any(row.cells)]


def _boards_row(briefing: Briefing, passes: Mapping[int, Pass]) -> StripRow:
    words = briefing.words
    cells = [
        words(f"strip.boards_{onward.kind}", to=onward.to)
        if (onward := passes.get(after))
        else words("word.nobody")
        for after in briefing.movement.round_numbers[:-1]
    ]
    return StripRow(words("strip.boards"), cells)
