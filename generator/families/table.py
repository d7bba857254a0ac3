"""Every family: its names, the sizes that it serves, and its construction."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import gcd

from generator import limits
from generator.families import hesitation, howell, mitchell, web
from generator.movement.model import Movement

ROVER_LEAST_TABLES, ROVER_MOST_ROUNDS = 5, 16
ROVER_BASES = ("mitchell", "skip-mitchell", "web")


@dataclass(frozen=True)
class Family:
    """`fits` says whether there is a movement for so many tables and sets, and `build` makes it
    at full length, one round for each set. With `any_sets` the director chooses the sets.
    """

    name: str
    other_names: tuple[str, ...]
    sizes: str
    winners: int
    fits: Callable[[int, int], bool]
    build: Callable[[int, int], Movement]
    any_sets: bool = False

    def set_counts(self, tables: int) -> list[int]:
        if not 2 <= tables <= limits.FAMILY_TABLES:
            return []
        return [sets for sets in range(2, limits.ROUNDS + 1) if self.fits(tables, sets)]


_FAMILIES = (
    Family(
        "howell",
        ("complete Howell", "full Howell"),
        "2 to 16 tables, complete; from 4 tables, also any number of rounds above the tables",
        winners=1,
        fits=lambda t, s: t <= 16 and (s == 2 * t - 1 or (t >= 4 and t < s < 2 * t)),
        build=howell.howell,
    ),
    Family(
        "mitchell",
        ("share and relay", "relay and bye stand", "bye stand", "straight Mitchell", "standard"),
        "2 to 40 tables; as many rounds as tables",
        winners=2,
        fits=lambda t, s: s == t,
        build=mitchell.mitchell,
    ),
    Family(
        "skip-mitchell",
        ("skip",),
        "an even number of tables from 4 to 40; one round fewer than tables, or a revenge round",
        winners=2,
        fits=lambda t, s: t % 2 == 0 and s == t >= 4,
        build=mitchell.skip_mitchell,
    ),
    Family(
        "web",
        ("web Mitchell",),
        "even tables with at least half as many sets; other sizes take one of the next three forms",
        winners=2,
        fits=lambda t, s: t % 2 == 0 and t <= 2 * s,
        build=web.web,
        any_sets=True,
    ),
    Family(
        "web-appendix",
        ("appendix web", "appended web"),
        "2, 4, 6… tables more than sets, up to three times the sets",
        winners=2,
        fits=lambda t, s: (t - s) % 2 == 0 and s + 2 <= t <= 3 * s,
        build=web.web_appendix,
        any_sets=True,
    ),
    Family(
        "web-rover-table",
        ("rover table", "rover table web"),
        "odd tables, from 2 more than the sets to 1 more than twice the sets",
        winners=2,
        fits=lambda t, s: t % 2 == 1 and s < t - 1 <= 2 * s,
        build=web.web_rover_table,
        any_sets=True,
    ),
    Family(
        "web-hesitation",
        ("hesitation web",),
        "1, 3, 5… tables more than sets, below three times the sets",
        winners=1,
        fits=lambda t, s: (t - s) % 2 == 1 and s < t < 3 * s,
        build=web.web_hesitation,
        any_sets=True,
    ),
    Family(
        "hesitation",
        ("hesitation Mitchell", "pivot", "pivot Mitchell"),
        "3 to 40 tables; one round more than tables",
        winners=1,
        fits=lambda t, s: t >= 3 and s == t + 1,
        build=hesitation.hesitation,
    ),
    Family(
        "double-hesitation",
        ("double hesitation Mitchell", "double pivot"),
        "5 to 40 tables; two rounds more than tables",
        winners=1,
        fits=lambda t, s: t >= 5 and s == t + 2,
        build=hesitation.double_hesitation,
    ),
    Family(
        "double-weave",
        ("criss-cross", "weave"),
        "a multiple of 4 tables, up to 40; as many rounds as tables",
        winners=2,
        fits=lambda t, s: t % 4 == 0 and s == t,
        build=mitchell.double_weave,
    ),
    Family(
        "blackpool",
        ("extended Mitchell",),
        "2 to 40 tables; two rounds more than tables",
        winners=2,
        fits=lambda t, s: s == t + 2,
        build=mitchell.blackpool,
    ),
    Family(
        "bowman",
        ("Bowman-Ewing", "Ewing", "1½-table appendix"),
        "4 to 40 tables; two rounds fewer than tables",
        winners=2,
        fits=lambda t, s: s == t - 2,
        build=web.bowman,
    ),
    Family(
        "appendix",
        ("appendix Mitchell", "appendix table"),
        "6 to 40 tables; 5, 7, 11, 13, 17… sets, fewer than the tables but more than half of them",
        winners=2,
        fits=lambda t, s: gcd(s, 6) == 1 and s < t < 2 * s,
        build=mitchell.appendix,
        any_sets=True,
    ),
    Family(
        "twin",
        ("twinned Mitchell", "double Mitchell", "parallel Mitchell"),
        "6, 10, 14… up to 38 tables; as many rounds as tables",
        winners=2,
        fits=lambda t, s: t % 4 == 2 and s == t >= 6,
        build=mitchell.twin,
    ),
    # `make` builds a rover on whichever base is asked for; this is the plainest.
    Family(
        "rover",
        ("bump", "bump Mitchell", "rover Mitchell"),
        "5½ to 39½ tables, on a Mitchell, a skip Mitchell or a web; up to 16 rounds",
        winners=2,
        fits=lambda t, s: ROVER_LEAST_TABLES <= t == s,
        build=mitchell.mitchell,
    ),
    Family(
        "barometer",
        ("barometer Howell", "round robin"),
        "2 to 24 tables; every pair meets every other; a copy of the boards for each table",
        winners=1,
        fits=lambda t, s: s == 2 * t - 1,
        build=howell.barometer,
    ),
)

FAMILIES = {family.name: family for family in _FAMILIES}

# A Howell asked for by one of these names is not the complete one, unless `rounds` says so.
REDUCED_HOWELL = "reduced-howell"
REDUCED_NAMES = ("reduced Howell", "three-quarter Howell", "3/4 Howell", "short Howell")


def _plain(name: str) -> str:
    text = name.casefold().replace("¾", "3/4").replace("&", "and")
    return re.sub(r"(?<=.)(mitchell)?(movement)?$", "", re.sub(r"[\W_]", "", text))


_NAMES = {
    **{_plain(name): f.name for f in _FAMILIES for name in (f.name, *f.other_names)},
    **dict.fromkeys(map(_plain, REDUCED_NAMES), REDUCED_HOWELL),
}


def family_named(name: str) -> str | None:
    """The family that people call `name`, in any case or spacing."""
    return _NAMES.get(_plain(name))
