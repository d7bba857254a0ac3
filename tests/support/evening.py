"""An evening played from the paper alone.

The room is set out as the cards say. Pairs and boards then move only as the printed words tell
them to. The numbers in a card's list are never used to place anything: they are only compared
with what has arrived.
"""

import re

WAYS = {"North–South": "NS", "East–West": "EW"}
OTHER = {"NS": "EW", "EW": "NS"}
STAND = "(?:relay table|bye stand|Relay|Stand) ([A-Z])"
DIRECTION = "(North–South|East–West)"
MOVE = (
    r"(?:sit out rounds? (?P<rests>[\d–, and]+), then )?"
    rf"(?:go to table (?P<table>\d+), (?P<there>{DIRECTION})"
    rf"|(?:come back here,|stay here, but sit) (?P<here>{DIRECTION})"
    r"|stay here|(?P<finished>you have finished))"
)
PASS = (
    rf"(?:pass the boards to (?:table (?P<table>\d+)|{STAND.replace('([', '(?P<stand>[')})"
    r"|keep the boards here|leave the boards with table (?P<leave>\d+))"
)


def numbers(text):
    spans = re.findall(r"(\d+)(?:–(\d+))?", text)
    return [n for first, last in spans for n in range(int(first), int(last or first) + 1)]


class Evening:
    def __init__(self, tables, stands, winners):
        self.tables, self.stands, self.winners = tables, stands, winners
        # Seats are as before any arrow switch. A pack is (boards, copy).
        self.seats, self.resting, self.packs = {}, {}, {}
        for table, card in tables.items():
            for way, number in re.findall(r"(NS|EW) (\d+)", card.start):
                self._sit(table, self._before_switch(table, 1, way), self._name(way, number))
            if boards := re.search(r"[bB]oards ([\d–]+)", card.start):
                first_used = next(r for r, row in card.rows.items() if row.cells["Boards"] != "–")
                pack = boards[1], self._copy(table, first_used)
                if pack in self.packs:
                    assert self.packs[pack] in self._partners(table, 1), f"{pack} is in two places"
                self.packs.setdefault(pack, table)
        for name, card in stands.items():
            for pack in self._start_of(card):
                assert pack not in self.packs, f"{pack} is in two places"
                self.packs[pack] = name

    def _start_of(self, card):
        listed = re.search(r"Start with (?:no boards|boards ([^.]*))\.", card.notices)[1] or ""
        only = re.search(r"All are copy (\d+)", card.notices)
        for group in filter(None, listed.split(";")):
            spans, _, copies = group.partition("(")
            for span in re.findall(r"[\d–]+", spans):
                yield from (
                    (span, copy) for copy in numbers(copies) or [int(only[1]) if only else 1]
                )

    def _name(self, way, number):
        return f"{way}{number}" if self.winners == 2 else number

    def _switched(self, table, round_):
        return bool(re.search(r"Arrow switch|\bSwitch", self.tables[table].rows[round_].words))

    def _before_switch(self, table, round_, way):
        return OTHER[way] if self._switched(table, round_) else way

    def _sit(self, table, way, pair):
        assert (table, way) not in self.seats, f"two pairs come to table {table}, {way}"
        assert table in self.tables
        self.seats[table, way] = pair

    def _copy(self, table, round_):
        card = self.tables[table]
        stated = re.search(r"uses copy (\d+)", card.notices)
        return int(stated[1] if stated else card.rows[round_].cells.get("Copy", 1))

    def _share(self, table, round_):
        card = self.tables[table]
        return re.search(
            r"(?:Share|Relay) (?:the boards )?with tables? ([\d–, and]+)[.:].*?"
            r"you start with ((?:the )?board (?:in place )?\d+|the \w+ board)",
            f"{card.rows[round_].words} {card.notices}",
        )

    def _partners(self, table, round_):
        return numbers(found[1]) if (found := self._share(table, round_)) else []

    def _on(self, place):
        return [pack for pack, where in self.packs.items() if where == place]

    def play(self, round_):
        """Who plays whom at each table, on which boards and copy."""
        for table, card in self.tables.items():
            row = card.rows[round_]
            for way, number in re.findall(r"(Pair|NS|EW) (\d+) starts here", row.words):
                if way == "Pair":
                    way = "NS" if row.cells["NS"] == number else "EW"
                if row.cells[way] == number:
                    self._sit(
                        table, self._before_switch(table, round_, way), self._name(way, number)
                    )
        for pair, seat in self.resting.pop(round_, []):
            self._sit(*seat, pair)
        played = {}
        for table, card in self.tables.items():
            row = card.rows[round_]
            pairs = [self.seats.get((table, self._before_switch(table, round_, w))) for w in OTHER]
            listed = [None if row.cells[w] == "–" else self._name(w, row.cells[w]) for w in OTHER]
            assert pairs == listed, f"round {round_}: {pairs} have come to table {table}"
            assert ("Sit-out" in row.words) == (pairs.count(None) == 1)
            assert len(self._on(table)) <= 1, f"round {round_}: two sets are on table {table}"
            if row.cells["Boards"] == "–":
                assert None in pairs
                continue
            partners = self._partners(table, round_)
            assert all(table in self._partners(other, round_) for other in partners)
            if len(partners) < len(numbers(row.cells["Boards"])):
                firsts = {self._share(t, round_)[2] for t in [table, *partners] if partners}
                assert len(firsts) == len(partners) + bool(partners), "two start on one board"
            within_reach = [pack for place in (table, *partners) for pack in self._on(place)]
            wanted = row.cells["Boards"], self._copy(table, round_)
            assert within_reach == [wanted], f"round {round_}: table {table} has {within_reach}"
            if None not in pairs:
                played[table] = (*pairs, *wanted)
        return played

    def move_pairs(self, round_):
        leaving, self.seats = self.seats, {}
        for (table, way), pair in leaving.items():
            words = self._instruction(table, way, pair, round_)
            move = re.match(MOVE, words, re.I)
            assert move, f"round {round_}: table {table} tells {pair} “{words}”"
            if not move["finished"]:
                seat = int(move["table"] or table), WAYS.get(move["there"] or move["here"], way)
                due = max(numbers(move["rests"] or str(round_))) + 1
                self.resting.setdefault(due, []).append((pair, seat))

    def _instruction(self, table, way, pair, round_):
        card = self.tables[table]
        row, direction = card.rows[round_], {way: words for words, way in WAYS.items()}[way]
        name = f"{pair[:2]} {pair[2:]}" if self.winners == 2 else f"pair {pair}"
        edge, facing = (
            card.edges[e] for e in (("south", "north") if way == "NS" else ("east", "west"))
        )
        assert facing.startswith(edge.partition(" Except")[0]), "partners are told different things"
        if note := re.search(rf"Then (?:{name}|{direction})(?: SKIP)?: (.*)", row.words):
            warned = re.search(r"Except after (.*):", edge)
            assert "in the list" in edge or round_ in numbers(warned[1]), (
                "the edge hides an exception"
            )
            return note[1]
        if "in the list" not in edge:
            return edge.replace("Sit out one round then", f"sit out round {round_ + 1}, then")
        cell = row.cells[f"{way} go to"]
        if found := re.fullmatch(r"Table (\d+) (NS|EW)", cell):
            return f"go to table {found[1]}, {'North–South' if found[2] == 'NS' else 'East–West'}"
        return {"Stay": "stay here"}.get(cell, cell)

    def move_boards(self, round_):
        moves, brought = {}, set()
        for table in self.tables:
            if self._partners(table, round_) and (holder := self._left_with(table, round_)):
                assert holder in self._partners(table, round_)
                self.packs |= dict.fromkeys(self._on(table), holder)
        for table, card in self.tables.items():
            for pack in self._on(table):
                # Boards that wait at an idle table stay there.
                if card.rows[round_].cells["Boards"] != "–":
                    moves[pack] = self._destination(table, round_)
                    brought.add((moves[pack], pack[0], table))
        for pack, place in moves.items():
            self.packs[pack] = self.packs.pop(pack) and place
        for name, card in self.stands.items():
            expected = {(name, *one) for one in self._traffic(card.comes_in, round_)}
            assert expected == {one for one in brought if one[0] == name}
            for boards, table in self._traffic(card.goes_out, round_):
                pack = boards, self._copy(table, round_ + 1)
                assert self.packs.get(pack) == name, f"{pack} is not on stand {name}"
                if "the first on top" in card.notices:
                    assert self._on(name)[0] == pack, "the wrong boards are on top"
                assert name in self._told_to_fetch(table, round_ + 1)
                self.packs[pack] = table

    def _traffic(self, lists, round_):
        found = (re.fullmatch(r"([\d–]+) \w+ tables? (.*)", line) for line in lists.get(round_, []))
        return [(one[1], table) for one in found for table in numbers(one[2])]

    def _told_to_fetch(self, table, round_):
        card = self.tables[table]
        some = re.findall(rf"For rounds? ([\d–, and]+), take the boards from {STAND}", card.notices)
        always = re.findall(f"Take the next boards from {STAND}", card.edges["north"])
        return always + [name for rounds, name in some if round_ in numbers(rounds)]

    def _left_with(self, table, round_):
        card = self.tables[table]
        row = card.rows[round_]
        note = re.search(f"Then {PASS}", row.words)
        words = row.cells.get("Boards go to") or (note[0] if note else card.edges["north"])
        found = re.search(r"(?:eave the boards with|Via) table (\d+)", words)
        return found and int(found[1])

    def _destination(self, table, round_):
        card = self.tables[table]
        row = card.rows[round_]
        if (cell := row.cells.get("Boards go to")) and not re.search(f"Then {PASS}", row.words):
            found = re.fullmatch(rf"Table (\d+)|{STAND}|Stay", cell)
            return int(found[1]) if found[1] else found[2] or table
        told = re.search(f"Then {PASS}", row.words) or re.search(PASS, card.edges["north"], re.I)
        assert told, f"round {round_}: table {table} is not told where its boards go"
        assert not told["leave"], f"round {round_}: table {table} is to leave boards that it holds"
        return int(told["table"]) if told["table"] else told["stand"] or table


