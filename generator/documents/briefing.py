"""A movement with all that has been worked out from it, and the words to say it in."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from generator.catalogue.item import Item, has_other_winners, size_of
from generator.families.card_code import printed_routes, routes_of
from generator.families.half_table import usual_spare
from generator.movement.announcements import Announcement, announcements
from generator.movement.checker import Caution, cautions
from generator.movement.facts import Facts
from generator.movement.model import Pair
from generator.movement.routes import Routes
from generator.movement.seating import Seating
from generator.wording import Words, capital

Data = dict[str, Any]


class Briefing:
    def __init__(self, item: Item, words: Words) -> None:
        self.item, self.words = item, words
        self.movement, self.facts = item.movement, item.facts

    @cached_property
    def seating(self) -> Seating:
        return Seating(self.movement)

    @cached_property
    def routes(self) -> Routes:
        return routes_of(self.movement)

    @cached_property
    def printed_routes(self) -> Routes:
        return printed_routes(self.movement) if self.movement.missing else self.routes

    @cached_property
    def announcements(self) -> list[Announcement]:
        return announcements(self.facts, self.seating, self.routes)

    @cached_property
    def spare(self) -> Pair | None:
        """The pair to leave out, if these cards can serve one fewer."""
        return usual_spare(self.movement)

    @cached_property
    def one_fewer(self) -> Facts:
        return Facts(replace(self.movement, missing=self.spare))

    @property
    def family_name(self) -> str:
        movement = self.movement
        if movement.family == "howell" and movement.rounds < 2 * len(movement.tables) - 1:
            return self.words("family.reduced-howell")
        base = self.words(f"family.{movement.base}") if movement.base else ""
        return self.words(f"family.{movement.family}", base=base)

    @property
    def name(self) -> str:
        """The shortest way to call the movement."""
        return self.item.entry.title or self.item.name or self.family_name

    @property
    def section(self) -> str:
        section = self.item.entry.section
        return self.words("title.section", section=section) if section else ""

    @property
    def _size(self) -> list[str]:
        size = self.words("title.tables", size=size_of(self.movement, "½"))
        return [size, self.words("title.one_winner") if has_other_winners(self.movement) else ""]

    @property
    def title(self) -> str:
        return self.item.entry.title or self.item.name or dotted(self.family_name, *self._size)

    @property
    def subtitle(self) -> str:
        """The length, after whatever a club's own title leaves unsaid."""
        family = "" if self.movement.family == "own" else self.family_name
        unsaid = [family, *self._size] if self.name != self.family_name else []
        return dotted(self.section, *unsaid, self.length)

    @property
    def length(self) -> str:
        boards = self.words("title.boards", count=self.movement.boards_per_round)
        return self.words("title.length", count=self.movement.rounds, boards=boards)

    @property
    def short_length(self) -> str:
        return self.words(
            "word.length", rounds=self.movement.rounds, boards=self.movement.boards_per_round
        )

    @property
    def code(self) -> str:
        return self.words("title.code", id=self.item.id, code=self.item.card_code)

    def pair(self, pair: Pair) -> str:
        """`pair 8`, or `NS 3`."""
        if not pair.field:
            return self.words("word.pair", number=pair.number)
        return self.words("word.field_pair", field=self.short(pair.field), number=pair.number)

    def number(self, pair: Pair | None) -> str:
        """For a column whose heading already gives the direction."""
        present = self.movement.present(pair)
        return str(present.number) if present else self.words("word.nobody")

    def label(self, pair: Pair) -> str:
        """`8`, or `NS 3`."""
        return self.pair(pair) if pair.field else str(pair.number)

    def direction(self, direction: str) -> str:
        return self.words(f"word.{direction}")

    def short(self, direction: str) -> str:
        return self.words(f"word.{direction}_short")

    def boards_played(self, facts: Facts) -> str:
        """`24 of 28`; or `24–28 of 28` where only some pairs sit out."""
        played = sorted({facts.boards_by_pair[pair] for pair in facts.movement.pairs})
        span = "–".join(map(str, dict.fromkeys((played[0], played[-1]))))
        return self.words("fact.played", played=span, in_play=facts.boards_in_play)

    def board_runs(self, sets: list[int]) -> list[str]:
        """The boards of some sets, with neighbouring sets run together."""
        runs: list[list[int]] = []
        for boards in map(self.movement.boards, sorted(set(sets))):
            if runs and runs[-1][1] + 1 == boards[0]:
                runs[-1][1] = boards[-1]
            else:
                runs.append([boards[0], boards[-1]])
        return [f"{first}–{last}" if last > first else str(first) for first, last in runs]

    @cached_property
    def cautions(self) -> list[Caution]:
        return cautions(self.facts)

    @property
    def warnings(self) -> list[str]:
        return [self.warning(caution) for caution in self.cautions]

    def warning(self, caution: Caution) -> str:
        words = self.words
        text = words(
            f"warning.{caution.kind}",
            pairs=caution.pairs and words.listed(map(self.pair, caution.pairs)),
            tables=caution.tables and words.counted("table", caution.tables),
            rounds=caution.rounds and words.counted("round", caution.rounds),
            **caution.numbers,
        )
        if caution.kind == "sit_out_twice":
            again = min(self.facts.sit_outs[pair][1] for pair in caution.pairs)
            if 2 * (again - 1) >= self.movement.rounds:
                text += " " + words("warning.stop_sooner", round=again - 1)
        return capital(text)


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)
