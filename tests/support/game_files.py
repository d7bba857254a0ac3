"""Small files of the scoring programs, made here from the descriptions of their layouts."""

import io
import struct

import openpyxl

PRIVATE = b"Private Person"


def acblscore(sections, event_type=0):
    """`sections` has, by letter: plays, winners, tables and the phantom."""
    data = bytearray(0x13E + 2200)
    data[:6], data[0xDA] = b"\x12\x0a\x03AC3", event_type
    for slot, (letter, (plays, winners, tables, phantom)) in enumerate(sections.items()):
        details = bytearray(0x60)
        details[0x18], details[0x1D] = winners == 1, plays[0][5] - plays[0][4] + 1
        struct.pack_into("<b", details, 0x43, phantom)
        struct.pack_into("<H", details, 0x48, tables)
        details_at = len(data)
        data += details + PRIVATE
        index = bytearray(0x26)
        boards = sorted({b for play in plays for b in range(play[4], play[5] + 1)})
        struct.pack_into("<H", index, 4, len(boards))
        for board in boards:
            results = b"".join(
                struct.pack("<BBHhIHhI", r, t, _number(ns), 420, 0, _number(ew), -420, 0)
                for r, t, ns, ew, first, last in plays
                if first <= board <= last
            )
            index += struct.pack("<BxHI", board, len(results) // 18, len(data))
            data += struct.pack("<HHxx", 4 + len(results), board) + results
        rounds = max(play[0] for play in plays)
        entry = struct.pack("<BBcxII8xBx", 1, 1, letter.encode(), details_at, len(data), rounds)
        data[0x13E + 22 * slot : 0x13E + 22 * (slot + 1)] = entry
        data += index
    return bytes(data)


def _number(pair):
    return int(pair.lstrip("NSEW"))


def access(tables, jet=3):
    """`tables` are lists of rows, each a mapping of names to numbers and texts."""
    size, word = (2048, "B") if jet == 3 else (4096, "H")
    encoding = "cp1252" if jet == 3 else "utf-16-le"
    pages = [b"\0\1\0\0Standard Jet DB\0" + bytes([jet == 4])]
    for rows in tables:
        names, number = list(rows[0]), len(pages)
        texts = [name for name in names if isinstance(rows[0][name], str)]
        fixed = [name for name in names if name not in texts]
        head = bytearray(43 if jet == 3 else 63)
        head[0] = 2
        struct.pack_into("<I", head, 12 if jet == 3 else 16, len(rows))
        struct.pack_into("<H", head, 25 if jet == 3 else 45, len(names))
        for column, name in enumerate(names):
            is_text = name in texts
            kind, varying = (10, texts.index(name)) if is_text else (3, 0)
            offset = 0 if is_text else 2 * fixed.index(name)
            layout = "<BHH8xBHH" if jet == 3 else "<B4xHH6xB5xHH"
            head += struct.pack(layout, kind, column, varying, not is_text, offset, 2)
        for name in names:
            head += struct.pack(f"<{word}", len(name.encode(encoding))) + name.encode(encoding)
        pages.append(bytes(head))
        for start in range(0, len(rows), 20):
            page, end = bytearray(size), size
            page[0], count_at = 1, 8 if jet == 3 else 12
            struct.pack_into("<I", page, 4, number)
            struct.pack_into("<H", page, count_at, len(rows[start : start + 20]))
            for place, row in enumerate(rows[start : start + 20]):
                data = struct.pack(f"<{word}{len(fixed)}h", len(names), *(row[n] for n in fixed))
                offsets = []
                for name in texts:
                    offsets.append(len(data))
                    data += row[name].encode(encoding)
                trailer = (len(data), *reversed(offsets), len(texts))
                data += struct.pack(f"<{len(trailer)}{word}", *trailer)
                data += b"\xff" * ((len(names) + 7) // 8)
                end -= len(data)
                page[end : end + len(data)] = data
                struct.pack_into("<H", page, count_at + 2 + 2 * place, end)
            pages.append(bytes(page))
    return b"".join(page.ljust(size, b"\0") for page in pages)


def bws(sections, jet=3, **more_columns):
    """`sections` has, by letter: the schedule's rows, and the missing pair."""
    round_data = [
        {
            **{"Section": id_, "Table": row["table"], "Round": row["round"]},
            **{"NSPair": _number(row["ns"] or "0"), "EWPair": _number(row["ew"] or "0")},
            "LowBoard": row["boards"][0] if row["ns"] and row["ew"] else 0,
            "HighBoard": row["boards"][1] if row["ns"] and row["ew"] else 0,
            "CustomBoards": "",
            **more_columns,
        }
        for id_, (rows, _) in enumerate(sections.values(), 1)
        for row in rows
    ]
    listed = [
        {"ID": id_, "Letter": f"{letter} ", "MissingPair": missing}
        for id_, (letter, (_, missing)) in enumerate(sections.items(), 1)
    ]
    return access([[{"ID": 1, "Name": PRIVATE.decode()}], listed, round_data], jet)


def workbook(sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(data := io.BytesIO())
    return data.getvalue()
