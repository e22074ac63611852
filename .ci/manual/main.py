"""Runs the examples of Markdown pages, each page in its own copy of the checkout."""

import argparse
import os
import shutil
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from blocks import blocks
from page import Page
from process import ExampleError, run
from rust import is_crate_doc

CHECKOUT = Path.cwd()
# What the examples share with the checkout: the installed npm package, and xtask's results.
LINKS = {"node_modules": "target/examples/node_modules", "target/bench": "target/bench"}


def files(*patterns: str) -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = run([*listing, *patterns], CHECKOUT).split("\0")
    return [Path(name) for name in names if Path(name).is_file()]


def copy_checkout(folder: Path) -> None:
    for file in files():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / file)
    for link, target in LINKS.items():
        (CHECKOUT / target).mkdir(parents=True, exist_ok=True)
        (folder / link).parent.mkdir(exist_ok=True)
        (folder / link).symlink_to(CHECKOUT / target)


def check_page(path: Path) -> bool:
    examples = [block for block in blocks(path.read_text("utf-8")) if block.language != "text"]
    if not examples:
        return True
    began = time.monotonic()
    notes, failures = [], []
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "checkout")
        copy_checkout(folder)
        page = Page(folder, is_crate_doc(path))
        for block in examples:
            notes += [f"  line {block.line}, replace: {text}" for text in block.replace]
            notes += [f"  line {block.line}, not run: {reason}" for reason in block.not_run]
            try:
                page.run(block)
            except ExampleError as error:
                failures.append(f"FAILED {path}:{block.line}\n{textwrap.indent(str(error), '  ')}")
    passed = len(examples) - len(failures)
    summary = f"{path}: {passed} of {len(examples)} passed in {time.monotonic() - began:.0f} s"
    print("\n".join([summary, *notes, *failures]), flush=True)
    return not failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, nargs="*", help="by default, every page")
    arguments = parser.parse_args()

    changes = run(["git", "diff"], CHECKOUT)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check_page, arguments.pages or files("*.md")))
    if run(["git", "diff"], CHECKOUT) != changes:
        sys.exit("error: an example changed the checkout itself")
    if not all(passed):
        sys.exit(f"error: examples failed on {passed.count(False)} of {len(passed)} pages")


if __name__ == "__main__":
    main()
