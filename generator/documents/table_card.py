"""A table's card: the list of rounds in the middle, and each player's moves on an edge."""

from dataclasses import replace

from generator.documents.briefing import Briefing, Data
from generator.documents.edge import pairs_edge, say_move, say_pass, with_boards
from generator.movement.model import DIRECTIONS, EW, NS, Seat, Sitting
from generator.movement.routes import first_board
from generator.movement.seating import Move
from generator.wording import capital

# Past this many rounds the list needs the room that a reminder would take.
_ROOM_FOR_REMINDERS = 20
_NAMED_ORDINALS = 6


class TableCard:
    def __init__(self, briefing: Briefing, table: int) -> None:
        self.briefing, self.table, self.words = briefing, table, briefing.words
        self.movement, self.seating = briefing.movement, briefing.seating
        self.routes = briefing.printed_routes
        self.sittings = [self.movement.at[r, table] for r in self.movement.round_numbers]
        self.packs, self.passes = self.routes.packs[table], self.routes.passes[table]
        groups = {self.routes.shares.get((round_, table)) for round_ in self.packs}
        self.always_shares = groups.pop() if len(groups) == 1 else None
        self.copy_varies = bool(self.packs) and self.routes.copy_of(table) is None

    def data(self) -> Data:
        briefing, words = self.briefing, self.words
        north_south = pairs_edge(briefing, Seat(self.table, NS))
        east_west = pairs_edge(briefing, Seat(self.table, EW))
        rows = self._rows()
        return {
            "label": words("heading.table"),
            "number": str(self.table),
            "title": briefing.title,
            "subtitle": briefing.subtitle,
            "start": self._start(),
            "north": replace(
                with_boards(briefing, self.table, north_south), name=words("word.north")
            ),
            "south": replace(north_south, name=words("word.south")),
            "east": replace(east_west, name=words("word.east")),
            "west": replace(east_west, name=words("word.west")),
            "columns": self._columns(rows),
            "rows": rows,
            "notices": self._notices(),
        }

    def _start(self) -> str:
        first, briefing = self.sittings[0], self.briefing
        pack = self.routes.first_pack(self.table)
        boards = self.movement.board_span(pack.set) if pack else ""
        if not first.set:
            return self.words("card.start_waiting" if pack else "card.start_idle", boards=boards)
        parts = [
            self.words("word.field_pair", field=briefing.short(way), number=pair.number)
            for way in DIRECTIONS
            if (pair := self.movement.present(first.pair(way)))
        ]
        if 1 in self.packs:
            parts.append(self.words("card.start_boards", boards=boards))
        return self.words("card.start", parts=", ".join(parts))

    def _columns(self, rows: list[Data]) -> list[Data]:
        words, short = self.words, self.briefing.short
        columns = [
            ("round", words("heading.round")),
            ("pair", short(NS)),
            ("pair", short(EW)),
            ("boards", words("heading.boards")),
        ]
        if self.copy_varies:
            columns.append(("copy", words("heading.copy")))
        return [
            {"kind": kind, "heading": heading, "letters": max(len(r["cells"][i]) for r in rows)}
            for i, (kind, heading) in enumerate(columns)
        ]

    def _rows(self) -> list[Data]:
        tags = [self._tags(sitting) for sitting in self.sittings]
        always = set.intersection(*map(set, tags))
        rows = []
        for sitting, its in zip(self.sittings, tags, strict=True):
            notes = self._notes(sitting)
            marked = bool(notes or set(its) - always)
            rows.append(
                {"cells": self._cells(sitting), "tags": its, "notes": notes, "marked": marked}
            )
        return rows

    def _cells(self, sitting: Sitting) -> list[str]:
        briefing, nothing = self.briefing, self.words("word.nobody")
        pack = self.packs.get(sitting.round)
        cells = [str(sitting.round), briefing.number(sitting.ns), briefing.number(sitting.ew)]
        cells.append(self.movement.board_span(pack.set) if pack else nothing)
        if self.copy_varies:
            cells.append(str(pack.copy) if pack else nothing)
        return cells

    def _tags(self, sitting: Sitting) -> list[str]:
        present = [pair for pair in (sitting.ns, sitting.ew) if self.movement.present(pair)]
        revenge = self.briefing.facts.revenge_rounds
        applies = {
            "idle": not present,
            "sit_out": len(present) == 1,
            "switch": sitting.slot in self.movement.switches,
            "rover": any(pair in self.seating.rovers for pair in present),
            "revenge": len(present) == 2 and len(revenge) <= 2 and sitting.round in revenge,
        }
        return [self.words(f"card.{tag}") for tag, its in applies.items() if its]

    def _notes(self, sitting: Sitting) -> list[str]:
        words, briefing, round_ = self.words, self.briefing, sitting.round
        notes = [
            capital(words("card.joins", pair=briefing.pair(pair), round=round_))
            for pair in (sitting.ns, sitting.ew)
            if pair
            and self.movement.present(pair)
            and 1 < round_ == min(self.movement.itineraries[pair])
        ]
        if (group := self.routes.shares.get(sitting.slot)) and not self.always_shares:
            boards = self.movement.boards(sitting.set)
            firsts = {
                t: boards[first_board(i, len(group), len(boards))] for i, t in enumerate(group)
            }
            notes.append(self._say_share("card.share_now", firsts, round_))
        # A forgotten skip is the worst slip of all, so it is in the list as well as on the edge.
        for seat in (Seat(self.table, way) for way in DIRECTIONS):
            if self.seating.skips_from(seat, round_):
                move = say_move(briefing, seat, self.seating.real_moves[seat][round_])
                notes.append(words("card.skip", who=briefing.direction(seat.direction), move=move))
        return notes

    def _say_share(self, key: str, firsts: dict[int, int] | dict[int, str], round_: int) -> str:
        """A share that the missing pair makes needless is still there for a night when it comes."""
        words, others = self.words, [table for table in firsts if table != self.table]
        theirs = (words(f"{key}_theirs", table=table, board=firsts[table]) for table in others)
        tables = words.counted("table", others)
        text = words(key, tables=tables, ours=firsts[self.table], theirs=words.listed(theirs))
        if (round_, self.table) in self.briefing.routes.shares:
            return text
        return f"{words('card.if_full', pairs=len(self.movement.all_pairs))} {text}"

    def _notices(self) -> list[str]:
        words, movement = self.words, self.movement
        notices = []
        if movement.copies > 1 and (copy := self.routes.copy_of(self.table)):
            notices.append(words("card.copy", copy=copy))
        if self.always_shares:
            notices += self._sharing_all_evening(self.always_shares)
        if any(sitting.slot in movement.switches for sitting in self.sittings):
            notices.append(words("card.switch_key"))
        return notices + (self._who_moves_the_boards() or self._reminders())

    def _sharing_all_evening(self, group: tuple[int, ...]) -> list[str]:
        words, movement, first_round = self.words, self.movement, min(self.packs)
        each = min(len(movement.boards(pack.set)) for pack in self.packs.values())
        places = {table: first_board(i, len(group), each) + 1 for i, table in enumerate(group)}
        firsts = {
            table: words(f"ordinal.{place if place <= _NAMED_ORDINALS else 'other'}", place=place)
            for table, place in places.items()
        }
        share = self._say_share("card.share", firsts, first_round)
        if (first_round, self.table) not in self.briefing.routes.shares:
            return [words("card.no_sharing", pairs=len(movement.pairs)), share]
        if movement.rounds <= _ROOM_FOR_REMINDERS:
            return [f"{share} {words('card.hand_over')}"]
        return [share]

    def _passes_boards_on(self) -> bool:
        return any(way.kind in ("table", "stand") for way in self.passes.values())

    def _who_moves_the_boards(self) -> list[str]:
        if not self._passes_boards_on():
            return []
        present, onward = self.movement.present, set(self.passes.values())
        half_table = not any(present(s.ns) and present(s.ew) for s in self.sittings)
        if half_table and len(onward) == 1:
            return [self.words("card.half_table", move=say_pass(self.briefing, onward.pop()))]
        if any(s.set and not present(s.ns) for s in self.sittings[:-1]):
            return [self.words("card.no_north")]
        return []

    def _reminders(self) -> list[str]:
        """For a night with one pair fewer, when these same cards are used."""
        words, briefing, spare = self.words, self.briefing, self.briefing.spare
        fewer = len(self.movement.pairs) - 1
        if self.movement.rounds > _ROOM_FOR_REMINDERS:
            return []
        shares = self.always_shares
        if (
            spare
            and shares
            and not any(self.table in group for group in briefing.one_fewer.sharing)
        ):
            return [words("card.no_sharing", pairs=fewer)]
        if (
            spare
            and briefing.facts.stationary.get(spare) == self.table
            and self._passes_boards_on()
        ):
            return [words("card.one_fewer", pairs=fewer, pair=briefing.pair(spare))]
        turns = self.seating.usual_moves.get(Seat(self.table, EW)) == Move(Seat(self.table, NS))
        return [words("card.hesitation")] if turns and "hesitation" in self.movement.family else []
