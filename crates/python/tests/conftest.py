import pytest

from word_ladder import WordGraph


@pytest.fixture(scope="session")
def english():
    return WordGraph()


@pytest.fixture
def small():
    return WordGraph(["cold", "cord", "card", "ward", "warm", "word", "worm", "zinc", "at", "it"])
