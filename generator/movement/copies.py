"""Which copy of the boards each table uses, when the schedule or the club leaves it open."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from generator.movement.facts import Facts
from generator.movement.model import Movement, Sitting
from generator.problems import KeyRefused


def _twins(movement: Movement) -> list[list[int]]:
    """Tables grouped with those that play the same set in every round."""
    sets: defaultdict[int, list[int]] = defaultdict(list)
    for sitting in movement.sittings:
        sets[sitting.table].append(sitting.set)
    groups: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for table, its in sets.items():
        groups[tuple(its)].append(table)
    return list(groups.values())


def _with_copy_for_each(movement: Movement, groups: list[list[int]]) -> Movement:
    """Each group of tables keeps to one copy: its neighbour's, where that is free."""
    busy: list[set[tuple[int, int]]] = []
    copy_of: dict[int, int] = {}
    copy = 0
    for group in sorted(groups):
        sittings = (movement.at[round_, group[0]] for round_ in movement.round_numbers)
        needs = {(sitting.round, sitting.set) for sitting in sittings if sitting.set}
        free = [number for number, taken in enumerate(busy) if not taken & needs]
        if not free:
            busy.append(set())
        copy = copy if copy in free else free[0] if free else len(busy) - 1
        busy[copy] |= needs
        copy_of |= dict.fromkeys(group, copy + 1)
    return movement.with_sittings(s._replace(copy=copy_of[s.table]) for s in movement.sittings)


def _ever_more_shared(movement: Movement) -> Iterator[Movement]:
    """With no sharing; then with twin tables sharing in twos, in threes, and so on."""
    twins = _twins(movement)
    for size in range(1, max(map(len, twins)) + 1):
        groups = [twin[i : i + size] for twin in twins for i in range(0, len(twin), size)]
        yield _with_copy_for_each(movement, groups)


def _by_round_and_set(movement: Movement) -> list[list[Sitting]]:
    groups: defaultdict[tuple[int, int], list[Sitting]] = defaultdict(list)
    for sitting in movement.sittings:
        if sitting.set:
            groups[sitting.round, sitting.set].append(sitting)
    return list(groups.values())


def _squeezed(movement: Movement, copies: int) -> Movement:
    """Tables beyond the last copy borrow a free one, round by round, or else share."""
    if movement.copies <= copies:
        return movement
    moved: dict[Sitting, int] = {}
    for sittings in _by_round_and_set(movement):
        load = Counter(s.copy for s in sittings if s.copy <= copies)
        borrowed: dict[int, int] = {}
        for sitting in sittings:
            if sitting.copy > copies:
                least_used = min(range(1, copies + 1), key=lambda copy: load[copy])
                moved[sitting] = borrowed.setdefault(sitting.copy, least_used)
                load[moved[sitting]] += 1
    return movement.with_sittings(s._replace(copy=moved.get(s, s.copy)) for s in movement.sittings)


def _most_at_once(movement: Movement) -> int:
    in_use = {match.table for match in movement.matches}
    groups = _by_round_and_set(movement)
    return max(len({s.copy for s in sittings if s.table in in_use}) for sittings in groups)


def assume_copies(movement: Movement) -> Movement:
    """For a file that does not say: two twin tables share, and there are enough for the rest."""
    groups = [g for twin in _twins(movement) for g in ([twin] if len(twin) == 2 else zip(twin))]
    plain = _with_copy_for_each(movement, [list(group) for group in groups])
    return replace(_squeezed(plain, _most_at_once(plain)), copies_assumed=True)


def _sharing_tables(movement: Movement) -> int:
    return len({table for group in Facts(movement).sharing for table in group})


def with_copies(movement: Movement, copies: int, *, share_anyhow: bool = False) -> Movement:
    """The movement for a club that has `copies`: tables share only where that is too few.

    Sharing works between tables that can stand side by side all evening, with a board for each.
    `share_anyhow` is for a club's own movement, which the club knows how to run.
    """
    if movement.copies == copies or (movement.copies < copies and not _sharing_tables(movement)):
        return replace(movement, copies_assumed=False)
    movement = replace(movement, copies_assumed=False)
    fewest = movement.copies
    for tried in _ever_more_shared(movement):
        crowd = max(map(len, Facts(tried).sharing), default=0)
        if share_anyhow and _most_at_once(tried) <= copies:
            return _squeezed(tried, copies)
        if crowd > movement.boards_per_round:
            continue
        fewest = min(fewest, tried.copies)
        if tried.copies <= copies:
            gains = movement.copies > copies or _sharing_tables(tried) < _sharing_tables(movement)
            return tried if gains else movement
    if movement.copies < copies:
        return movement
    if share_anyhow:
        return _squeezed(tried, copies)
    raise KeyRefused(
        "copies",
        f"this movement needs {fewest} copies of the boards, not {copies}: "
        "sharing cannot make up the rest.",
        "`bridge-binder suggest --copies N` lists the movements that your copies can serve.",
    )
