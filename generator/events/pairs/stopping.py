"""After which rounds a pairs game can fairly be cut short."""

from collections import Counter

from generator.events.event import Stops
from generator.events.pairs.balance import balance
from generator.events.pairs.legality import too_few_boards
from generator.model.game import Game

# Points of Qf that a stop may cost. Stopping before the arrow switches costs far more.
_BALANCE_LOST = 12
# A director gives up the last few rounds, never most of the evening.
_MOST_ROUNDS_DROPPED = 6


def stops(game: Game) -> Stops:
    """A stop is fair if every set has been played equally often, and nearly so to within one."""
    movement = game.movement
    # Balance is judged with nobody absent, since no stop can share out the sit-outs.
    least_qf = balance(game.full).qf - _BALANCE_LOST if movement.winners == 1 else None
    found = Stops([], [])
    for round_ in range(max(2, movement.rounds - _MOST_ROUNDS_DROPPED), movement.rounds):
        plays = Counter(meeting.set for meeting in game.plays if meeting.round <= round_)
        if not plays or too_few_boards(round_ * len(game.plays), len(plays) * len(game.meetings)):
            continue
        spread = max(plays.values()) - min(plays.values())
        if spread > 1:
            continue
        if least_qf is not None and balance(Game(movement.stopped_after(round_))).qf < least_qf:
            continue
        if spread:
            found.nearly.append(round_)
        else:
            found.fair.append(round_)
    return found
