"""One entry of a catalogue, with the defaults that apply to it."""

from dataclasses import dataclass
from pathlib import Path

from generator.catalogue.keys import Entry
from generator.catalogue.node import Node
from generator.problems import KeyRefused

SOURCES = ("family", "shorthand", "schedule", "file")
# Keys that settle the same thing: an entry with one of them inherits none.
_RIVALS = (SOURCES, ("tables", "pairs"), ("boards", "boards_per_round"))


@dataclass(frozen=True)
class Request:
    """A key that is `own` must make sense for the movement. One from the defaults may not, and
    is then passed over: `winners: 2` for the whole club does not forbid its Howells.
    """

    entry: Entry
    own: frozenset[str]
    place: Node
    folder: Path

    def refuse_own(self, keys: tuple[str, ...], why: str, advice: str = "Leave it out.") -> None:
        for key in keys:
            if key in self.own:
                raise KeyRefused(key, f"`{key}` {why}.", advice)


def with_defaults(entry: Entry, defaults: Entry) -> Entry:
    settled = set(entry.given)
    for rivals in _RIVALS:
        if entry.given & set(rivals):
            settled |= set(rivals)
    # An entry that fixes its length one way does not take the other way from the defaults.
    if entry.sets or (entry.boards and entry.boards_per_round):
        settled.add("rounds")
    return entry.taking(defaults, defaults.given - settled)
