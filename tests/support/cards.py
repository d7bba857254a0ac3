"""The words on the printed cards, sorted by where they stand and nothing more."""

import re
from dataclasses import dataclass, field

from support import paper


@dataclass
class Row:
    cells: dict
    words: str = ""
    size: float = 0


@dataclass
class TableCard:
    number: int
    edges: dict
    start: str
    rows: dict
    notices: str


@dataclass
class StandCard:
    name: str
    notices: str
    comes_in: dict = field(default_factory=dict)
    goes_out: dict = field(default_factory=dict)


def _joined(runs):
    return " ".join(run.text for run in runs).replace("– ", "–")


def _table_card(page):
    readers = [run.reader for run in page.runs]
    centre_from = max(i for i, run in enumerate(page.runs) if run.text == "WEST") + 1
    centre_to = readers.index("east")
    south = [run for run in page.runs[centre_to:] if run.reader == "south"]
    edges = {
        "north": [run for run in page.runs if run.reader == "north"],
        "west": [run for run in page.runs[:centre_from] if run.reader == "west"],
        "east": [run for run in page.runs if run.reader == "east"],
        "south": south,
    }
    numbers = {run.text for name in ("north", "south") for run in edges[name] if run.size >= 72}
    for name, runs in edges.items():
        edges[name] = _joined(runs[: [run.text for run in runs].index(name.upper())])

    centre = page.runs[centre_from:centre_to]
    start = max(
        i for i, run in enumerate(centre) if re.match("Start: |Not in use in round 1", run.text)
    )
    first_row = next(i for i in range(start + 1, len(centre)) if centre[i].text == "1")
    heading = _joined(centre[start + 1 : first_row])
    columns = re.findall("Round|Boards go to|Boards|Copy|[NE][SW] go to|NS|EW", heading)
    rows, notices = {}, []
    for line in paper.lines(centre[first_row:]):
        if len(line) >= len(columns) and line[0].text == str(len(rows) + 1):
            cells = dict(zip(columns, (run.text for run in line), strict=False))
            size = min(run.size for run in line[:4])
            rows[len(rows) + 1] = Row(cells, _joined(line[len(columns) :]), size)
        elif line[0].bold:
            rows[len(rows)].words = f"{rows[len(rows)].words} {_joined(line)}".replace("– ", "–")
        else:
            notices += line
    (number,) = numbers
    return TableCard(int(number), edges, centre[start].text, rows, _joined(notices))


def _read_traffic(card, runs):
    after = None
    for run in runs:
        if run.text.isdigit() and run.size >= 12:
            after = int(run.text)
        elif found := re.fullmatch(r"[\d–]+ (from|to) tables? .*", run.text):
            traffic = card.comes_in if found[1] == "from" else card.goes_out
            traffic.setdefault(after, []).append(run.text)
        elif after and re.fullmatch(r"(and )?\d[\d–, and]*", run.text):
            traffic[after][-1] += f" {run.text}"


def table_and_stand_cards(path):
    tables, stands = {}, {}
    for page in paper.pages(path):
        texts = [run.text for run in page.runs]
        if "NORTH" in texts:
            card = _table_card(page)
            tables[card.number] = card
            continue
        heading = texts.index("After round")
        if heading:
            name = next(run.text for run in page.runs if run.size >= 72)
            stand = stands[name] = StandCard(name, _joined(page.runs[:heading]))
        _read_traffic(stand, page.runs[heading:])
    return tables, stands


def pair_cards(path):
    """Each pair's name, and its lines."""
    cards = {}
    for page in paper.pages(path):
        for line in paper.lines(page.runs):
            texts = [run.text for run in line]
            if found := re.fullmatch(r"(?:Pair|(NS|EW)) (\d+)(, continued)?", texts[0]):
                card = cards.setdefault((found[1] or "") + found[2], [])
            elif texts[0].isdigit() and len(texts) > 1:
                card.append(texts)
    return cards
