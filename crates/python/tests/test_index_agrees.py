"""Every question gives the same answer and notes from a list and from its index."""

import random
import warnings

import pytest

from word_ladder import WordGraph


def answers(path, options, seed):
    rng = random.Random(seed)
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        graph = WordGraph.open(path, **options)
        found = [list(graph), graph.edges().tolist(), repr(graph.table(distances=True))]
        for letters, steps in [(3, 1), (3, 3), (4, 2), (4, 4)] * 3:
            a, b, c = ("".join(rng.choices("abcde", k=letters)) for _ in range(3))
            found += [
                graph.solve(a, b),
                graph.solve(a, b, slack=steps, avoid=c),
                list(graph.all(a, b, limit=20)),
                graph.hint(a, b),
                graph.check([a, c, b]),
                graph.distances_from(a, within=steps),
                graph.steps([(a, b), (b, c)]).tolist(),
                list(graph.puzzles(letters=letters, steps=steps, count=40, seed=rng.randrange(9))),
            ]
    return graph, found, [str(note.message) for note in notes]


@pytest.mark.parametrize(
    ("seed", "options"),
    list(enumerate([{}, {"top": 250}, {"moves": "edit"}, {"common": ["aaa", "aab", "abb"]}])),
)
def test_random_questions_about_a_random_list(seed, options, tmp_path):
    rng = random.Random(seed)
    words = ["".join(rng.choices("abcde", k=rng.randint(2, 5))) for _ in range(700)] + ["a7"]
    (tmp_path / "list").write_text("".join(f"{word} {rng.randint(1, 300)}\n" for word in words))
    graph, *from_list = answers(tmp_path / "list", options, seed)
    (tmp_path / "index").write_bytes(graph.__getstate__()[0])
    _, *from_index = answers(tmp_path / "index", {}, seed)
    assert from_index == from_list
    assert any("`any_symbols`" in note for note in from_index[1])
