"""Words as text or as tokens. The engine takes tokens as text with spaces between."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

Word: TypeAlias = str | Sequence[str]
"""A word as a caller may give it."""

W = TypeVar("W", str, tuple[str, ...])
"""A word as a graph gives it back."""


def join_tokens(word: Word) -> str:
    if isinstance(word, str):
        return word
    try:
        text = " ".join(word)
    except TypeError:
        raise TypeError(f"a word is a str or a sequence of str, not {word!r}") from None
    if text.split() != list(word):
        raise ValueError(f"a token cannot be empty or hold a space: {word!r}")
    return text


def split_tokens(text: str) -> tuple[str, ...]:
    return tuple(text.split(" "))


def join_each(words: Iterable[Word]) -> list[str]:
    return [join_tokens(word) for word in words]
