"""Writing a file whole or not at all, and saying why when the disk refuses."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.problems import refusal

_LOCKED = "Close it if a PDF viewer has it open, and check that you may write there."
_ADVICE = {
    errno.ENOSPC: "Free some space on the disk, and try again.",
    errno.EACCES: _LOCKED,
    errno.EPERM: _LOCKED,
    errno.EBUSY: _LOCKED,
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, "Choose another place with `-o`.")
        raise refusal(f"cannot write this: {error.strerror or error}.", advice, file=path) from None


def refuse_to_replace(path: Path, own_file: Path | None) -> None:
    """A slip after `-o` must not cost a club its catalogue or its movement file."""
    if path.is_file():
        is_input = own_file is not None and path.samefile(own_file)
        if is_input or path.suffix.lower() in (".yaml", ".yml"):
            cause = "this is a catalogue, or the movement's own file, and is never overwritten."
            raise refusal(cause, "Choose another with `-o`.", file=path)


def write_whole(path: Path, data: bytes) -> None:
    with writing(path):
        # Replacing a device or a pipe, such as /dev/stdout, would destroy it.
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        part = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            part.write_bytes(data)
            part.replace(target)
        finally:
            part.unlink(missing_ok=True)
