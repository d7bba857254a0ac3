"""Any file, cut short or mangled, is read or clearly refused: quickly, and in little memory.

For a long run: `FUZZ_ROUNDS=20000 python -m pytest -m slow tests/formats/test_fuzzed_files.py`.
"""

import io
import os
import random
import struct
import time
import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from support import FOUR_TABLE_HOWELL, game_files, keys, oracle, plays, refused

from generator import BinderError, describe, show

HALF = describe(keys("mitchell tables=4.5"))
WIDE = "Round|Table 1||Table 2\n|NS|EW|Boards|NS|EW|Boards\n1|4|1|1-2|2|3|1-2\n2|4|2|3-4|3|1|3-4\n"
SAMPLES = {
    "acblscore": lambda: game_files.acblscore({"A": (plays(HALF), 2, 5, 5)}),
    "jet 3": lambda: game_files.bws({"A": (HALF["schedule"], 5)}),
    "jet 4": lambda: game_files.bws({"A": (HALF["schedule"], 5)}, jet=4),
    "xlsx": lambda: game_files.workbook({"A": [row.split("|") for row in WIDE.splitlines()]}),
    "grid": lambda: FOUR_TABLE_HOWELL.replace("-", " v ").encode(),
    "wide": WIDE.encode,
    "split": lambda: b"6-1 1 2 3 4  2-5 5 6 17 18\n6-2 7 8 9 10  5-1 11 12 15 16",
    "bridgemate": lambda: show(keys("howell tables=3.5"), "bridgemate").text.encode(),
    "cards": lambda: b"Table 1\nRound Pairs Boards\n1 1v2 1-2\n2 1v3 5-6\nTable 2\n1 3v4 3-4\n",
}
SCRAPS = [
    b"\0",
    b"\xff",
    b"\1",
    b"\2",
    b"0",
    b"9",
    b"-",
    b"v",
    b"*",
    b"\n",
    b",",
    b" ",
    b"\xff" * 4,
]


def mangled(data, chance):
    if data.startswith(b"PK") and chance.random() < 0.7:
        parts, packed = ZipFile(io.BytesIO(data)), io.BytesIO()
        chosen = chance.choice([name for name in parts.namelist() if "theme" not in name])
        with ZipFile(packed, "w") as archive:
            for name in parts.namelist():
                part = parts.read(name)
                archive.writestr(name, mangled(part, chance) if name == chosen else part)
        return packed.getvalue()
    if chance.random() < 0.15:
        return data[: chance.randrange(len(data))]
    changed = bytearray(data)
    # Most of a binary file is padding, so aim near what is not.
    places = [at for at, byte in enumerate(data) if byte]
    for _ in range(chance.choice([1, 1, 2, 6])):
        at = max(0, chance.choice(places) + chance.choice([0, 0, 1, -1]))
        scrap = chance.choice(
            [*SCRAPS, chance.randbytes(1), struct.pack("<I", chance.choice(places))]
        )
        is_text = b"\0" not in data
        changed[at : at + (chance.randrange(3) if is_text else len(scrap))] = scrap
    return bytes(changed)


def assert_read_or_refused(path):
    start = time.process_time()
    try:
        described = describe({"file": path, "entry": 1})
    except BinderError as error:
        problems = error.problems
    else:
        problems = ()
        oracle.assert_legal(described)
    assert time.process_time() - start < 1
    assert all(
        0 < len(problem.cause) < 400 and "Private" not in str(problem) for problem in problems
    )


LONG = int(os.environ.get("FUZZ_ROUNDS", 600))


@pytest.mark.parametrize("rounds", [25, pytest.param(LONG, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", SAMPLES)
def test_mangled(name, rounds, catalogue):
    clean, chance = SAMPLES[name](), random.Random(rounds)
    describe({"file": catalogue(clean, "file")})
    for _ in range(rounds):
        assert_read_or_refused(catalogue(mangled(clean, chance), "file"))


@pytest.mark.slow
def test_real_files_mangled(corpus, catalogue):
    chance = random.Random(1)
    for path in (*corpus.glob("bws/*"), corpus / "acblscore" / "game-01.ACA"):
        for _ in range(LONG // 10):
            assert_read_or_refused(catalogue(mangled(path.read_bytes(), chance), "file"))


@pytest.mark.parametrize("jet", [3, 4])
def test_pointers_that_loop(jet, catalogue):
    size, data = 2048 * (jet - 2), bytearray(SAMPLES[f"jet {jet}"]())
    for page in range(1, len(data) // size):
        if data[page * size] == 2:
            struct.pack_into("<I", data, page * size + 4, page)
        else:
            # Its first row says that it has moved, to where it is.
            offset_at = page * size + (10 if jet == 3 else 14)
            (offset,) = struct.unpack_from("<H", data, offset_at)
            struct.pack_into("<H", data, offset_at, offset | 0x4000)
            struct.pack_into("<I", data, page * size + offset, page << 8)
        assert_read_or_refused(catalogue(bytes(data), "file"))


def swollen(change):
    parts, packed = ZipFile(io.BytesIO(SAMPLES["xlsx"]())), io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name in parts.namelist():
            part = parts.read(name)
            archive.writestr(name, change(part) if "sheet1" in name else part)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda part: part + b" " * 20_000_000, "over the limit"),
        (lambda part: b'<!DOCTYPE a [<!ENTITY b "c">]>' + part, "damaged"),
        (lambda part: part.replace(b'<row r="4"', b'<row r="1000000"'), "past the limit"),
    ],
    ids=["size", "entities", "rows"],
)
def test_a_workbook_that_would_swell(change, said, catalogue):
    path = catalogue(swollen(change), "x.xlsx")
    tracemalloc.start()
    text = refused(describe, {"file": path})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (said in text, peak < 20_000_000) == (True, True)
