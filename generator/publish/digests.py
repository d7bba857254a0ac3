"""Digests of all that a part of the output depends on. While one is unchanged, so is the part."""

import hashlib
from collections.abc import Iterable

from generator.catalogue.chapter import Chapter
from generator.documents.binder import Binder
from generator.publish.look import Look


def digest(parts: Iterable[object]) -> str:
    found = hashlib.sha256()
    for part in parts:
        for piece in part if isinstance(part, tuple) else (part,):
            found.update(piece if isinstance(piece, bytes) else ascii(piece).encode())
            found.update(b"\0")
    return found.hexdigest()


class Digests:
    """`program` stands for Bridge Binder itself and its libraries."""

    def __init__(self, binder: Binder, look: Look, program: str) -> None:
        self.look = digest(
            [*sorted(look.files.items()), vars(look.club), look.date, look.system_fonts]
        )
        self.chapters = {
            chapter.id: digest([program, self.look, *_printed_from(binder, chapter)])
            for chapter in binder.chapters
        }
        catalogue = binder.catalogue
        ranked_by = [
            (c.entry.preferred, c.entry.boards, c.entry.copies, bool(c.auto_choice))
            for c in binder.chapters
        ]
        self.booklet = digest(
            [self.chapters, ranked_by, binder.title, catalogue.booklet, catalogue.defaults.boards]
        )


def _printed_from(binder: Binder, chapter: Chapter) -> list[object]:
    entry = chapter.entry
    return [
        (chapter.id, chapter.name, chapter.game, chapter.warnings),
        (
            entry.title,
            entry.notes,
            entry.section,
            entry.large_print,
            entry.documents,
            entry.exports,
        ),
        (binder.tabs[chapter.id], binder.settings.wording),
    ]
