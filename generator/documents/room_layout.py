"""Where each table and stand goes in the room: along a row, or along the arms of a U."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.catalogue.chapter import Chapter

# A table's number, or a stand's letter.
Place = int | str

# The arms of the U, and a lane outside each for tables that share with a distant one.
_OUTSIDE_FIRST_ARM, _FIRST_ARM, _SECOND_ARM, _OUTSIDE_SECOND_ARM = range(4)
_ACROSS_THE_PAGE = 6
DOWN_THE_PAGE = 22


class Spot(NamedTuple):
    """A lane, and a position along it. Position 0 is the mouth of the U, where table 1 is."""

    lane: int
    position: float


class RoomLayout:
    def __init__(self, chapter: Chapter) -> None:
        routes, tables = chapter.routes, chapter.movement.tables
        ends = tables[0], tables[-1]
        # The groups of tables that share all evening.
        self.shares = [
            group
            for group in dict.fromkeys(routes.shares.values())
            if routes.always_shares(min(group)) == group
        ]
        couples = [group for group in self.shares if len(group) == 2 and group != ends]
        # Each table that leaves its place in the order, and the one that it stands beside.
        self.beside = {far: near for near, far in couples if far != near + 1}
        # The other tables, and then the same with the stands among them.
        self.tables = [table for table in tables if table not in self.beside]
        self.loop: list[Place] = []
        for table in tables:
            if table not in self.beside:
                self.loop.append(table)
            self.loop += [s.name for s in routes.stands if routes.table_before(s) == table]
        self.loop += [stand.name for stand in routes.stands if stand.feeds is None]

        ends_share = len(tables) > 2 and ends in chapter.game.full.sharing
        self.is_u = len(self.loop) > _ACROSS_THE_PAGE or ends_share
        self.spots = self._in_a_u() if self.is_u else self._in_a_row()
        for far, near in self.beside.items():
            lane, position = self.spots[near]
            outside = _OUTSIDE_FIRST_ARM if lane == _FIRST_ARM else _OUTSIDE_SECOND_ARM
            self.spots[far] = Spot(outside, position)
        longest = max(spot.position for spot in self.spots.values())
        self.runs_down_the_page = longest >= _ACROSS_THE_PAGE

    def sheet_of(self, place: Place) -> int:
        """Which drawing the place is in, from 0. A long U takes more than one."""
        return int(self.spots[place].position) // DOWN_THE_PAGE

    def are_neighbours(self, one: Place, other: Place, row: Sequence[Place]) -> bool:
        """Whether one short arrow can join them. `row` is `loop`, or `tables` to skip stands."""
        if one not in row or other not in row or self.sheet_of(one) != self.sheet_of(other):
            return False
        across_the_mouth = self.is_u and {one, other} == {self.tables[0], self.tables[-1]}
        return across_the_mouth or abs(row.index(one) - row.index(other)) == 1

    def _in_a_row(self) -> dict[Place, Spot]:
        return {place: Spot(_FIRST_ARM, i) for i, place in enumerate(self.loop)}

    def _in_a_u(self) -> dict[Place, Spot]:
        last_table = self.loop.index(self.tables[-1])
        turn = (last_table + 2) // 2
        outward, homeward = self.loop[:turn], self.loop[turn : last_table + 1]
        # Stands after the last table go beyond the mouth, to keep that table beside table 1.
        beyond = self.loop[last_table + 1 :]
        mouth, stretch = len(beyond), (len(outward) - 1) / max(1, len(homeward) - 1)
        spots = {place: Spot(_FIRST_ARM, mouth + i) for i, place in enumerate(outward)}
        for i, place in enumerate(reversed(homeward)):
            spots[place] = Spot(_SECOND_ARM, round(mouth + i * stretch, 3))
        for i, place in enumerate(beyond, 1):
            spots[place] = Spot(_SECOND_ARM, mouth - i)
        return spots
