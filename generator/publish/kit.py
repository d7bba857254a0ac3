"""All that every page of a binder is made with: templates, fonts, logo and the club's look."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import fontpkg_source_sans_3  # type: ignore[import-untyped]

from generator import limits
from generator.catalogue.catalogue import Catalogue
from generator.documents.briefing import Data
from generator.problems import BinderError, Problem, quoted, refusal
from generator.publish.fonts import FONT_SUFFIXES, choose_fonts
from generator.reading.files import read_bytes
from generator.wording import wording

PACKAGE = Path(__file__).parent.parent
# Inside the package once installed, and beside it in a checkout.
TEMPLATES = next(
    f for base in (PACKAGE, PACKAGE.parent) if (f := base / "typst_templates").is_dir()
)
_OUR_FONTS: Path = fontpkg_source_sans_3.ROOT
_PICTURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"GIF8": "gif", b"RIFF": "webp"}
# White on the accent, and the accent on white, must both be easy to read.
_LIGHTEST = 0.16
_KEYWORD = "Bridge Binder"
_LATEST_DATE = 4_354_819_199  # the last that a zip file can hold


@dataclass(frozen=True)
class Kit:
    """`files` are by their path in the typst folder. `date` is SOURCE_DATE_EPOCH, if set."""

    files: Mapping[str, bytes]
    club: Data
    date: int | None
    system_fonts: tuple[str, ...]
    warnings: tuple[Problem, ...]

    @cached_property
    def digest(self) -> str:
        return digest([*sorted(self.files.items()), self.club, self.date, self.system_fonts])


def digest(parts: Iterable[object]) -> str:
    found = hashlib.sha256()
    for part in parts:
        for piece in part if isinstance(part, tuple) else (part,):
            found.update(piece if isinstance(piece, bytes) else ascii(piece).encode())
            found.update(b"\0")
    return found.hexdigest()


def gather(catalogue: Catalogue) -> Kit:
    settings, folder = catalogue.settings, catalogue.folder
    files = _files_in(TEMPLATES, "templates")
    if settings.templates:
        files |= _files_in(folder / settings.templates, "templates")
    files["fonts/SourceSans3.ttf"] = (_OUR_FONTS / "files" / "SourceSans3[wght].ttf").read_bytes()
    files["fonts/SourceSans3-LICENSE.txt"] = (_OUR_FONTS / "LICENSE").read_bytes()
    own_fonts = folder / (settings.fonts or "fonts")
    has_fonts = catalogue.path is not None and own_fonts.is_dir()
    if has_fonts:
        files |= _files_in(own_fonts, "fonts/club", FONT_SUFFIXES)
    fonts = choose_fonts(catalogue, _OUR_FONTS, own_fonts if has_fonts else None)
    logo = None
    if settings.logo:
        picture = read_bytes(folder / settings.logo, limits.LOGO_BYTES)
        logo = f"templates/logo.{_picture_kind(picture, catalogue)}"
        files[logo] = picture
    club = {
        "name": settings.club,
        "paper": settings.paper,
        "colour": legible(settings.colour),
        "logo": logo and f"/{logo}",
        "fonts": fonts.families,
        "language": wording(settings.wording)("terms.language"),
        "duplex": catalogue.booklet.duplex,
    }
    return Kit(files, club, _date(), fonts.system, fonts.warnings)


def _files_in(folder: Path, name: str, suffixes: tuple[str, ...] = ("",)) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        f"{name}/{path.as_posix()}": read_bytes(folder / path, limits.FONT_BYTES)
        for path in paths
        if path.name.lower().endswith(suffixes) and not any(p.startswith(".") for p in path.parts)
    }


def _picture_kind(picture: bytes, catalogue: Catalogue) -> str:
    """By content, since a JPEG is often saved under another name."""
    for start, kind in _PICTURES.items():
        if picture.startswith(start):
            return kind
    if b"<svg" in picture[:10_000]:
        return "svg"
    cause = f"the logo {quoted(catalogue.settings.logo)} is not a picture that can be printed."
    raise BinderError([catalogue.setting_problem("logo", cause, "Save it as PNG, JPEG or SVG.")])


def legible(colour: str) -> str:
    """The colour, darkened if it would be faint on a black-and-white printer."""
    channels = [int(colour[i : i + 2], 16) for i in (1, 3, 5)]
    while (
        sum(w * (c / 255) ** 2.2 for w, c in zip((0.21, 0.72, 0.07), channels, strict=True))
        > _LIGHTEST
    ):
        channels = [channel * 19 // 20 for channel in channels]
    return "#" + "".join(f"{channel:02x}" for channel in channels)


def _date() -> int | None:
    text = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    if text and not (re.fullmatch("[0-9]{1,10}", text) and int(text) <= _LATEST_DATE):
        advice = "Set it to a number of seconds since 1970, or unset it."
        raise refusal(f"SOURCE_DATE_EPOCH is {quoted(text)}.", advice)
    return int(text) if text else None


def sources(
    kit: Kit, folder: str, name: str, parts: Mapping[str, Data], title: str
) -> dict[str, bytes]:
    """The Typst source `folder/name.typ`, which prints each part with the template of its name.

    The club's text reaches Typst only as JSON, so it can never be taken for markup.
    """
    files, lines = {}, []
    for template, data in parts.items():
        data = {"club": kit.club, "document": title, **data}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=vars)
        files[f"{folder}/{template}.json"] = f"{text}\n".encode()
        lines.append(f'#import "/templates/{template}.typ": {template}')
        lines.append(f'#{template}(json("{template}.json"))')
    date = "none" if kit.date is None else "auto"
    title = f'json("{next(iter(parts))}.json").document'
    heading = f'#set document(title: {title}, keywords: "{_KEYWORD}", date: {date})'
    return files | {f"{folder}/{name}.typ": "\n".join((heading, *lines, "")).encode()}


def is_our_pdf(data: bytes) -> bool:
    """Whether this is one of our PDFs, as Typst wrote it.

    A program that annotates a PDF adds a second ending to it, or writes it anew in its own layout.
    """
    return f"/Keywords({_KEYWORD})/Creator(Typst ".encode() in data and data.count(b"%%EOF") == 1
