"""What the questions give. The fields are those of the command's JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic

from ._words import W


class WordLadderWarning(UserWarning):
    """A note that the command would print beside its answer."""


@dataclass(frozen=True)
class Ladders(Generic[W]):
    """How many ladders there are, and an iterator over them in code-point order."""

    start: W
    end: W
    steps: int | None
    count: int
    _ladders: Iterator[list[W]] = field(repr=False, compare=False)

    def __iter__(self) -> Iterator[list[W]]:
        return self

    def __next__(self) -> list[W]:
        return next(self._ladders)

    def __bool__(self) -> bool:
        return self.count > 0


@dataclass(frozen=True)
class Hint(Generic[W]):
    """The steps still to go, and each word that begins a shortest way on, commonest first."""

    steps: int | None
    next: list[W]


@dataclass(frozen=True)
class Fault(Generic[W]):
    """The first wrong word of a ladder. Its position counts from 1."""

    position: int
    word: W
    reason: str


@dataclass(frozen=True)
class Verdict(Generic[W]):
    """Whether a ladder keeps the rules; it is true if so. `par` is the fewest steps possible."""

    valid: bool
    start: W
    end: W
    steps: int
    par: int | None
    fault: Fault[W] | None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Puzzle(Generic[W]):
    """Two words, the commonest of their shortest ladders, and how many of those there are."""

    start: W
    end: W
    steps: int
    ladder: list[W]
    count: int
    rarest: W | None
    detour: int
