"""What the director asks for. Every need that is given is hard."""

from dataclasses import dataclass

from generator.families.recipe import USUAL_BOARDS
from generator.model.game import Game

# How far the evening may be from the boards asked for.
LEEWAY = 3


@dataclass(frozen=True)
class Needs:
    pairs: int
    boards: int | None = None
    winners: int | None = None
    stationary: int | None = None
    max_sit_out: int | None = None
    copies: int | None = None
    no_sharing: bool | None = None
    rounds: int | None = None
    boards_per_round: int | None = None

    @property
    def target(self) -> int:
        return self.boards or USUAL_BOARDS

    def met_by(self, game: Game) -> bool:
        return (
            (not self.boards or abs(game.boards_played - self.boards) <= LEEWAY)
            and self.winners in (None, game.movement.winners)
            and len(game.stationary) >= (self.stationary or 0)
            and (self.max_sit_out is None or game.sit_out_boards <= self.max_sit_out)
            and (not self.copies or game.copies <= self.copies)
            and not (self.no_sharing and game.sharing)
        )
