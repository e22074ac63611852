"""Times the package against networkx and NetworKit, and prints the table of docs/python.md.

Each row sets like against like: one thread on both sides, and an index on both or on neither.
The two sides take turns, and every answer is verified.
"""

import argparse
import os
import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, TypeVar

import networkit
import networkx

from word_ladder import WordGraph

ROUNDS = 7

T = TypeVar("T")
Pairs: TypeAlias = list[tuple[str, str]]
Answer: TypeAlias = Callable[[Pairs], tuple[list[int], float]]
"""Gives the steps between each pair, and the seconds that it took to find them."""


@dataclass
class Contender:
    name: str
    answer: Answer
    set_up_seconds: float


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def our_ladders(words: Sequence[str]) -> Contender:
    def set_up() -> WordGraph[str]:
        graph = WordGraph(words)
        # One ladder alone would not have the words linked.
        graph.edges()
        graph.solve(words[0], words[-1])
        return graph

    def answer(pairs: Pairs) -> tuple[list[int], float]:
        ladders, seconds = timed(lambda: [graph.solve(start, end) or [] for start, end in pairs])
        for (start, end), ladder in zip(pairs, ladders, strict=True):
            if not graph.check(ladder, start=start, end=end):
                raise SystemExit(f"not a ladder from {start} to {end}: {ladder}")
        return [len(ladder) - 1 for ladder in ladders], seconds

    graph, set_up_seconds = timed(set_up)
    return Contender("`solve`", answer, set_up_seconds)


def our_steps(words: Sequence[str], solver: str) -> Contender:
    def set_up() -> WordGraph[str]:
        graph = WordGraph(words)
        graph.steps([(words[0], words[-1])], solver=solver)
        return graph

    def answer(pairs: Pairs) -> tuple[list[int], float]:
        steps, seconds = timed(partial(graph.steps, pairs, solver=solver))
        return steps.tolist(), seconds

    graph, set_up_seconds = timed(set_up)
    return Contender(f"`steps` by `{solver}`", answer, set_up_seconds)


def networkx_paths(links: Pairs) -> Contender:
    def answer(pairs: Pairs) -> tuple[list[int], float]:
        paths, seconds = timed(lambda: [networkx.shortest_path(graph, a, b) for a, b in pairs])
        return [len(path) - 1 for path in paths], seconds

    graph, set_up_seconds = timed(lambda: networkx.Graph(links))
    return Contender("networkx's `shortest_path`", answer, set_up_seconds)


Distance: TypeAlias = Callable[[int, int], float]


def bidirectional_bfs(graph: networkit.Graph) -> Distance:
    def distance(start: int, end: int) -> float:
        # A search object that is given a second pair returns wrong distances.
        search = networkit.distance.BidirectionalBFS(graph, start, end, storePred=False)
        search.run()
        steps: float = search.getDistance()
        return steps

    return distance


def landmark_labels(graph: networkit.Graph) -> Distance:
    labels = networkit.distance.PrunedLandmarkLabeling(graph)
    labels.run()
    query: Distance = labels.query
    return query


def networkit_steps(
    words: Sequence[str], links: Pairs, name: str, prepare: Callable[[networkit.Graph], Distance]
) -> Contender:
    numbers = {word: number for number, word in enumerate(words)}

    def set_up() -> Distance:
        graph = networkit.Graph(len(words))
        for a, b in links:
            graph.addEdge(numbers[a], numbers[b])
        return prepare(graph)

    def answer(pairs: Pairs) -> tuple[list[int], float]:
        # The peer is spared looking up the words.
        numbered = [(numbers[start], numbers[end]) for start, end in pairs]
        steps, seconds = timed(lambda: [distance(start, end) for start, end in numbered])
        return [int(own) for own in steps], seconds

    distance, set_up_seconds = timed(set_up)
    return Contender(f"NetworKit's `{name}`", answer, set_up_seconds)


def row(ours: Contender, theirs: Contender, words: Sequence[str], pairs_a_round: int) -> str:
    draw = random.Random(1)
    rounds = []
    for number in range(ROUNDS):
        pairs = [(draw.choice(words), draw.choice(words)) for _ in range(pairs_a_round)]
        order = 1 if number % 2 else -1
        results = [side.answer(pairs) for side in (ours, theirs)[::order]][::order]
        (our_answers, our_seconds), (their_answers, their_seconds) = results
        if our_answers != their_answers:
            raise SystemExit(f"{ours.name} and {theirs.name} disagree")
        rounds.append((our_seconds, their_seconds))

    cells = []
    for side, seconds in zip((ours, theirs), zip(*rounds, strict=True), strict=True):
        microseconds = statistics.median(seconds) / pairs_a_round * 1e6
        cells += [side.name, f"{side.set_up_seconds * 1e3:,.0f} ms", f"{microseconds:,.1f} µs"]
    ratios = [peer / own for own, peer in rounds]
    cells.append(f"{statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a word list, such as data/large.txt")
    # The package reads this when it first needs its threads.
    os.environ["RAYON_NUM_THREADS"] = "1"
    networkit.setNumberOfThreads(1)

    graph = WordGraph.open(parser.parse_args().list)
    listed = list(graph)
    whole = networkx.Graph((listed[a], listed[b]) for a, b in graph.edges().tolist())
    largest: set[str] = max(networkx.connected_components(whole), key=len)
    words = sorted(largest)
    links = sorted(whole.subgraph(words).edges)

    print(f"{len(words):,} words in the largest component\n")
    print("| Call | Set-up | A pair | Peer | Set-up | A pair | Times faster |")
    print("|---|--:|--:|---|--:|--:|--:|")
    print(row(our_ladders(words), networkx_paths(links), words, 1_000))
    peer = networkit_steps(words, links, "BidirectionalBFS", bidirectional_bfs)
    print(row(our_steps(words, "bidirectional"), peer, words, 20_000))
    peer = networkit_steps(words, links, "PrunedLandmarkLabeling", landmark_labels)
    print(row(our_steps(words, "hub-labels"), peer, words, 100_000))


if __name__ == "__main__":
    main()
