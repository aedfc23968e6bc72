"""Running the programs that a build needs, and saying which is missing or what went wrong."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

OLDEST_NODE = 20


class BuildError(Exception):
    """The message is for whoever typed the command."""


def node() -> str:
    found = shutil.which("node")
    said = run([found, "--version"], "Node.js did not start") if found else ""
    major = re.match(r"v(\d+)", said)
    if not (found and major and int(major[1]) >= OLDEST_NODE):
        has = f"this computer has {said.strip()}" if said else "it is not installed"
        raise BuildError(
            f"Building needs Node.js {OLDEST_NODE} or later, and {has}. See nodejs.org."
        )
    return found


def npm() -> list[str]:
    if found := shutil.which("npm"):
        return [found]
    raise BuildError(
        "Fetching Pyodide needs npm, which comes with Node.js, and it is not installed."
    )


def pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    raise BuildError(f"Fetching packages needs pip. Add it with: {sys.executable} -m ensurepip")


def run(
    command: Sequence[str | Path],
    failure: str,
    folder: Path | None = None,
    on_line: Callable[[str], object] = lambda line: None,
) -> str:
    """Gives what it printed. If it fails, the error is `failure` and its last lines."""
    lines = []
    with subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            on_line(line)
    if process.returncode:
        last = "".join(f"\n  {line.strip()[:200]}" for line in lines[-6:] if line.strip())
        raise BuildError(f"{failure}. Its last words were:{last}")
    return "".join(lines)
