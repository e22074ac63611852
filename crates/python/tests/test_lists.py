import gzip
import pickle

import pytest

from word_ladder import WordGraph, WordLadderWarning

PHONEMES = [("K", "AE1", "T"), ["B", "AE1", "T"], ("B", "IH1", "T"), ("B", "IH1", "t")]


def test_a_graph_is_a_collection_of_words():
    graph = WordGraph({"cat", "at"}, moves=["change", "add-remove"])
    assert (list(graph), len(graph)) == (["at", "cat"], 2)
    assert "CAT" in graph and "cot" not in graph
    assert repr(graph) == "<WordGraph of 2 words, moves='edit'>"


def test_a_file_is_read_as_the_command_reads_it(tmp_path):
    (tmp_path / "list.gz").write_bytes(gzip.compress("word,count\nañó,3\naño,9\nozo,1\n".encode()))
    (tmp_path / "out.txt").write_text("ozo\n")
    with pytest.warns(WordLadderWarning):
        graph = WordGraph.open(tmp_path / "list.gz", same={"ó": "o"}, exclude=tmp_path / "out.txt")
    assert list(graph) == ["año"]


def test_options_that_are_lists_take_words():
    words = ["aa", "ab", "ba", "bb"]
    assert WordGraph(words, common=iter(["ba"])).solve("aa", "bb") == ["aa", "ba", "bb"]
    with pytest.warns(WordLadderWarning, match="left out 2"):
        assert WordGraph(words, exclude={"ab", "ba"}).solve("aa", "bb") is None


def test_skipped_entries_are_a_warning():
    with pytest.warns(WordLadderWarning, match="4x4.*`any_symbols`"):
        assert list(WordGraph(["cat", "cot", "cut", "4x4"])) == ["cat", "cot", "cut"]


def test_bad_lists_and_options_name_their_cause(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent"):
        WordGraph.open(tmp_path / "absent")
    with pytest.raises(TypeError, match=r"WordGraph\.open"):
        WordGraph("words.txt")
    with pytest.raises(TypeError, match="not 7"):
        WordGraph(["cat", 7])
    with pytest.raises(ValueError, match="jump"):
        WordGraph(["cat"], moves="jump")
    with pytest.raises(ValueError, match="colour"):
        WordGraph(["cat"], colour=True)
    with pytest.raises(MemoryError, match="`max_links`"):
        WordGraph(["cat", "cot", "cog"], max_links=1).edges()


def test_words_may_be_tokens():
    graph = WordGraph(PHONEMES)
    assert graph.solve(PHONEMES[0], PHONEMES[3]) == [tuple(word) for word in PHONEMES]
    assert graph.check(PHONEMES)
    assert graph.steps([(PHONEMES[0], PHONEMES[2])]).tolist() == [2]
    assert graph.table()["word"] == list(graph) == sorted(map(tuple, PHONEMES))
    assert set(graph.table()["component"]) == {min(graph)}


def test_tokens_that_cannot_be_kept_apart_are_refused(small):
    with pytest.raises(ValueError, match="space"):
        WordGraph([("new york", "city")])
    with pytest.raises(TypeError, match="tokens"):
        small.solve(("a", "t"), ("i", "t"))


def test_a_pickle_keeps_words_rules_and_commonness():
    graph = WordGraph(["ba", "ab", "aa", "bb", "b"], ranked=True, moves="edit", same="c=b")
    copy = pickle.loads(pickle.dumps(graph))
    assert (repr(copy), copy.solve("aa", "cc")) == (repr(graph), ["aa", "ba", "bb"])
    assert list(pickle.loads(pickle.dumps(WordGraph(PHONEMES)))) == list(WordGraph(PHONEMES))


class Named(WordGraph):
    name = "none"


def test_a_subclass_keeps_its_class_and_its_fields(tmp_path):
    (tmp_path / "list.txt").write_text("at\nit\n")
    for graph in Named(["at", "it"]), Named.open(tmp_path / "list.txt"):
        graph.name = "short"
        copy = pickle.loads(pickle.dumps(graph))
        assert (type(copy), copy.name, list(copy)) == (Named, "short", ["at", "it"])


def test_a_saved_index_opens_unless_it_is_damaged(small, tmp_path):
    index, _ = small.__getstate__()
    (tmp_path / "whole").write_bytes(index)
    (tmp_path / "cut").write_bytes(index[:-9])
    assert WordGraph.open(tmp_path / "whole").solve("cold", "warm") == small.solve("cold", "warm")
    with pytest.raises(ValueError, match="contradicts"):
        WordGraph.open(tmp_path / "whole", moves="edit")
    with pytest.raises(ValueError, match="rebuild"):
        WordGraph.open(tmp_path / "cut")
