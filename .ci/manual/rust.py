"""Runs `rust` blocks as documentation tests, with the workspace's libraries at hand."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

from process import run


def is_crate_doc(page: Path) -> bool:
    library = page.parent / "src/lib.rs"
    return library.exists() and f'include_str!("../{page.name}")' in library.read_text("utf-8")


def parse(code: str, folder: Path) -> None:
    unhidden = re.sub(r"(?m)^\s*#( |$)", "", code)
    run(["rustfmt", "--edition=2024"], folder, f"fn example() {{\n{unhidden}}}")


def run_doctest(code: str, folder: Path) -> None:
    # Without the harness, rustdoc would drop a test function unchecked.
    language = "rust,test_harness" if "#[test]" in code else "rust"
    (folder / "example.md").write_text(f"```{language}\n{code}```\n", "utf-8")
    libraries = library_arguments() if "word_ladder" in code else []
    run(["rustdoc", "--test", "--edition=2024", "example.md", *libraries], folder)


@cache
def library_arguments() -> list[str]:
    # These targets have the features of `cargo test`, and so share its build.
    build = ["cargo", "build", "--quiet", "--workspace", "--bins", "--examples"]
    messages = subprocess.check_output([*build, "--message-format=json-render-diagnostics"])
    arguments = []
    for message in map(json.loads, messages.splitlines()):
        for file in map(Path, message.get("filenames", [])):
            if file.suffix == ".rlib" and message["package_id"].startswith("path+"):
                arguments += [f"--extern={message['target']['name']}={file}"]
                arguments += [f"-Ldependency={file.parent}"]
    return arguments
