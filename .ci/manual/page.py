"""Runs a page's examples in order, each as its language needs."""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

import rust
import shell
from blocks import Block
from process import ExampleError, run

NODE = ["node", "--input-type=module"]
# Each reads the code from its standard input.
INTERPRETERS = {"js": NODE, "python": [sys.executable, "-"]}
PARSERS = {
    "js": [*NODE, "--check"],
    "json": [sys.executable, "-m", "json.tool"],
    "jsonl": [sys.executable, "-m", "json.tool", "--json-lines"],
    "python": [sys.executable, "-m", "ast"],
    "toml": [sys.executable, "-c", "import sys, tomllib; tomllib.load(sys.stdin.buffer)"],
}


@dataclass
class Page:
    folder: Path
    """Where the examples run, and leave their files."""
    is_crate_doc: bool = False
    """Whether `cargo test` runs the page's Rust, as a library's documentation."""
    programs: dict[str, str] = field(default_factory=dict)
    """The code so far in each language, which a block without imports continues."""

    def run(self, block: Block) -> None:
        code = block.code()
        for command in block.given:
            shell.bash(command, self.folder)
        match block.language:
            case "sh":
                shell.run_script(code, block.not_run, self.folder)
            case "console":
                shell.run_console(code, block.not_run, self.folder)
            case "rust" if block.not_run:
                rust.parse(code, self.folder)
            case "rust":
                if not self.is_crate_doc:
                    rust.run_doctest(code, self.folder)
            case language if language in INTERPRETERS and not block.not_run:
                self.interpret(language, code)
            case language if language in PARSERS:
                run(PARSERS[language], self.folder, code)
            case language if not block.not_run:
                raise ExampleError(
                    f"a block in {language!r} cannot be run: name another language, "
                    "or put `<!-- not run: REASON -->` above it"
                )

    def interpret(self, language: str, code: str) -> None:
        if not re.search(r"(?m)^(from \S+ )?import\b", code):
            code = self.programs.get(language, "") + code
        self.programs[language] = code
        run(INTERPRETERS[language], self.folder, code)
