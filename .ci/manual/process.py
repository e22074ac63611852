"""Runs one program for an example."""

import subprocess
from pathlib import Path

# Only to end an example that never would, such as a server.
TIME_LIMIT = "300s"


class ExampleError(Exception):
    """An example does not do what its page says."""


def run(arguments: list[str], folder: Path, stdin: str = "") -> str:
    """Gives both output streams as a terminal would show them."""
    result = subprocess.run(
        # Unlike Python's own limit, `timeout` also ends the program's children.
        ["timeout", "--verbose", TIME_LIMIT, *arguments],
        cwd=folder,
        input=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode != 0:
        ending = "\n".join(result.stdout.splitlines()[-40:])
        raise ExampleError(f"{arguments[0]} ended with status {result.returncode}:\n{ending}")
    return result.stdout
