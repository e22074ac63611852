"""Reads a Markdown page's code blocks, and the comments above them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from process import ExampleError

COMMENT = re.compile(r"<!--\s*(given|replace|not run):\s*(\S.*?)\s*-->", re.DOTALL)


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    shown: str
    given: list[str]
    """Shell commands that make the files which the example takes for granted."""
    replace: list[str]
    """Each is "`OLD` with `NEW`", to fill in a placeholder or to run a smaller form."""
    not_run: list[str]
    """The reasons why the block, or some of its commands, cannot be run."""

    def code(self) -> str:
        code = self.shown
        for replacement in self.replace:
            parts = re.match(r"`(.+?)`\s+with\s+`(.*?)`", replacement)
            if not parts or parts[1] not in code:
                raise ExampleError(f"expected `TEXT IN THE BLOCK` with `TEXT`, not {replacement}")
            code = code.replace(parts[1], parts[2])
        return code


def blocks(page: str) -> Iterator[Block]:
    comments: list[tuple[str, str]] = []
    for token in MarkdownIt().parse(page):
        if token.type == "html_block":
            comments += COMMENT.findall(token.content)
            continue
        if token.type in ("fence", "code_block") and token.map:
            yield Block(
                line=token.map[0] + 1,
                language=token.info.strip(),
                shown=token.content,
                given=[text for kind, text in comments if kind == "given"],
                replace=[text for kind, text in comments if kind == "replace"],
                not_run=[text for kind, text in comments if kind == "not run"],
            )
        comments = []
