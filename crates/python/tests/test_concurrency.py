import multiprocessing
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from word_ladder import WordGraph


def count_for_ever(graph, **options):
    graph.all("cold", "warm", steps=40, **options)


def ask_everything(graph):
    puzzle = next(graph.puzzles(letters=5, steps=6))
    return puzzle, graph.steps([("cold", "warm")] * 1000).sum(), len(graph.table(letters=3)["word"])


def test_a_timeout_stops_a_search(english):
    for timeout in (0, 0.05):
        with pytest.raises(TimeoutError, match="--timeout"):
            count_for_ever(english, timeout=timeout)


def test_ctrl_c_stops_a_search_while_other_threads_run(english):
    # The timer can fire only if the search has let go of the GIL.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            count_for_ever(english)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert len(english.solve("cold", "warm")) == 5


def test_threads_share_a_graph_that_is_not_linked_yet(english):
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(ask_everything, [WordGraph()] * 16))
    assert answers == [ask_everything(english)] * 16


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_worker_processes_take_a_graph_that_has_been_used(english, method):
    expected = ask_everything(english)
    with multiprocessing.get_context(method).Pool(2) as workers:
        assert workers.map(ask_everything, [english] * 2) == [expected] * 2
