"""One more pair on a Mitchell or a web, with no more tables."""

from collections.abc import Sequence

from generator.movement.model import Movement, Pair, Sitting, Slot
from generator.movement.rover import Visit, rover_path
from generator.problems import KeyRefused


def path_on(base: Movement, direction: str) -> Sequence[Visit]:
    path = rover_path(base, (pair for pair in base.pairs if pair.field == direction))
    if not path.visits:
        size = f"{len(base.tables)} tables and {base.rounds} rounds"
        verdict = "cannot exist" if path.certain else "was not found"
        raise KeyRefused("rounds", f"a rover's path for {size} {verdict}.", "Try one round fewer.")
    return path.visits


def with_rover(base: Movement, visits: Sequence[Visit], rover: Pair) -> Movement:
    displaced = {Slot(visit.match.round, visit.match.table): visit.displaced for visit in visits}

    def visited(sitting: Sitting) -> Sitting:
        if sitting.slot not in displaced:
            return sitting
        if displaced[sitting.slot] == sitting.ns:
            return sitting._replace(ns=rover)
        return sitting._replace(ew=rover)

    return base.with_sittings(map(visited, base.sittings))


def rover(base: Movement, direction: str) -> Movement:
    return with_rover(base, path_on(base, direction), Pair(len(base.tables) + 1, direction))
