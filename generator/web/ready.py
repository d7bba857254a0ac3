"""What is made when the site is built, so that the usual questions need not wait for Python."""

import html
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import generator
from generator.advice.suggest import FEWEST_PAIRS, MOST_PAIRS
from generator.catalogue.reader import read_catalogue
from generator.jobs.find import USUAL_CATALOGUE
from generator.publish.folder import sha256
from generator.web.answers.club_files import write_all
from generator.web.answers.desk import Desk
from generator.web.answers.question import asking

FIELDS = range(FEWEST_PAIRS, MOST_PAIRS + 1)
ZIP = "binder/binder.zip"


class ReadyMade(NamedTuple):
    files: dict[str, bytes]
    # The file that answers each question.
    answers: dict[str, str]


def ready_made(club: Mapping[str, bytes], progress: Callable[[int, int, str], None]) -> ReadyMade:
    """`club` has the catalogue and its files. They are laid out as the browser will have them."""
    ready = ReadyMade({}, {})
    with TemporaryDirectory(prefix="bridge-binder-") as name:
        folder = Path(name)
        write_all(folder / "club", club)
        catalogue = folder / "club" / USUAL_CATALOGUE if club else None
        if catalogue:
            _add_the_binder(ready, catalogue, folder / "output", progress)
        desk = Desk(folder / "desk", catalogue)
        _add_answer(ready, desk, "movement")
        for done, pairs in enumerate(FIELDS, 1):
            choices = _add_answer(ready, desk, asking("tonight", {"pairs": pairs}))
            links = map(html.unescape, re.findall(r'href="#(movement\?[^"]*)"', choices))
            for place, link in enumerate(links):
                if place == 0 or link.startswith("movement?id="):
                    _add_answer(ready, desk, link)
            progress(done, len(FIELDS), f"advice for {pairs} pairs")
    return ready


def _add_answer(ready: ReadyMade, desk: Desk, question: str) -> str:
    reply = desk.answer(question)
    data = json.dumps(reply, ensure_ascii=False).encode()
    # It is named for its content, so a browser can keep it from one release to the next.
    ready.answers[question] = path = f"ready/{sha256(data)[:16]}.json"
    ready.files[path] = data
    return reply["html"]


def _add_the_binder(
    ready: ReadyMade, catalogue: Path, output: Path, progress: Callable[[int, int, str], None]
) -> None:
    report = generator.build(catalogue, output, archive=True, progress=progress)
    for path in report.files:
        # The sources are in the zip, and the manifest describes that.
        if not (name := path.relative_to(output).as_posix()).startswith(("typst/", "manifest.")):
            ready.files[f"binder/{name}"] = path.read_bytes()
    ready.answers["build"] = "binder/booklet.pdf"
    ready.answers[asking("build", {"zip": "yes"})] = ZIP
    for chapter in read_catalogue(catalogue).chapters:
        for document in chapter.entry.documents:
            question = asking("download", {"id": chapter.id, "document": document})
            ready.answers[question] = f"binder/{chapter.id}/{document}.pdf"
