import itertools
import math

import numpy
import pandas
import polars
import pytest

from word_ladder import Fault, Hint, WordGraph, WordLadderWarning


def test_solve_gives_a_list_or_none(small):
    assert small.solve("COLD", " card") == ["cold", "cord", "card"]
    assert small.solve("cold", "zinc") is None


def test_solve_takes_the_commands_options(small):
    assert "card" in small.solve("cold", "warm", avoid=iter(["word"]))
    assert small.solve("cold", "warm", avoid="word card") is None
    assert "worm" in small.solve("cold", "warm", via="worm")
    assert len(small.solve("cold", "warm", steps=6)) == 7
    assert len(small.solve("cold", "warm", solver="two-queue")) == 5


def test_slack_trades_a_step_for_commoner_words():
    graph = WordGraph(["aa", "bb", "ca", "cb", "ab"], ranked=True)
    assert graph.solve("aa", "bb") == ["aa", "ab", "bb"]
    assert graph.solve("aa", "bb", slack=1) == ["aa", "ca", "cb", "bb"]


def test_a_note_is_a_warning_at_the_callers_line(small):
    with pytest.warns(WordLadderWarning, match='"wart" is not in the word list') as caught:
        assert small.solve("warm", "wart", require_end=True) is None
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda g: g.solve("cold", "at"), '`moves="edit"`'),
        (lambda g: g.solve("", ""), "empty"),
        (lambda g: g.solve("cold", "warm", solver="quick"), "the solvers are"),
        (lambda g: g.solve("cold", "warm", slack=1, steps=5), "cannot be used with"),
        (lambda g: g.solve("cold", "warm", slack=-1), "`slack`"),
        (lambda g: g.solve("cold", "warm", slack=1.5), "`slack`"),
        (lambda g: g.solve("cold", "warm", slack=math.nan), "`slack`"),
        (lambda g: g.solve("cold", "warm", slack=True), "`slack`"),
        (lambda g: g.solve("cold", "warm", timeout=math.nan), "timeout"),
        (lambda g: g.steps([("cold", "warm"), ("cold", "at")]), "index 1"),
        (lambda g: g.puzzles(steps=3), "`letters`"),
        (lambda g: g.puzzles(letters=4, steps=(5, 3)), "rising range"),
        (lambda g: g.check([]), "no words"),
        (lambda g: g.table(letters=0), "`letters`"),
    ],
)
def test_a_bad_question_names_its_cause(small, ask, message):
    with pytest.raises(ValueError, match=message):
        ask(small)


def test_all_counts_and_lists(small):
    ladders = small.all("cold", "warm")
    assert repr(ladders) == "Ladders(start='cold', end='warm', steps=4, count=3)"
    assert [ladder[2:4] for ladder in ladders] == [
        ["card", "ward"],
        ["word", "ward"],
        ["word", "worm"],
    ]
    assert len(list(small.all("cold", "warm", limit=2))) == 2
    assert not small.all("cold", "zinc")


def test_a_count_is_exact_and_the_ladders_are_lazy():
    # Each pair of letters can change in either order.
    def word(done, pair):
        return "bb" * done + pair + "aa" * (99 - done)

    graph = WordGraph(word(n, pair) for n in range(100) for pair in ("aa", "ab", "ba", "bb"))
    ladders = graph.all(word(0, "aa"), word(99, "bb"))
    assert ladders.count == 2**100
    assert len(next(ladders)) == 201


def test_hint_and_distances(small):
    assert small.hint("cord", "warm") == Hint(steps=3, next=["card", "word"])
    assert small.distances_from("cold", within=2) == {"cord": 1, "card": 2, "word": 2}


def test_check_is_true_only_for_a_valid_ladder(small):
    assert small.check("cold -> cord, card").par == 2
    assert small.check(["cold", "cord"], end="cord")
    verdict = small.check(["cold", "zzzz", "warm"])
    assert not verdict
    assert verdict.fault == Fault(2, "zzzz", verdict.fault.reason)
    assert not small.check(["cold", "cord", "cold"], no_repeats=True)


