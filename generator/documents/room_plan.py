"""The plan of the room: places along the arms of a U, and the arrows between them.

Lanes 1 and 2 are the arms. A table that always shares with a distant one stands beside it, in
lane 0 or 3. Position 0 is the mouth of the U, where table 1 is.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from generator.documents.briefing import Briefing, Data
from generator.documents.stand_card import copies_on
from generator.movement.facts import Facts
from generator.movement.model import Seat
from generator.movement.seating import usual
from generator.wording import capital

Place = int | str  # a table or a stand
T = TypeVar("T")

_ACROSS_THE_PAGE = 6
_DOWN_THE_PAGE = 22


class RoomPlan:
    def __init__(self, briefing: Briefing) -> None:
        self.briefing, self.words = briefing, briefing.words
        self.movement, self.routes = briefing.movement, briefing.routes
        tables = self.movement.tables
        self.shares = [
            group
            for group in dict.fromkeys(self.routes.shares.values())
            if all(
                self.routes.shares.get((r, group[0])) == group for r in self.routes.packs[group[0]]
            )
        ]
        ends = (tables[0], tables[-1])
        self.beside = {
            g[1]: g[0] for g in self.shares if len(g) == 2 and g[1] != g[0] + 1 and g != ends
        }
        self.loop: list[Place] = []
        for table in tables:
            self.loop += [table] * (table not in self.beside)
            self.loop += [
                stand.name
                for stand in self.routes.stands
                if self.routes.stands_after(stand) == table
            ]
        self.loop += [stand.name for stand in self.routes.stands if stand.feeds is None]
        self.is_u = len(self.loop) > _ACROSS_THE_PAGE or (
            ends in Facts(self.movement.full).sharing and len(tables) > 2
        )
        self.spots = self._spots()
        self.length = int(max(position for _, position in self.spots.values())) + 1
        self.down = self.length > _ACROSS_THE_PAGE
        self.in_loop = [place for place in self.loop if isinstance(place, int)]

    def _spots(self) -> dict[Place, tuple[int, float]]:
        if not self.is_u:
            spots: dict[Place, tuple[int, float]] = {p: (1, i) for i, p in enumerate(self.loop)}
        else:
            # Stands after the last table go beyond the mouth, to keep it beside table 1.
            body = max(i for i, place in enumerate(self.loop) if isinstance(place, int)) + 1
            beyond, turn = len(self.loop) - body, (body + 1) // 2
            stretch = (turn - 1) / max(1, body - turn - 1)
            spots = {p: (1, beyond + i) for i, p in enumerate(self.loop[:turn])}
            spots |= {
                p: (2, beyond + i * stretch) for i, p in enumerate(self.loop[turn:body][::-1])
            }
            spots |= {p: (2, beyond - 1 - i) for i, p in enumerate(self.loop[body:])}
        for table, partner in self.beside.items():
            lane, position = spots[partner]
            spots[table] = (0 if lane == 1 else 3, position)
        return {place: (lane, round(position, 3)) for place, (lane, position) in spots.items()}

    def _sheet(self, place: Place) -> int:
        return int(self.spots[place][1]) // _DOWN_THE_PAGE

    def _neighbours(self, one: Place, other: Place, row: list[Place] | list[int]) -> bool:
        if one not in row or other not in row or self._sheet(one) != self._sheet(other):
            return False
        across_the_mouth = self.is_u and {one, other} == {self.in_loop[0], self.in_loop[-1]}
        return across_the_mouth or abs([*row].index(one) - [*row].index(other)) == 1

    def data(self) -> Data:
        boards, pairs = self._board_routes(), self.briefing.seating.usual_moves
        drawn_boards = {a: b for a, b in boards.items() if self._neighbours(a, b, self.loop)}
        moving = {
            seat: move.seat
            for seat, move in pairs.items()
            if move.seat and move.seat != seat and not move.rests
        }
        upward = {
            seat: to
            for seat, to in moving.items()
            if self._neighbours(seat.table, to.table, self.in_loop)
            and seat.direction == to.direction == "EW"
        }
        # A few arrows among many unarrowed moves would mislead.
        drawn_pairs = upward if 2 * len(upward) > len(moving) else {}
        links = [("boards", a, b) for a, b in drawn_boards.items()]
        links += [("pairs", seat.table, to.table) for seat, to in drawn_pairs.items()]
        links += [
            ("share", *group)
            for group in self.shares
            if len(group) == 2 and (group[1] in self.beside or self._neighbours(*group, self.loop))
        ]
        kinds = {kind for kind, _, _ in links}
        return {
            "heading": self.words("plan.heading"),
            "down": self.down,
            "lanes": sorted({lane for lane, _ in self.spots.values()}),
            "sheets": [
                self._sheet_data(n, links) for n in sorted(set(map(self._sheet, self.spots)))
            ],
            "key": [
                {"kind": kind, "text": self.words(f"plan.{kind}")}
                for kind in ("boards", "pairs", "share")
                if kind in kinds
            ],
            "notes": self._notes(
                {a: b for a, b in boards.items() if a not in drawn_boards},
                {seat: to for seat, to in moving.items() if seat not in drawn_pairs},
                "plan.pairs_also" if drawn_pairs else "plan.pairs_only",
            ),
        }

    def _sheet_data(self, sheet: int, links: list[tuple[str, Place, Place]]) -> Data:
        places = [place for place in self.spots if self._sheet(place) == sheet]
        start = sheet * _DOWN_THE_PAGE
        return {
            "length": max(self.spots[place][1] for place in places) - start + 1,
            "places": [
                {"lane": self.spots[p][0], "position": self.spots[p][1] - start, **self._box(p)}
                for p in places
            ],
            "links": [
                {"kind": kind, "from": places.index(one), "to": places.index(other)}
                for kind, one, other in links
                if one in places and other in places
            ],
        }

    def _board_routes(self) -> dict[Place, Place]:
        found: dict[Place, Place] = {}
        for table, passes in self.routes.passes.items():
            if (way := usual(passes)) and way.kind in ("table", "stand"):
                found[table] = way.to
        return found | {stand.name: stand.feeds for stand in self.routes.stands if stand.feeds}

    def _box(self, place: Place) -> Data:
        briefing, words = self.briefing, self.words
        if isinstance(place, str):
            sets = [p.set for s in self.routes.stands if s.name == place for p in s.start]
            spans = list(dict.fromkeys(map(self.movement.board_span, sets)))
            runs = spans if len(spans) <= 2 else briefing.board_runs(sets)
            boards = ", ".join(runs) if len(runs) <= 2 else words("plan.see_card")
            name = words("word.stand_short", name=place)
            (copies,) = (copies_on(stand) for stand in self.routes.stands if stand.name == place)
            one_of_several = len(copies) == 1 < self.movement.copies
            return {
                "stand": True,
                "name": name,
                "pairs": words("plan.copy", copy=min(copies)) if one_of_several else "",
                "boards": boards or words("word.nobody"),
            }
        first = self.movement.at[1, place]
        pack = self.routes.first_pack(place)
        seats = "word.versus" if self.down and self.beside else "word.seats"
        return {
            "stand": False,
            "name": str(place),
            "pairs": words(seats, ns=briefing.number(first.ns), ew=briefing.number(first.ew)),
            "boards": self.movement.board_span(pack.set) if pack else words("word.nobody"),
        }

    def _notes(
        self, boards: dict[Place, Place], pairs: dict[Seat, Seat], pairs_key: str
    ) -> list[str]:
        briefing, words = self.briefing, self.words

        def place(where: Place) -> str:
            return (
                words("word.stand", name=where)
                if isinstance(where, str)
                else words("word.table", table=where)
            )

        def seat(where: Seat) -> str:
            return words("plan.seat", table=where.table, direction=briefing.short(where.direction))

        notes = [words("plan.boards_also", paths=_paths(boards, place))] * bool(boards)
        notes += [capital(words(pairs_key, paths=_paths(pairs, seat)))] * bool(pairs)
        if pairs and self.movement.switches:
            notes[-1] += " " + words("plan.switches")
        seating = briefing.seating
        patternless = any(passes and not usual(passes) for passes in self.routes.passes.values())
        if patternless or len(seating.usual_moves) < len(seating.moves):
            notes.append(words("plan.by_card"))
        return notes


def _paths(steps: Mapping[T, T], say: Callable[[T], str]) -> str:
    """`a → b → c; d → e`: single steps joined end to end."""
    left, paths = dict(steps), []
    while left:
        path = [next((start for start in left if start not in left.values()), next(iter(left)))]
        while path[-1] in left:
            path.append(left.pop(path[-1]))
        paths.append(" →\xa0".join(say(step).replace(" ", "\xa0") for step in path))
    return "; ".join(paths)
