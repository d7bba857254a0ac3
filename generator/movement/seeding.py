"""Starting seats for seeded pairs, where not every North-South meets every East-West."""

from generator.movement.model import Movement


def seeded_tables(movement: Movement) -> tuple[list[int], list[int]] | None:
    """As many NS as EW starting tables, such that each pair of the one meets each of the other.

    Any fewer of the same seats serve too. None where every NS starter meets every EW starter.
    """
    met = {frozenset((match.ns, match.ew)) for match in movement.matches}
    first = [sitting for sitting in movement.sittings if sitting.round == 1]
    norths = {s.table: pair for s in first if (pair := movement.present(s.ns))}
    easts = {s.table: pair for s in first if (pair := movement.present(s.ew))}
    opponents = {
        table: {other for other, ew in easts.items() if frozenset((ns, ew)) in met}
        for table, ns in norths.items()
    }
    if all(len(its) == len(easts) for its in opponents.values()):
        return None
    best: tuple[list[int], list[int]] = ([], [])
    for table, common in opponents.items():
        chosen = [table]
        while len(common) >= len(chosen):
            if len(chosen) > len(best[0]):
                best = sorted(chosen), sorted(common)[: len(chosen)]
            others = {t: common & its for t, its in opponents.items() if t not in chosen}
            if not others:
                break
            chosen.append(max(others, key=lambda t: len(others[t])))
            common = others[chosen[-1]]
    return best if best[0] else None
