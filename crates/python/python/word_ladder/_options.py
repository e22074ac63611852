"""The options that say how to read a word list and link its words."""

import os
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, TypedDict, cast

from ._words import Word, join_each

WordSource: TypeAlias = str | os.PathLike[str] | Iterable[Word]


class ListOptions(TypedDict, total=False):
    """The command's list options.

    `common`, `exclude` and `hide` take a path, "built-in" or words. A column is named by its
    header, or by its position from 1.
    """

    moves: str | Iterable[str]
    case: Literal["lower", "turkish", "keep"]
    same: str | Mapping[str, str] | Iterable[str]
    digraphs: str | Iterable[str]
    split: Literal["characters", "graphemes", "spaces"]
    fold_accents: bool
    any_symbols: bool
    skip_capitalised: bool
    common: WordSource
    exclude: WordSource
    hide: WordSource
    word_column: str | int
    count_column: str | int
    rank_column: str | int
    stems: bool
    ranked: bool
    top: int
    format: str
    encoding: str
    max_links: int


FOR_TOKENS: ListOptions = {"split": "spaces", "case": "keep", "any_symbols": True}


def as_plain_data(options: ListOptions) -> dict[str, object]:
    """The options without paths, mappings and lazy iterables, which the engine does not take."""
    return {name: _plain(name, value) for name, value in options.items()}


def _plain(name: str, value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return value
    if name == "same" and isinstance(value, Mapping):
        return [f"{spelling}={respelling}" for spelling, respelling in value.items()]
    parts = join_each(cast("Iterable[Word]", value))
    return ",".join(parts) if name == "moves" else parts
