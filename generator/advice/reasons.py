"""Why a movement suits, and what is against it, in plain words."""

from generator.advice.needs import Needs
from generator.advice.suggest import relaxations
from generator.families.order import Order, size_text
from generator.movement.balance import balance
from generator.movement.checker import LEAST_PERCENT_PLAYED
from generator.movement.facts import Facts
from generator.problems import KeyRefused


def reasons(needs: Needs, facts: Facts) -> list[str]:
    """In directors' order of preference."""
    movement, played, in_play = facts.movement, facts.boards_played, facts.boards_in_play
    but = ", but for a sit-out" if facts.sit_outs else ""
    found = [f"Everyone plays all {played} boards{but}."]
    if played < in_play:
        low = 100 * played < LEAST_PERCENT_PLAYED * in_play
        points = f": under the {LEAST_PERCENT_PLAYED}% that master points need" if low else ""
        found = [f"Each pair plays {played} of the {in_play} boards in play{points}."]
    if miss := needs.boards and played - needs.boards:
        found.append(f"That is {abs(miss)} {'more' if miss > 0 else 'fewer'} than you asked for.")
    if facts.sit_outs:
        twice = facts.sitting_out_twice
        each = movement.boards_per_round
        found.append(
            f"A sit-out is {each} boards, {'twice for some' if twice else 'once at most'}."
        )
    if count := len(facts.stationary):
        who = "" if len(facts.turning) == count else f" {len(facts.turning)} of them"
        turning = f", but{who} must change direction" if facts.turning else ""
        found.append(f"{count} {'pairs keep' if count > 1 else 'pair keeps'} one table{turning}.")
    pairs = len(movement.pairs)
    if facts.rematches:
        found.append(f"{len(facts.rematches)} of the meetings repeat an earlier one.")
    elif len(movement.matches) == pairs * (pairs - 1) // 2:
        found.append("Every pair meets every other, once.")
    else:
        found.append(f"Each pair meets up to {movement.rounds} others, none twice.")
    if len(facts.sharing) == 1:
        found.append(f"Tables {' and '.join(map(str, next(iter(facts.sharing))))} share boards.")
    else:
        found.append("Several tables share boards." if facts.sharing else "No tables share boards.")
    if movement.copies > 1:
        found.append(f"It needs {movement.copies} copies of the boards.")
    if movement.winners == 1:
        found.append(f"One winner, with a balance of {int(balance(movement).qf)} out of 100.")
    else:
        found.append("Two winners: North-South and East-West.")
    return found


def keys_of(order: Order) -> dict[str, str | int]:
    """The order as catalogue keys, which are the command line's options too."""
    keys = {
        "family": order.family,
        "tables": size_text(order.pairs),
        "base": order.base if order.family == "rover" else None,
        **{
            key: getattr(order, key)
            for key in ("rounds", "sets", "boards_per_round", "winners", "copies", "missing")
        },
    }
    return {key: value for key, value in keys.items() if value is not None}


def options_of(order: Order) -> str:
    family, *others = keys_of(order).items()
    return " ".join([f"{family[1]}", *(f"--{k.replace('_', '-')} {v}" for k, v in others)])


def nothing_fits(needs: Needs) -> KeyRefused:
    lines = []
    for dropped, (_, order, facts) in relaxations(needs):
        names = " and ".join(f"--{name.replace('_', '-')}" for name in dropped)
        lines.append(f"Relax {names}. The nearest is then: {options_of(order)}")
        lines.append("  " + " ".join(reasons(needs, facts)))
    return KeyRefused(
        "pairs", f"no movement for {needs.pairs} pairs meets all of that.", "\n  ".join(lines)
    )
