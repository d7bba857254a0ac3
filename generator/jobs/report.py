"""What a job gives back."""

from dataclasses import dataclass
from pathlib import Path

from generator.problems import Problem


@dataclass(frozen=True, kw_only=True)
class Report:
    """`text` is what the command prints, for people to read; `files` are what it made.

    Only `check` fills `errors`. Every other job raises BinderError instead.
    """

    text: str = ""
    files: tuple[Path, ...] = ()
    warnings: tuple[Problem, ...] = ()
    errors: tuple[Problem, ...] = ()
