"""The kinds of section that the director's pages are made of."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from generator.documents.slips import Slips

T = TypeVar("T")


@dataclass(frozen=True)
class Section(Generic[T]):
    """A heading over a list."""

    heading: str
    items: list[T]


@dataclass(frozen=True)
class Labelled:
    """Some lines, with a bold label to their left."""

    label: str
    lines: list[str]


@dataclass(frozen=True)
class Aside:
    """A heading over one paragraph, and perhaps a card to cut out."""

    heading: str
    text: str
    card: Slips | None = None
