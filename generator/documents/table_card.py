"""A table's card. What holds all evening is said once, on the edges; the rest, in its row."""

from generator.documents.briefing import Briefing, Data
from generator.movement.model import DIRECTIONS, EW, NS, Seat, Sitting
from generator.movement.routes import Pass, first_board
from generator.movement.seating import Move, usual
from generator.wording import capital

# Past this many rounds the list needs the room that a reminder would take.
_ROOM_FOR_REMINDERS = 20
_NAMED_ORDINALS = 6


class TableCard:
    def __init__(self, briefing: Briefing, table: int) -> None:
        self.briefing, self.table, self.words = briefing, table, briefing.words
        self.movement, self.seating, self.routes = (
            briefing.movement,
            briefing.seating,
            briefing.routes,
        )
        self.sittings = [self.movement.at[r, table] for r in self.movement.round_numbers]
        self.packs, self.passes = self.routes.packs[table], self.routes.passes[table]
        self.usual_pass = usual(self.passes)
        self.empty = [way for way in DIRECTIONS if not any(self._occupied(way))]
        self.listed = [
            way
            for way in DIRECTIONS
            if self._moves(way) and Seat(table, way) not in self.seating.usual_moves
        ]
        groups = {self.routes.shares.get((round_, table)) for round_ in self.packs}
        self.always_shares = groups.pop() if len(groups) == 1 else None
        self.copy_varies = bool(self.packs) and self.routes.copy_of(table) is None

    def data(self) -> Data:
        words = self.words
        north_south, east_west = self._edge(NS), self._edge(EW)
        rows = self._rows()
        return {
            "label": words("heading.table"),
            "number": str(self.table),
            "title": self.briefing.title,
            "subtitle": self.briefing.subtitle,
            "start": self._start(),
            "north": {
                "name": words("word.north"),
                **north_south,
                **self._north(north_south["lines"]),
            },
            "south": {"name": words("word.south"), **north_south},
            "east": {"name": words("word.east"), **east_west},
            "west": {"name": words("word.west"), **east_west},
            "columns": self._columns(rows),
            "rows": rows,
            "notices": self._notices(),
        }

    def _occupied(self, way: str) -> list[bool]:
        seated = (self.seating.unswitched(sitting).pair(way) for sitting in self.sittings)
        return [self.movement.present(pair) is not None for pair in seated]

    def _moves(self, way: str) -> dict[int, Move]:
        return self.seating.moves.get(Seat(self.table, way), {})

    def _unusual_moves(self, way: str) -> list[int]:
        pattern = self.seating.usual_moves.get(Seat(self.table, way))
        return [r for r, move in self._moves(way).items() if pattern and move != pattern]

    def _unusual_passes(self) -> list[int]:
        return [r for r, way in self.passes.items() if self.usual_pass and way != self.usual_pass]

    def _say_move(self, move: Move, way: str, after: int) -> str:
        words = self.words
        if move.seat is None:
            return words("move.finish")
        here, direction = (
            move.seat.table == self.table,
            self.briefing.direction(move.seat.direction),
        )
        if not here:
            text = words("move.go", table=move.seat.table, direction=direction)
        elif move.rests:
            text = words("move.come_back", direction=direction)
        else:
            text = words(
                "move.stay" if move.seat.direction == way else "move.turn", direction=direction
            )
        if not move.rests:
            return text
        rounds = words.counted("round", range(after + 1, after + 1 + move.rests))
        return words("move.rest", rounds=rounds, move=text)

    def _say_pass(self, way: Pass) -> str:
        return self.words(f"boards.{way.kind}", to=way.to)

    def _except(self, rounds: list[int]) -> str:
        if not rounds:
            return ""
        return self.words("move.except", rounds=self.words.counted("round", set(rounds)))

    def _edge(self, way: str) -> Data:
        pattern = self.seating.usual_moves.get(Seat(self.table, way))
        lines = []
        if way in self.empty:
            move = self.words("move.empty")
        elif pattern and pattern.rests:
            then = self._say_move(Move(pattern.seat), way, 0)
            move, lines = self.words("move.rest_once"), [self.words("move.after_rest", move=then)]
        elif pattern:
            move = capital(self._say_move(pattern, way, 0))
        else:
            move = self.words("move.listed") if way in self.listed else ""
        return {"move": move, "lines": lines, "except": self._except(self._unusual_moves(way))}

    def _always_fetches(self) -> str | None:
        fetches = self.routes.fetches[self.table]
        everywhen = len(fetches) == self.movement.rounds - 1 and len(set(fetches.values())) == 1
        return fetches[1] if everywhen else None

    def _north(self, of_the_move: list[str]) -> Data:
        if self.usual_pass:
            lines = [capital(self._say_pass(self.usual_pass))]
        elif self.passes:
            lines = [self.words("boards.listed")]
        else:
            lines = [] if self.packs else [self.words("boards.none")]
        if stand := self._always_fetches():
            lines.append(self.words("boards.fetch", name=stand))
        unusual = self._unusual_moves(NS) + self._unusual_passes()
        return {"lines": of_the_move + lines, "except": self._except(unusual)}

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
        parts += [self.words("card.start_boards", boards=boards)] * (1 in self.packs)
        return self.words("card.start", parts=", ".join(parts))

    def _columns(self, rows: list[Data]) -> list[Data]:
        words, short = self.words, self.briefing.short
        columns = [
            ("round", words("heading.round")),
            ("pair", short(NS)),
            ("pair", short(EW)),
            ("boards", words("heading.boards")),
        ]
        columns += [("move", words("heading.copy"))] * self.copy_varies
        columns += [("move", words("move.column", direction=short(way))) for way in self.listed]
        if self.passes and not self.usual_pass:
            columns.append(("move", words("boards.column")))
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
        cells += [str(pack.copy) if pack else nothing] * self.copy_varies
        for way in self.listed:
            move = self._moves(way).get(sitting.round)
            if not move:
                cells.append(nothing)
            elif move.rests or not move.seat:
                cells.append(self.words("move.cell_rest"))
            elif move.seat == (self.table, way):
                cells.append(self.words("move.cell_stay"))
            else:
                direction = briefing.short(move.seat.direction)
                cells.append(self.words("move.cell", table=move.seat.table, direction=direction))
        if self.passes and not self.usual_pass:
            onward = self.passes.get(sitting.round)
            cells.append(
                self.words(f"boards.cell_{onward.kind}", to=onward.to) if onward else nothing
            )
        return cells

    def _tags(self, sitting: Sitting) -> list[str]:
        present = [pair for pair in (sitting.ns, sitting.ew) if self.movement.present(pair)]
        revenge = self.briefing.facts.revenge_rounds
        applies = {
            "idle": not present,
            "sit_out": len(present) == 1,
            "switch": sitting[:2] in self.seating.switched,
            "rover": any(pair in self.seating.rovers for pair in present),
            "revenge": len(present) == 2 and len(revenge) <= 2 and sitting.round in revenge,
        }
        return [self.words(f"card.{tag}") for tag, its in applies.items() if its]

    def _notes(self, sitting: Sitting) -> list[str]:
        words, round_ = self.words, sitting.round
        notes = [
            capital(words("card.joins", pair=self.briefing.pair(pair), round=round_))
            for pair in (sitting.ns, sitting.ew)
            if pair
            and self.movement.present(pair)
            and 1 < round_ == min(self.movement.itineraries[pair])
        ]
        if (group := self.routes.shares.get(sitting[:2])) and not self.always_shares:
            boards = self.movement.boards(sitting.set)
            firsts = {
                t: boards[first_board(i, len(group), len(boards))] for i, t in enumerate(group)
            }
            notes.append(self._say_share("card.share_now", firsts))
        # The director calls these rounds out, so they are marked even in a row-by-row list.
        odd = {announcement[:2] for announcement in self.briefing.announcements}
        for way in DIRECTIONS:
            move, pair = self._moves(way).get(round_), self.seating.unswitched(sitting).pair(way)
            if not (move and pair):
                continue
            skips = (round_, Seat(self.table, way)) in self.seating.skipping
            # A direction would be ambiguous where the pairs have swapped, or one is a visitor.
            swapped = sitting[:2] in self.seating.switched
            by_name = swapped or move.rests or pair in self.seating.rovers
            stands_out = swapped or (round_, "pairs_differ") in odd
            unusual = round_ in self._unusual_moves(way) or (stands_out and way in self.listed)
            if skips or unusual or (move.rests and way in self.listed):
                who = self.briefing.pair(pair) if by_name else self.briefing.direction(way)
                text = self._say_move(move, way, round_)
                notes.append(words("move.skip" if skips else "move.then", who=who, move=text))
        listed = round_ in self.passes and not self.usual_pass
        if round_ in self._unusual_passes() or (listed and (round_, "boards_differ") in odd):
            notes.append(words("boards.then", move=self._say_pass(self.passes[round_])))
        return notes

    def _say_share(self, key: str, firsts: dict[int, int] | dict[int, str]) -> str:
        words, others = self.words, [table for table in firsts if table != self.table]
        theirs = (words(f"{key}_theirs", table=table, board=firsts[table]) for table in others)
        tables = words.counted("table", others)
        return words(key, tables=tables, ours=firsts[self.table], theirs=words.listed(theirs))

    def _notices(self) -> list[str]:
        words, movement = self.words, self.movement
        notices = []
        if movement.copies > 1 and (copy := self.routes.copy_of(self.table)):
            notices.append(words("card.copy", copy=copy))
        if group := self.always_shares:
            each = min(len(movement.boards(pack.set)) for pack in self.packs.values())
            places = {t: first_board(i, len(group), each) + 1 for i, t in enumerate(group)}
            firsts = {
                table: words(
                    f"ordinal.{place if place <= _NAMED_ORDINALS else 'other'}", place=place
                )
                for table, place in places.items()
            }
            hand_over = f" {words('card.hand_over')}" * (movement.rounds <= _ROOM_FOR_REMINDERS)
            notices.append(self._say_share("card.share", firsts) + hand_over)
        if not self._always_fetches():
            fetches = self.routes.fetches[self.table]
            for stand in sorted(set(fetches.values())):
                rounds = words.counted(
                    "round", (r + 1 for r, its in fetches.items() if its == stand)
                )
                notices.append(words("boards.fetch_some", rounds=rounds, name=stand))
        if any(sitting[:2] in self.seating.switched for sitting in self.sittings):
            notices.append(words("card.switch_key"))
        return notices + (self._who_moves_the_boards() or self._reminders())

    def _passes_boards_on(self) -> bool:
        return any(way.kind in ("table", "stand") for way in self.passes.values())

    def _who_moves_the_boards(self) -> list[str]:
        words, onward = self.words, self.usual_pass
        if not self._passes_boards_on():
            return []
        if self.empty and onward and not self._unusual_passes():
            return [words("card.half_table", move=self._say_pass(onward))]
        no_north = any(s.set and not self.movement.present(s.ns) for s in self.sittings[:-1])
        return [words("card.no_north")] * no_north

    def _reminders(self) -> list[str]:
        """For a night with one pair fewer, when these same cards are used."""
        words, briefing, spare = self.words, self.briefing, self.briefing.spare
        fewer = len(self.movement.pairs) - 1
        if self.movement.rounds > _ROOM_FOR_REMINDERS:
            return []
        if spare and self.always_shares and self.always_shares not in briefing.one_fewer.sharing:
            return [words("card.no_sharing", pairs=fewer)]
        if (
            spare
            and briefing.facts.stationary.get(spare) == self.table
            and self._passes_boards_on()
        ):
            way = self.seating.unswitched(self.sittings[0]).direction(spare)
            return [words("card.one_fewer", pairs=fewer, direction=briefing.direction(way))]
        turns = self.seating.usual_moves.get(Seat(self.table, EW)) == Move(Seat(self.table, NS))
        return [words("card.hesitation")] if turns and "hesitation" in self.movement.family else []