def test_puzzles_follow_the_seed_and_are_lazy(english):
    week = list(english.puzzles(letters=4, steps=(3, 5), count=4, seed=7))
    assert [puzzle.steps for puzzle in week] == [3, 4, 5, 3]
    assert week == list(itertools.islice(english.puzzles(letters=4, steps="3-5", seed=7), 4))
    assert week != list(english.puzzles(letters=4, steps=(3, 5), count=4, seed=8))
    for puzzle in week:
        assert english.all(puzzle.start, puzzle.end).count == puzzle.count


def test_a_calendar_can_be_shaped_and_continued(english, tmp_path):
    terms = {"letters": 4, "steps": [3, 4, 4], "min_detour": 1, "count": 6}
    first = list(english.puzzles(**terms))
    assert [puzzle.steps for puzzle in first] == [3, 4, 4, 3, 4, 4]
    assert all(puzzle.detour >= 1 for puzzle in first)

    reversed_pairs = [(puzzle.end, puzzle.start) for puzzle in first]
    file = tmp_path / "published.txt"
    file.write_text("".join(f"{a} {b}\n" for a, b in reversed_pairs))
    second = list(english.puzzles(**terms, published=first))
    assert len({frozenset([puzzle.start, puzzle.end]) for puzzle in first + second}) == 12
    assert second == list(english.puzzles(**terms, published=reversed_pairs))
    assert second == list(english.puzzles(**terms, published=file))


def test_a_hint_with_slack_follows_the_commoner_ladder(english):
    ladder = english.solve("love", "hate", slack=2)
    assert len(ladder) > len(english.solve("love", "hate"))
    hint = english.hint("love", "hate", slack=2)
    assert (hint.steps, hint.next[0]) == (len(ladder) - 1, ladder[1])


def test_numpy_integers_are_integers(english):
    def ask(number, flag):
        terms = {"letters": number(4), "count": number(3), "seed": number(7), "unique": flag(True)}
        return (
            list(english.puzzles(steps=number(4), **terms)),
            list(english.puzzles(steps=(number(3), number(5)), **terms)),
            list(english.all("cold", "warm", steps=number(5), limit=number(2))),
            english.solve("tree", "wood", slack=number(2), require_end=flag(True)),
            english.distances_from("cold", within=number(1)),
            list(WordGraph(["ab", "aa", "bb"], ranked=flag(True), max_links=number(9))),
        )

    assert ask(numpy.int64, numpy.bool_) == ask(numpy.uint8, bool) == ask(int, bool)


def test_too_few_puzzles_are_noted(small):
    with pytest.warns(WordLadderWarning, match="only 1 such puzzle"):
        assert len(list(small.puzzles(letters=2, steps=1, count=5))) == 1


def test_steps_takes_any_pairs(small):
    pairs = [["cold", "warm"], ("cold", "zinc"), ("at", "at")]
    assert small.steps(iter(pairs)).tolist() == [4, -1, 0]
    assert small.steps(pandas.DataFrame(pairs).to_numpy()).tolist() == [4, -1, 0]
    assert small.steps([]).shape == (0,)
    with pytest.raises(TypeError, match="pairs"):
        small.steps(["at", "it"])


@pytest.mark.parametrize("frame", [pandas.DataFrame, polars.DataFrame])
def test_data_frames_take_the_table(small, frame):
    table = frame(small.table(distances=True))
    assert list(table["word"]) == list(small)
    row = list(small).index("cold")
    assert (table["neighbours"][row], table["eccentricity"][row]) == (1, 4)
    assert table["mean_steps"][row] == 15 / 6
    assert math.isnan(table["mean_steps"][len(small) - 1])
    assert table["component"][row] == min(small.distances_from("cold"))
    assert table["component"][len(small) - 1] == list(small)[-1]


@pytest.mark.parametrize("moves", ["change", "edit,anagram"])
def test_edges_number_the_words_in_order(moves):
    graph = WordGraph(["a", "i", "at", "it", "ta", "cat", "cot", "act"], moves=moves)
    words = list(graph)
    linked = [
        [first, second]
        for first, second in itertools.combinations(range(len(words)), 2)
        if words[second] in graph.distances_from(words[first], within=1)
    ]
    assert len(linked) >= 3
    assert graph.edges().tolist() == linked
