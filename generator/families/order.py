"""What is asked of a family."""

from dataclasses import dataclass
from typing import Literal

from generator.movement.model import NS

USUAL_BOARDS = 26

Switch = Literal["auto", "none"] | tuple[int, ...]


@dataclass(frozen=True)
class Order:
    """The catalogue's movement keys; None leaves one to the family."""

    family: str
    pairs: int
    rounds: int | None = None
    sets: int | None = None
    boards_per_round: int | None = None
    boards: int | None = None
    copies: int | None = None
    base: str = "mitchell"
    rover: str = NS
    winners: int | None = None
    switch: Switch = "auto"
    missing: str | None = None
    ew_add: int | None = None

    @property
    def tables(self) -> int:
        """A half table counts as one, but a rover has no table."""
        return self.pairs // 2 if self.family == "rover" else (self.pairs + 1) // 2

    @property
    def wanted_winners(self) -> int | None:
        """Naming rounds to switch asks for one winner."""
        return self.winners or (1 if isinstance(self.switch, tuple) else None)

    def boards_each_round(self, rounds: int) -> int:
        return self.boards_per_round or boards_each_round(rounds, self.boards)


def boards_each_round(rounds: int, target: int | None) -> int:
    """Nearest to the target for the evening, the shorter on a tie, and at least two."""
    each, over = divmod(target or USUAL_BOARDS, rounds)
    return max(2, each + (2 * over > rounds))


def size_text(pairs: int, half: str = ".5") -> str:
    return f"{pairs // 2}{half if pairs % 2 else ''}"
