"""Where the boards go: from table to table, on and off the stands, and between sharing tables."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal, NamedTuple

from generator.movement.model import Movement, Sitting
from generator.movement.seating import commonest

# More stands than this are more trouble than one stand for everything.
_MOST_STANDS = 12


class Pack(NamedTuple):
    """One physical set of boards."""

    set: int
    copy: int


class Pass(NamedTuple):
    """What a table does with its boards after a round.

    Of tables that share, one receives the boards and passes them on; the others `return` them
    to it.
    """

    kind: Literal["table", "stand", "keep", "return"]
    to: int | str = 0


Traffic = defaultdict[int, list[tuple[Pack, int]]]


@dataclass
class Stand:
    """`feeds` is the one table that it serves; None for a stand that serves whichever needs it."""

    name: str
    feeds: int | None
    # In the order of leaving.
    start: list[Pack] = field(default_factory=list)
    # By the round just played: each pack, and the table that it comes from or goes to.
    arrivals: Traffic = field(default_factory=lambda: defaultdict(list))
    departures: Traffic = field(default_factory=lambda: defaultdict(list))

    @property
    def is_pile(self) -> bool:
        """Whether several sets wait here, and leave one at a time in the order that they came."""
        came, left = (
            [pack for round_ in sorted(traffic) for pack, _ in traffic[round_]]
            for traffic in (self.arrivals, self.departures)
        )
        in_order = (self.start + came)[: len(left)] == left
        one_copy = len({pack.copy for pack in self.start + came}) == 1
        return self.feeds is not None and len(self.start) > 1 and in_order and one_copy


class _Visit(NamedTuple):
    round: int
    table: int


class _Rest(NamedTuple):
    """A spell on a stand: from the start if there is no `after`, to the end if no `before`."""

    pack: Pack
    after: _Visit | None
    before: _Visit | None


def first_board(place: int, tables: int, boards: int) -> int:
    """Which board of a shared set (from 0) a table starts with, spreading the tables evenly."""
    return -(-place * boards // tables) % boards


def carried(movement: Movement) -> list[Sitting]:
    """The sittings that the boards pass through.

    That includes a half table, or its neighbours' cards would differ from the full movement's.
    Only a table that would merely have shared, or had a copy to itself, drops out.
    """
    in_use = {match.table for match in movement.matches}
    played = {(match.round, match.set, match.copy) for match in movement.matches}
    return [
        s
        for s in movement.sittings
        if s.set
        and s.copy in movement.copy_numbers
        and (s.table in in_use or (s.round, s.set, s.copy) not in played)
    ]


class Routes:
    """Shared boards are held by the lowest table, unless that is `may_be_empty`. So the boards go
    the same way whether or not the usual pair is missing.
    """

    def __init__(self, movement: Movement, may_be_empty: int | None = None) -> None:
        self.rounds = movement.rounds
        self._in_use = {sitting.slot for sitting in movement.sittings if sitting.set}
        groups: defaultdict[tuple[int, Pack], list[int]] = defaultdict(list)
        # By table, then by round.
        self.packs: dict[int, dict[int, Pack]] = {table: {} for table in movement.tables}
        self.passes: dict[int, dict[int, Pass]] = {table: {} for table in movement.tables}
        self.fetches: dict[int, dict[int, str]] = {table: {} for table in movement.tables}
        # The boards that each table holds before round 1.
        self.start: dict[int, Pack] = {}
        for sitting in carried(movement):
            pack = Pack(sitting.set, movement.copy_numbers[sitting.copy])
            groups[sitting.round, pack].append(sitting.table)
            self.packs[sitting.table][sitting.round] = pack
        # By round and table: all the tables that share its boards, itself among them.
        self.shares: dict[tuple[int, int], tuple[int, ...]] = {}
        visits: defaultdict[Pack, list[_Visit]] = defaultdict(list)
        for (round_, pack), tables in groups.items():
            holder, *others = sorted(tables, key=lambda table: table == may_be_empty)
            visits[pack].append(_Visit(round_, holder))
            if len(tables) > 1:
                self.shares |= {(round_, table): tuple(tables) for table in tables}
            if round_ < self.rounds:
                for table in others:
                    self.passes[table][round_] = Pass("return", holder)
        rests = [rest for pack, its in visits.items() for rest in self._follow(pack, its)]
        self.stands = self._stands_for(rests)
        self.passes = {table: dict(sorted(its.items())) for table, its in self.passes.items()}

    def instructions(self) -> Iterator[str]:
        """All that the cards say about boards. Card codes digest this: it must never change."""
        for table, packs in self.packs.items():
            for round_, pack in packs.items():
                onward = self.passes[table].get(round_, Pass("keep"))
                fetched_from = self.fetches[table].get(round_ - 1, "")
                sharers = ",".join(map(str, self.shares.get((round_, table), ())))
                parts = (round_, table, pack.copy, fetched_from, sharers, onward.kind, onward.to)
                yield " ".join(map(str, parts))

    def carries_boards_like(self, other: "Routes") -> bool:
        """Whether the boards go the same way, leaving aside who borrows them on the way."""

        def journeys(routes: Routes) -> dict[tuple[int, int], tuple[Pack, Pass]]:
            return {
                (round_, table): (routes.packs[table][round_], onward)
                for table, passes in routes.passes.items()
                for round_, onward in passes.items()
                if onward.kind != "return"
            }

        return journeys(self) == journeys(other) and self.stands == other.stands

    def copy_of(self, table: int) -> int | None:
        """The copy that a table uses, if it keeps to one."""
        copies = {pack.copy for pack in self.packs[table].values()}
        return copies.pop() if len(copies) == 1 else None

    def first_pack(self, table: int) -> Pack | None:
        """The boards that a table plays in round 1, or that wait on it."""
        return self.packs[table].get(1) or self.start.get(table)

    def stands_after(self, stand: Stand) -> int | None:
        """The table that a stand follows in the room. It never parts two tables that share."""
        table = stand.feeds
        while table and table + 1 in self.shares.get((1, table), ()):
            table += 1
        return table

    def _idle(self, table: int, after: int, before: int) -> bool:
        return not any((round_, table) in self._in_use for round_ in range(after + 1, before))

    def _follow(self, pack: Pack, visits: list[_Visit]) -> list[_Rest]:
        """Send a pack straight to its next table wherever that table is free to hold it."""
        rests = []
        for after, before in zip([None, *visits], visits, strict=False):
            if not self._idle(before.table, after.round if after else 0, before.round):
                rests.append(_Rest(pack, after, before))
            elif after is None:
                self.start[before.table] = pack
            else:
                onward = (
                    Pass("keep") if before.table == after.table else Pass("table", before.table)
                )
                self.passes[after.table][after.round] = onward
        last = visits[-1]
        if not self._idle(last.table, last.round, self.rounds + 1):
            rests.append(_Rest(pack, last, None))
        elif last.round < self.rounds:
            self.passes[last.table][last.round] = Pass("keep")
        return rests

    def _stands_for(self, rests: list[_Rest]) -> list[Stand]:
        fed: defaultdict[int, list[_Rest]] = defaultdict(list)
        for rest in rests:
            if rest.before:
                fed[rest.before.table].append(rest)
        # A table earns a stand of its own if all its boards come that way, from one table.
        regular = [
            table
            for table, its in sorted(fed.items())
            if len(its) == self.rounds - 1 and len({r.after.table for r in its if r.after}) <= 1
        ]
        in_use = sum(bool(packs) for packs in self.packs.values())
        if len(regular) > _MOST_STANDS or len(regular) == in_use > 2 or self._all_alike(regular):
            regular = []
        own = {
            table: Stand(name, table) for table, name in zip(regular, ascii_uppercase, strict=False)
        }
        general = Stand(ascii_uppercase[len(own)], None)
        # Finished boards come last, and follow the way that their table's others went.
        for rest in sorted(rests, key=lambda r: r.before or _Visit(self.rounds + 1, 0)):
            if rest.before:
                stand = own.get(rest.before.table, general)
                stand.departures[rest.before.round - 1].append((rest.pack, rest.before.table))
                self.fetches[rest.before.table][rest.before.round - 1] = stand.name
            elif rest.after:
                stand = self._last_stand(rest.pack, rest.after.table, own, general)
            if rest.after:
                stand.arrivals[rest.after.round].append((rest.pack, rest.after.table))
                self.passes[rest.after.table][rest.after.round] = Pass("stand", stand.name)
            else:
                stand.start.append(rest.pack)
        return [stand for stand in (*own.values(), general) if stand.arrivals or stand.departures]

    def _all_alike(self, tables: list[int]) -> bool:
        """A barometer's tables all play the same set, so the director hands out the boards."""
        sets = {
            tuple(pack.set for pack in packs.values()) for packs in self.packs.values() if packs
        }
        return len(tables) > 1 and len(sets) == 1

    def _last_stand(self, pack: Pack, table: int, own: dict[int, Stand], general: Stand) -> Stand:
        if used := [way.to for way in self.passes[table].values() if way.kind == "stand"]:
            return next((s for s in own.values() if s.name == commonest(used)), general)
        # Boards go down, so the nearest stand is below this table, or else at the far end.
        same_copy = [fed for fed in own if self.copy_of(fed) == pack.copy]
        return own[max(same_copy, key=lambda fed: (fed < table, fed))] if same_copy else general
