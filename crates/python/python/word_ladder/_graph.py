"""A word list, and the questions that it answers."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, cast, overload

from . import _native
from ._answers import Fault, Hint, Ladders, Puzzle, Verdict, WordLadderWarning
from ._options import FOR_TOKENS, ListOptions, as_plain_data
from ._words import W, Word, join_each, join_tokens, split_tokens

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

_OWN_FIELDS = ("_native", "_has_tokens", "_word")


class WordGraph(Generic[W]):
    """Words, linked where one move leads from one to another.

    With no words it is the built-in English list. Words that are sequences of tokens, such as
    phonemes, come back as tuples. A graph can be shared between threads, and pickled.

    The keywords are the command's options. `timeout` is in seconds, and raises TimeoutError.
    """

    @overload
    def __init__(
        self: WordGraph[str], words: Iterable[str] | None = None, **options: Unpack[ListOptions]
    ) -> None: ...

    @overload
    def __init__(
        self: WordGraph[tuple[str, ...]],
        words: Iterable[Sequence[str]],
        **options: Unpack[ListOptions],
    ) -> None: ...

    def __init__(self, words: Iterable[Word] | None = None, **options: Unpack[ListOptions]) -> None:
        if isinstance(words, str | bytes | os.PathLike):
            raise TypeError("give an iterable of words; to read a file, use WordGraph.open(path)")
        listed = None if words is None else list(words)
        has_tokens = any(not isinstance(word, str) for word in listed or ())
        plain = as_plain_data(FOR_TOKENS | options if has_tokens else options)
        self._adopt(_native.Graph(None if listed is None else join_each(listed), plain), has_tokens)
        _warn(self._native.notes())

    @classmethod
    def open(cls, path: str | os.PathLike[str], **options: Unpack[ListOptions]) -> WordGraph[str]:
        """Reads a word list in any layout that the command reads, or opens a saved index."""
        graph: WordGraph[str] = cast("Any", cls.__new__(cls))
        graph._adopt(_native.Graph(os.fsdecode(path), as_plain_data(options)), has_tokens=False)
        _warn(graph._native.notes())
        return graph

    def solve(
        self,
        start: Word,
        end: Word,
        *,
        avoid: str | Iterable[Word] = (),
        require_end: bool = False,
        slack: int | None = None,
        steps: int | None = None,
        via: Word | None = None,
        solver: str | None = None,
        timeout: float | None = None,
    ) -> list[W] | None:
        """The shortest ladder with the commonest words, or None if there is no ladder.

        `slack` allows that many more steps for commoner words, `steps` asks for exactly so many,
        `via` passes through a word, and `solver` names a search strategy.
        """
        options = self._terms(avoid, require_end, timeout)
        options.update(slack=slack, steps=steps, via=self._text_or_none(via), solver=solver)
        ladder, notes = self._native.solve(self._text(start), self._text(end), options)
        _warn(notes)
        return None if ladder is None else self._words(ladder)

    def all(
        self,
        start: Word,
        end: Word,
        *,
        avoid: str | Iterable[Word] = (),
        require_end: bool = False,
        steps: int | None = None,
        limit: int | None = None,
        timeout: float | None = None,
    ) -> Ladders[W]:
        """Counts the shortest ladders, or those of exactly `steps`, and lists them lazily."""
        options = self._terms(avoid, require_end, timeout)
        options.update(steps=steps, limit="all" if limit is None else limit)
        ends = self._text(start), self._text(end)
        (found, notes), ladders = self._native.all(*ends, options)
        _warn(notes)
        return Ladders(
            start=self._word(found["start"]),
            end=self._word(found["end"]),
            steps=found["steps"],
            count=_integer(found["count"]),
            _ladders=map(self._words, ladders),
        )

    def hint(
        self,
        word: Word,
        end: Word,
        *,
        avoid: str | Iterable[Word] = (),
        require_end: bool = False,
        slack: int | None = None,
        timeout: float | None = None,
    ) -> Hint[W]:
        """The best words to follow `word` on the way to `end`. `solve` takes the first."""
        options = self._terms(avoid, require_end, timeout) | {"slack": slack}
        hint, notes = self._native.hint(self._text(word), self._text(end), options)
        _warn(notes)
        return Hint(steps=hint["steps"], next=self._words(hint["next"]))

    def check(
        self,
        ladder: str | Iterable[Word],
        *,
        start: Word | None = None,
        end: Word | None = None,
        no_repeats: bool = False,
        timeout: float | None = None,
    ) -> Verdict[W]:
        """Judges a ladder: its words, or text such as "cold -> cord, card"."""
        options = {
            "start": self._text_or_none(start),
            "end": self._text_or_none(end),
            "no_repeats": no_repeats,
            "timeout": timeout,
        }
        verdict, notes = self._native.check(self._texts(ladder), options)
        _warn(notes)
        fault = verdict["fault"]
        return Verdict(
            valid=verdict["valid"],
            start=self._word(verdict["start"]),
            end=self._word(verdict["end"]),
            steps=verdict["steps"],
            par=verdict["par"],
            fault=fault and Fault(fault["position"], self._word(fault["word"]), fault["reason"]),
        )

    def puzzles(
        self,
        *,
        steps: int | Iterable[int] | str,
        letters: int | None = None,
        count: int | None = None,
        seed: int = 0,
        unique: bool = False,
        min_detour: int = 0,
        start: Word | None = None,
        end: Word | None = None,
        fresh: bool = False,
        no_suffix: str | Iterable[Word] = (),
        uniform: bool = False,
        published: str | os.PathLike[str] | Iterable[Puzzle[W] | Iterable[Word]] = (),
        timeout: float | None = None,
    ) -> Iterator[Puzzle[W]]:
        """The command's puzzles for this seed, lazily: `count` of them, or all that there are.

        With `steps=(3, 8)` they take 3, 4… 8 steps and then start again. A list, such as
        `[3, 4, 4, 5]`, is followed in turn. `published` holds earlier puzzles or pairs, or names a
        file of them; none of those comes again.
        """
        if isinstance(steps, tuple) and len(steps) == 2:
            steps = "{}-{}".format(*steps)
        options = {
            "steps": steps,
            "letters": letters,
            "count": "all" if count is None else count,
            "seed": seed,
            "unique": unique,
            "min_detour": min_detour,
            "start": self._text_or_none(start),
            "end": self._text_or_none(end),
            "fresh": fresh,
            "no_suffix": self._texts(no_suffix),
            "uniform": uniform,
            "published": self._published(published),
            "timeout": timeout,
        }
        return map(self._puzzle, filter(_warn_if_note, self._native.puzzles(options)))

    def distances_from(
        self, word: Word, *, within: int | None = None, timeout: float | None = None
    ) -> dict[W, int]:
        """The fewest steps to every other word that can be reached, nearest first."""
        options = {"within": within, "timeout": timeout}
        reached, notes = self._native.reachable(self._text(word), options)
        _warn(notes)
        return {self._word(row["word"]): row["steps"] for row in reached}

    def steps(
        self,
        pairs: Iterable[Iterable[Word]],
        *,
        require_end: bool = False,
        solver: str | None = None,
        timeout: float | None = None,
    ) -> NDArray[np.int64]:
        """The fewest steps between each pair, or -1 where there is no ladder, on all cores."""
        options = {"require_end": require_end, "solver": solver, "timeout": timeout}
        return self._native.steps([self._pair(pair) for pair in pairs], options)

    def table(
        self, *, letters: int | None = None, distances: bool = False, timeout: float | None = None
    ) -> dict[str, Any]:
        """The columns of `export --as words`, which pandas and polars take as they are."""
        columns = self._native.table(
            {"letters": letters, "distances": distances, "timeout": timeout}
        )
        return columns | {name: self._words(columns[name]) for name in ("word", "component")}

    def edges(self) -> NDArray[np.uint32]:
        """A row for each link, with its two words' places in `list(graph)` and in `table()`."""
        return self._native.edges().reshape(-1, 2)

    @property
    def moves(self) -> str:
        """What one step may do, as the `moves` option names it."""
        return self._native.moves()

    def __len__(self) -> int:
        return len(self._native)

    def __iter__(self) -> Iterator[W]:
        """The words, by length and then in code-point order."""
        return iter(self._words(self._native.words()))

    def __contains__(self, word: Word) -> bool:
        return self._text(word) in self._native

    def __repr__(self) -> str:
        return f"<WordGraph of {len(self):,} words, moves={self.moves!r}>"

    def __getstate__(self) -> tuple[Any, ...]:
        # A saved index, so that every later release opens the pickle.
        state: tuple[bytes, bool] = self._native.to_bytes(), self._has_tokens
        of_subclass = {name: value for name, value in vars(self).items() if name not in _OWN_FIELDS}
        return (*state, of_subclass) if of_subclass else state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        index, has_tokens, *of_subclass = state
        self._adopt(_native.Graph(index, {}), has_tokens)
        vars(self).update(*of_subclass)

    def _adopt(self, native: _native.Graph, has_tokens: bool) -> None:
        self._native = native
        self._has_tokens = has_tokens
        self._word: Callable[[str], W] = cast("Any", split_tokens if has_tokens else str)

    def _text(self, word: Word) -> str:
        if isinstance(word, str):
            return word
        text = join_tokens(word)
        if not self._native.splits_at_spaces():
            raise TypeError(f"this graph's words are not made of tokens; give a str, not {word!r}")
        return text

    def _text_or_none(self, word: Word | None) -> str | None:
        return None if word is None else self._text(word)

    def _texts(self, words: str | Iterable[Word]) -> list[str]:
        return [words] if isinstance(words, str) else list(map(self._text, words))

    def _pair(self, pair: Iterable[Word]) -> tuple[str, str]:
        if isinstance(pair, str):
            raise TypeError(f"give pairs of words, not {pair!r}")
        start, end = pair
        return self._text(start), self._text(end)

    def _published(
        self, published: str | os.PathLike[str] | Iterable[Puzzle[W] | Iterable[Word]]
    ) -> Sequence[Sequence[str]]:
        if isinstance(published, str | os.PathLike):
            return self._native.read_pairs(published)
        return [
            self._pair((old.start, old.end) if isinstance(old, Puzzle) else old)
            for old in published
        ]

    def _terms(
        self, avoid: str | Iterable[Word], require_end: bool, timeout: float | None
    ) -> dict[str, object]:
        return {"avoid": self._texts(avoid), "require_end": require_end, "timeout": timeout}

    def _words(self, texts: list[str]) -> list[W]:
        return list(map(self._word, texts))

    def _puzzle(self, fields: dict[str, Any]) -> Puzzle[W]:
        return Puzzle(
            start=self._word(fields["start"]),
            end=self._word(fields["end"]),
            steps=fields["steps"],
            ladder=self._words(fields["ladder"]),
            count=_integer(fields["count"]),
            rarest=fields["rarest"] and self._word(fields["rarest"]),
            detour=fields["detour"],
        )


def _integer(digits: str) -> int:
    # int() refuses text of over 4,300 digits.
    return int(Decimal(digits))


def _warn(notes: list[str]) -> None:
    for note in notes:
        warnings.warn(note, WordLadderWarning, stacklevel=3)


def _warn_if_note(item: object) -> bool:
    """Whether an item is a puzzle. One that is not says why the puzzles ran out."""
    if isinstance(item, str):
        _warn([item])
    return not isinstance(item, str)
