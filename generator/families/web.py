"""Webs: one group of tables plays the sets upwards and one downwards, each from its own copy."""

from collections.abc import Iterator

from generator.families.grid import going_up, two_fields
from generator.families.rover import path_on, with_rover
from generator.movement.model import EW, NS, Movement, Pair, Sitting


def _mitchell_then_web(tables: int, sets: int, plain: int) -> Movement:
    web = tables - plain

    def group(t: int) -> int:
        return 0 if t < plain else (plain > 0) + (t - plain >= web // 2)

    def set_(t: int, r: int) -> int:
        return (t + r if t < plain + web // 2 else tables - 2 - t - r) % sets

    return two_fields(tables, sets, ew=going_up(tables, sets), set_=set_, copy=group)


def web(tables: int, sets: int) -> Movement:
    return _mitchell_then_web(tables, sets, plain=0)


def web_appendix(tables: int, sets: int) -> Movement:
    """A Mitchell of as many tables as sets, and then a web."""
    return _mitchell_then_web(tables, sets, plain=sets)


def bowman(tables: int, sets: int) -> Movement:
    """The web is two tables, and the first of them shares with table 1."""
    movement = web_appendix(tables, sets)
    return movement.with_sittings(
        s._replace(copy=1 + (s.table == tables)) for s in movement.sittings
    )


def web_hesitation(tables: int, sets: int) -> Movement:
    """Table 1 and the web's first table always hold the same set, so their East-Wests meet."""
    larger = web_appendix(tables + 1, sets)
    merged = sets + 1

    def renumbered(pair: Pair | None) -> Pair | None:
        if pair == Pair(merged, EW):
            return Pair(1, NS)
        return pair and pair._replace(number=pair.number - (pair.number > merged))

    def sittings() -> Iterator[Sitting]:
        for s in larger.sittings:
            if s.table != merged:
                ns = larger.at[s.round, merged].ew if s.table == 1 else s.ns
                table = s.table - (s.table > merged)
                yield s._replace(table=table, ns=renumbered(ns), ew=renumbered(s.ew))

    return Movement(tuple(sittings()))


def web_rover_table(tables: int, sets: int) -> Movement:
    """Whoever the rover displaces plays the rover's set at the last table, instead of resting."""
    base = web(tables - 1, sets)
    visits = path_on(base, NS)
    rover, host = Pair(tables, NS), Pair(tables, EW)
    (unplayed,) = set(base.sets) - {visit.match.set for visit in visits}
    extra = [Sitting(1, tables, rover, host, unplayed, 3)]
    extra += [Sitting(v.match.round, tables, v.displaced, host, v.match.set, 3) for v in visits]
    sittings = [*with_rover(base, visits, rover).sittings, *extra]
    return Movement(tuple(sorted(sittings, key=lambda sitting: sitting[:2])))
