"""Runs `sh` and `console` blocks, and compares what a console's commands print."""

import difflib
import doctest
import re
import shlex
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from process import ExampleError, run

# `cargo xtask` would compile the page's copy of the workspace again.
PRELUDE = """set -o pipefail
cargo() { if [[ $1 == xtask ]]; then "$@"; else command cargo "$@"; fi; }
report_status() { local status=$?; printf '\\0%d\\0' $status; return $status; }
"""
# A line, with the lines that backslashes join to it.
LINE = r"(?:.*\\\n)*.*\n"


@dataclass(frozen=True)
class Command:
    text: str
    shown: str = ""


def bash(script: str, folder: Path) -> None:
    run(["bash", "-ec", PRELUDE + script], folder)


def run_script(code: str, not_run: list[str], folder: Path) -> None:
    commands = runnable([Command(line) for line in re.findall(LINE, code)], not_run, folder)
    bash("".join(command.text for command in commands), folder)


def run_console(code: str, not_run: list[str], folder: Path) -> None:
    before, *parts = re.split(rf"^\$ ({LINE})", code, flags=re.MULTILINE)
    if before:
        raise ExampleError("a console block must begin with `$ `")
    commands = runnable(list(map(Command, parts[::2], parts[1::2])), not_run, folder)

    script = "".join(f"{command.text}report_status\n" for command in commands)
    results = run(["bash", "-c", f"{PRELUDE}{script}true"], folder).split("\0")
    if len(results) != 2 * len(commands) + 1:
        raise ExampleError("the shell ended early, or a command printed a NUL")
    faults = [
        f"$ {command.text}{fault}"
        for command, printed, status in zip(commands, results[:-1:2], results[1::2], strict=True)
        if (fault := fault_in(trimmed(command.shown), trimmed(printed), int(status)))
    ]
    if faults:
        raise ExampleError("\n".join(faults))


def runnable(commands: list[Command], not_run: list[str], folder: Path) -> list[Command]:
    """Checks the syntax and flags of the commands that are not to be run, and gives the others."""
    run(["bash", "-nc", "".join(command.text for command in commands)], folder)
    left_out = []
    for reason in not_run:
        # A reason is for the commands whose beginning it quotes, or else for them all.
        quoted = tuple(re.findall(r"`(.+?)`", reason))
        left_out += [command for command in commands if command.text.startswith(quoted)] or commands
    for command in left_out:
        check_flags(command.text, folder)
    return [command for command in commands if command not in left_out]


def check_flags(line: str, folder: Path) -> None:
    """The project's programs refuse a wrong argument before they come to `--help`."""
    lexer = shlex.shlex(line.replace("\\\n", " "), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    for _, group in groupby(lexer, key=lambda word: word.strip(lexer.punctuation_chars) == ""):
        words = list(group)
        if words[0] == "word-ladder" or words[:2] == ["cargo", "xtask"]:
            bash(shlex.join([*words, "--help"]), folder)


def fault_in(shown: str, printed: str, status: int) -> str | None:
    flags = doctest.ELLIPSIS | doctest.DONT_ACCEPT_TRUE_FOR_1
    if not doctest.OutputChecker().check_output(shown, printed, flags):
        lines = shown.splitlines(), printed.splitlines()
        return "\n".join(difflib.unified_diff(*lines, "shown", "printed", lineterm=""))
    # Status 1 is an answer, such as "no ladder". A bare `...` must not pass for any error.
    if status == 0 or "error" in shown or (status == 1 and shown.strip(".\n")):
        return None
    return f"ended with status {status}:\n{printed}"


def trimmed(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())
