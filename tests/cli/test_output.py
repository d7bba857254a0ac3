"""Whatever `-o` names, and wherever the streams lead, nothing is lost and nothing crashes."""

import os
import subprocess
import sys

import pytest
from pypdf import PdfWriter
from pypdf.annotations import Text
from support import command, keys, run

from generator import print_cards

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs links and /dev/full")
WRITING = [
    ("show howell --tables 4 -o", "x.txt"),
    ("improve howell --tables 3 -o", "x.json"),
    ("print howell --tables 4 --table 1 -o", "x.pdf"),
]


@pytest.mark.parametrize(("line", "name"), WRITING)
def test_a_file_that_is_not_ours_is_kept_beside_the_new_one(line, name, tmp_path):
    (tmp_path / name).write_text("the minutes")
    kept = name.replace(".", ".kept-1.")
    done = run(*line.split(), name, cwd=tmp_path)
    assert (done.returncode, f"kept as {kept}" in done.stderr) == (0, True)
    assert "kept" not in run(*line.split(), name, cwd=tmp_path).stderr
    assert {path.name for path in tmp_path.iterdir()} == {name, kept}
    assert (tmp_path / kept).read_text() == "the minutes"


@pytest.mark.parametrize("incremental", [True, False])
def test_our_own_pdf_is_replaced_unless_someone_has_written_on_it(incremental, tmp_path):
    path, howell = tmp_path / "card.pdf", keys("howell tables=4")
    print_cards(howell, path, tables=[1])
    assert print_cards(howell, path, tables=[2]).warnings == ()
    writer = PdfWriter(path, incremental=True) if incremental else PdfWriter(clone_from=path)
    writer.add_annotation(0, Text(rect=(9, 9, 99, 99), text="By the window"))
    writer.write(path)
    annotated = path.read_bytes()
    assert len(print_cards(howell, path, tables=[2]).warnings) == 1
    assert (tmp_path / "card.kept-1.pdf").read_bytes() == annotated


@linux_only
@pytest.mark.parametrize(("line", "name"), [*WRITING, ("init", "club")])
def test_a_link_to_itself_and_a_name_too_long(line, name, tmp_path):
    (tmp_path / name).symlink_to(name)
    for output, cause in ((name, "symbolic links"), ("x" * 300 + name, "too long")):
        done = run(*line.split(), output, cwd=tmp_path)
        assert (done.returncode, cause in done.stderr) == (1, True)


@linux_only
@pytest.mark.parametrize("line", ["show howell --tables 4", "families", "--help"])
def test_standard_output_on_a_full_disk(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    full = os.open("/dev/full", os.O_WRONLY)
    done = subprocess.run(command(*line.split()), stdout=full, stderr=subprocess.PIPE, text=True)
    os.close(full)
    assert (done.returncode, done.stderr) == (1, "standard output: No space left on device.\n")


@linux_only
@pytest.mark.parametrize("closed", ["pipe", "descriptor"])
def test_a_build_finishes_though_nobody_reads_its_progress(closed, catalogue, tmp_path):
    path = catalogue("movements: [{family: howell, tables: 3, documents: pair-cards}]")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        command("build", path, "-o", tmp_path / "out"),
        stderr=writer,
        preexec_fn=(lambda: os.close(2)) if closed == "descriptor" else None,
    )
    os.close(writer)
    assert done.returncode == 0
    assert (tmp_path / "out" / "booklet.pdf").exists()
