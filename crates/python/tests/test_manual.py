import doctest

import word_ladder


def test_the_docstring_is_right():
    assert doctest.testmod(word_ladder) == (0, 2)