def assert_evening(tables, stands, described):
    evening = Evening(tables, stands, described["winners"])
    for round_ in range(1, described["rounds"] + 1):
        scheduled = {
            row["table"]: (row["ns"], row["ew"], span(row["boards"]), row["copy"])
            for row in described["schedule"]
            if row["round"] == round_ and row["ns"] and row["ew"]
        }
        assert evening.play(round_) == scheduled, f"round {round_}"
        if round_ < described["rounds"]:
            evening.move_pairs(round_)
            evening.move_boards(round_)


def span(boards):
    return "–".join(map(str, dict.fromkeys(boards)))


def assert_pair_cards(cards, described):
    assert len(cards) == described["pairs"]
    for pair, lines in cards.items():
        rows = {
            row["round"]: row for row in described["schedule"] if pair in (row["ns"], row["ew"])
        }
        expected = []
        for round_ in range(1, described["rounds"] + 1):
            row = rows.get(round_)
            if not row or not (row["ns"] and row["ew"]):
                line = [f"Sit out at table {row['table']}" if row else "Sit out"]
            else:
                way, opponent = ("NS", row["ew"]) if row["ns"] == pair else ("EW", row["ns"])
                line = [str(row["table"]), way, opponent.lstrip("NSEW"), span(row["boards"])]
            expected.append([str(round_), *line])
        assert [[cell.removesuffix(" switch") for cell in line] for line in lines] == expected
