"""Times the package against networkx and NetworKit, in turns, and verifies every answer.

Usage: python benchmark.py LIST
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import networkit
import networkx

from word_ladder import WordGraph

ROUNDS = 7
LADDERS_A_ROUND = 1_000
LENGTHS_A_ROUND = 100_000

Pairs: TypeAlias = list[tuple[str, str]]
Contender: TypeAlias = Callable[[Pairs], tuple[float, list[int]]]
"""Gives its seconds for the pairs, and their steps."""


def solve(graph: WordGraph[str], pairs: Pairs) -> tuple[float, list[int]]:
    started = time.perf_counter()
    ladders = [graph.solve(start, end) or [] for start, end in pairs]
    seconds = time.perf_counter() - started
    for (start, end), ladder in zip(pairs, ladders, strict=True):
        if not graph.check(ladder, start=start, end=end):
            raise SystemExit(f"not a ladder from {start} to {end}: {ladder}")
    return seconds, [len(ladder) - 1 for ladder in ladders]


def shortest_path(graph: "networkx.Graph[str]", pairs: Pairs) -> tuple[float, list[int]]:
    started = time.perf_counter()
    paths = [networkx.shortest_path(graph, start, end) for start, end in pairs]
    return time.perf_counter() - started, [len(path) - 1 for path in paths]


def steps(graph: WordGraph[str], pairs: Pairs) -> tuple[float, list[int]]:
    started = time.perf_counter()
    found = graph.steps(pairs)
    return time.perf_counter() - started, found.tolist()


def bidirectional_bfs(
    graph: networkit.Graph, numbers: dict[str, int], pairs: Pairs
) -> tuple[float, list[int]]:
    # The peer is spared looking up the words.
    numbered = [(numbers[start], numbers[end]) for start, end in pairs]
    found = []
    started = time.perf_counter()
    for start, end in numbered:
        # A search object that is given a second pair returns wrong distances.
        search = networkit.distance.BidirectionalBFS(graph, start, end, storePred=False)
        search.run()
        found.append(search.getDistance())
    return time.perf_counter() - started, [int(distance) for distance in found]


def compare(
    name: str, ours: Contender, theirs: Contender, words: Sequence[str], pairs_a_round: int
) -> None:
    draw = random.Random(1)
    rounds = []
    for number in range(ROUNDS):
        pairs = [(draw.choice(words), draw.choice(words)) for _ in range(pairs_a_round)]
        order = (ours, theirs) if number % 2 else (theirs, ours)
        results = {contender: contender(pairs) for contender in order}
        if results[ours][1] != results[theirs][1]:
            raise SystemExit(f"{name}: the answers differ")
        rounds.append((results[ours][0], results[theirs][0]))
    ratios = [peer / own for own, peer in rounds]
    own, peer = (statistics.median(s) / pairs_a_round * 1e6 for s in zip(*rounds, strict=True))
    print(
        f"{name}: {own:.1f} µs against {peer:.1f} µs a pair, {statistics.median(ratios):.1f} "
        f"times faster ({min(ratios):.1f} to {max(ratios):.1f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a word list, such as data/large.txt")
    graph = WordGraph.open(parser.parse_args().list)

    words = list(graph)
    whole = networkx.Graph((words[a], words[b]) for a, b in graph.edges().tolist())
    components = sorted(networkx.connected_components(whole), key=len)
    largest = sorted(components[-1])
    component = whole.subgraph(largest).copy()
    numbers = {word: number for number, word in enumerate(largest)}
    numbered = networkit.Graph(len(largest))
    for a, b in component.edges:
        numbered.addEdge(numbers[a], numbers[b])

    print(f"{len(largest):,} words in the largest component")
    peer = partial(shortest_path, component)
    compare("solve, networkx", partial(solve, graph), peer, largest, LADDERS_A_ROUND)
    peer = partial(bidirectional_bfs, numbered, numbers)
    compare("steps, NetworKit", partial(steps, graph), peer, largest, LENGTHS_A_ROUND)


if __name__ == "__main__":
    main()
