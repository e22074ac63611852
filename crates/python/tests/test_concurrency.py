import contextlib
import itertools
import multiprocessing
import os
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
        with pytest.raises(TimeoutError, match="`timeout`"):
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


def lazy_iterators(graph):
    return [
        graph.all("cold", "warm", steps=7),
        graph.puzzles(letters=4, steps=3),
        graph.puzzles(letters=4, steps=4, uniform=True),
    ]


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="counts threads as Linux does")
def test_lazy_iterators_hold_no_threads(english):
    ask_everything(english)
    before = len(os.listdir("/proc/self/task"))
    iterators = [items for _ in range(10) for items in lazy_iterators(english)]
    assert all(map(next, iterators))
    # The last thread to help may not have left the kernel's list yet.
    assert len(os.listdir("/proc/self/task")) <= before + 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_lazy_iterators_go_on_after_a_fork(english):
    expected = [list(itertools.islice(items, 1, 200)) for items in lazy_iterators(english)]
    iterators = lazy_iterators(english)
    assert all(map(next, iterators))

    def go_on():
        assert [list(itertools.islice(items, 199)) for items in iterators] == expected

    child = multiprocessing.get_context("fork").Process(target=go_on, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
    go_on()


def test_timeouts_lose_no_puzzle(english):
    request = {"letters": 4, "steps": 5, "count": 40, "uniform": True}
    expected = list(english.puzzles(**request))
    for timeout in (1e-5, 1e-4, 1e-3, 1):
        puzzles, drawn = english.puzzles(**request, timeout=timeout), []
        for _ in range(40):
            with contextlib.suppress(TimeoutError):
                drawn.append(next(puzzles))
        assert drawn == expected[: len(drawn)]
    assert drawn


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
