"""The immutable movement."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

NS, EW = "NS", "EW"
DIRECTIONS = (NS, EW)

# No I, L, O or U: a code is read aloud and compared by eye.
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class Pair(NamedTuple):
    """`field` is NS or EW with two winners, and empty with one."""

    number: int
    field: str = ""

    def __str__(self) -> str:
        return f"{self.field}{self.number}"


class Seat(NamedTuple):
    table: int
    direction: str


class Slot(NamedTuple):
    """One table in one round."""

    round: int
    table: int


class Sitting(NamedTuple):
    """Who sits at one table in one round, on which set. An idle table has neither."""

    round: int
    table: int
    ns: Pair | None
    ew: Pair | None
    set: int = 0
    copy: int = 1

    @property
    def slot(self) -> Slot:
        return Slot(self.round, self.table)

    def pair(self, direction: str) -> Pair | None:
        return self.ns if direction == NS else self.ew

    def opponent(self, pair: Pair) -> Pair | None:
        return self.ew if pair == self.ns else self.ns

    def direction(self, pair: Pair) -> str:
        return NS if pair == self.ns else EW

    def switched(self) -> "Sitting":
        return self._replace(ns=self.ew, ew=self.ns)


class Match(NamedTuple):
    """A sitting at which two pairs are present, and so play."""

    round: int
    table: int
    ns: Pair
    ew: Pair
    set: int
    copy: int


def short_code(lines: Iterable[str], length: int) -> str:
    """A few characters that stand for the lines."""
    digest = hashlib.sha256("\n".join(lines).encode()).digest()
    return "".join(_CODE_ALPHABET[byte % 32] for byte in digest[:length])


def in_order(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
    return tuple(sorted(pairs, key=lambda pair: (pair.field == EW, pair.number)))


@dataclass(frozen=True)
class Movement:
    """Rounds, tables, sets and copies count from 1.

    `sittings` is always the full movement, in order of round and table, with a row for every
    table in every round. A half table is that and a `missing` pair. A pair that is in no
    sitting of a round sits out, with no seat.
    """

    sittings: tuple[Sitting, ...]
    family: str = "own"
    boards_per_round: int = 2
    missing: Pair | None = None
    # First and last board of each set, where a club's own numbering is not the plain one.
    spans: tuple[tuple[int, int], ...] = ()
    copies_assumed: bool = False
    # The family that a rover rides on.
    base: str = ""
    # The sittings that are called arrow switches. Their seats are already swapped.
    switches: frozenset[Slot] = frozenset()

    def with_sittings(self, sittings: Iterable[Sitting]) -> Self:
        return replace(self, sittings=tuple(sittings))

    def stopped_after(self, rounds: int) -> Self:
        return replace(
            self,
            sittings=tuple(s for s in self.sittings if s.round <= rounds),
            switches=frozenset(slot for slot in self.switches if slot.round <= rounds),
        )

    def switched_at(self, slots: Iterable[Slot]) -> Self:
        """The movement with an arrow switch at each slot. A second switch undoes the first."""
        chosen = frozenset(slots)
        sittings = tuple(s.switched() if s.slot in chosen else s for s in self.sittings)
        return replace(self, sittings=sittings, switches=self.switches ^ chosen)

    @cached_property
    def unswitched(self) -> "Movement":
        """The movement with its arrow switches taken out, which shows the pattern of its moves."""
        return self.switched_at(self.switches) if self.switches else self

    @cached_property
    def full(self) -> "Movement":
        return replace(self, missing=None) if self.missing else self

    @property
    def rounds(self) -> int:
        return self.sittings[-1].round

    @property
    def round_numbers(self) -> range:
        return range(1, self.rounds + 1)

    @cached_property
    def tables(self) -> tuple[int, ...]:
        return tuple(s.table for s in self.sittings if s.round == 1)

    @cached_property
    def all_pairs(self) -> tuple[Pair, ...]:
        """Every pair, the missing one too."""
        return in_order(self.itineraries)

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        """The pairs present."""
        return tuple(pair for pair in self.all_pairs if pair != self.missing)

    @property
    def winners(self) -> int:
        return 2 if self.all_pairs[0].field else 1

    @cached_property
    def at(self) -> dict[tuple[int, int], Sitting]:
        """Sittings by round and table."""
        return {(s.round, s.table): s for s in self.sittings}

    @cached_property
    def itineraries(self) -> dict[Pair, dict[int, Sitting]]:
        """Each pair's sittings, by round."""
        found: defaultdict[Pair, dict[int, Sitting]] = defaultdict(dict)
        for sitting in self.sittings:
            for pair in (sitting.ns, sitting.ew):
                if pair:
                    found[pair][sitting.round] = sitting
        return dict(found)

    @cached_property
    def matches(self) -> tuple[Match, ...]:
        return tuple(
            Match(round_, table, ns, ew, set_, copy)
            for round_, table, ns, ew, set_, copy in self.sittings
            if ns and ew and self.missing not in (ns, ew)
        )

    @cached_property
    def sets(self) -> tuple[int, ...]:
        """The sets in play."""
        return tuple(sorted({match.set for match in self.matches}))

    @cached_property
    def copy_numbers(self) -> dict[int, int]:
        """The number printed for each copy. A half table may leave one unplayed, and unneeded."""
        played = sorted({match.copy for match in self.matches})
        return {copy: number for number, copy in enumerate(played, 1)}

    @property
    def copies(self) -> int:
        return len(self.copy_numbers)

    def present(self, pair: Pair | None) -> Pair | None:
        return None if pair == self.missing else pair

    def without_seat(self, round_: int) -> list[Pair]:
        """The pairs present that are at no table in this round."""
        return [pair for pair in self.pairs if round_ not in self.itineraries[pair]]

    def boards(self, set_: int) -> range:
        if self.spans:
            first, last = self.spans[set_ - 1]
            return range(first, last + 1)
        return range((set_ - 1) * self.boards_per_round + 1, set_ * self.boards_per_round + 1)

    def board_span(self, set_: int) -> str:
        boards = self.boards(set_)
        return f"{boards[0]}–{boards[-1]}" if len(boards) > 1 else str(boards[0])

    @cached_property
    def check_code(self) -> str:
        """Four characters that stand for the full schedule. Laminated: this must never change."""
        lines = (
            f"{s.round} {s.table} {s.ns} {s.ew} {self.boards(s.set)[0]} {self.boards(s.set)[-1]}"
            for s in self.sittings
            if s.set
        )
        return short_code(lines, 4)
