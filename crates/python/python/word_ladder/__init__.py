"""Exact word ladders, puzzles and word-network measures.

>>> from word_ladder import WordGraph
>>> WordGraph(["hit", "hot", "dot", "dog", "cog"]).solve("hit", "cog")
['hit', 'hot', 'dot', 'dog', 'cog']
"""

from ._answers import Fault, Hint, Ladders, Puzzle, Verdict, WordLadderWarning
from ._graph import WordGraph
from ._native import VERSION as __version__
from ._options import ListOptions

__all__ = [
    "Fault",
    "Hint",
    "Ladders",
    "ListOptions",
    "Puzzle",
    "Verdict",
    "WordGraph",
    "WordLadderWarning",
    "__version__",
]
