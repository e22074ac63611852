"""The runner must pass right examples, and above all fail wrong ones."""

import pytest

from blocks import blocks
from page import Page
from process import ExampleError


def fenced(language, code, comment=None):
    above = f"<!-- {comment} -->\n" if comment else ""
    return f"{above}```{language}\n{code}\n```\n"


RIGHT = [
    fenced("console", "$ printf 'b\\na\\n' | \\\n  sort > sorted\n$ cat sorted\na\nb"),
    fenced("console", "$ seq 9\n1\n...\n9"),
    fenced("console", "$ echo none >&2; false\nnone\n$ echo $?\n1"),
    fenced("sh", "test -f list", "given: touch list"),
    fenced("sh", "touch made") + fenced("python", "open('made')"),
    fenced("sh", "false\ntouch made", "not run: `false` fails") + fenced("sh", "test -f made"),
    fenced("sh", "word-ladder solve cold warm --dict absent | wc", "not run: needs a list"),
    fenced("sh", "test -d FOLDER", "replace: `FOLDER` with `.`"),
    fenced("js", "const one = 1;") + fenced("js", "one.toFixed();"),
    fenced("rust", "assert_eq!(1 + 1, 2);"),
    fenced("html", "<p>", "not run: needs a browser"),
]
WRONG = [
    fenced("console", "$ echo one\ntwo"),
    fenced("console", "$ echo unshown >&2"),
    fenced("console", "$ false"),
    fenced("console", "$ word-ladder absent\n..."),
    fenced("console", "$ exit\n$ echo one\ntwo"),
    fenced("console", "echo no prompt"),
    fenced("sh", "false | cat\ntrue"),
    fenced("sh", "true\nfalse", "not run: `true` is slow"),
    fenced("sh", "false", "not run:"),
    fenced("sh", "true", "replace: `absent` with `true`"),
    fenced("sh", "if true", "not run: is slow"),
    fenced("sh", "echo | word-ladder batch --absent", "not run: is slow"),
    fenced("sh", "cargo xtask bench --absent", "not run: is slow"),
    "<!-- not run: is about something else -->\n\nText.\n\n" + fenced("sh", "false"),
    "1. In a list:\n\n   ```sh\n   false\n   ```\n",
    fenced("python", "assert False"),
    fenced("python", "def", "not run: is slow"),
    fenced("js", "await Promise.reject(new Error());"),
    fenced("js", "const", "not run: is slow"),
    fenced("rust", "assert_eq!(1 + 1, 3);"),
    fenced("rust", "#[test]\nfn fails() { panic!() }"),
    fenced("rust", "let", "not run: is a fragment"),
    fenced("rust,ignore", "let one = 1;"),
    fenced("json", "{"),
    fenced("toml", "key ="),
    fenced("", "no language"),
    "    indented\n",
]


def run_all(text, folder):
    page = Page(folder)
    for block in blocks(text):
        page.run(block)


@pytest.mark.parametrize("text", RIGHT)
def test_a_right_example_passes(text, tmp_path):
    assert list(blocks(text))
    run_all(text, tmp_path)


@pytest.mark.parametrize("text", WRONG)
def test_a_wrong_example_fails(text, tmp_path):
    with pytest.raises(ExampleError):
        run_all(text, tmp_path)
