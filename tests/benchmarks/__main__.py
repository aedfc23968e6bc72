"""`python -m tests.benchmarks [NAME ...]` runs the benchmarks, and fails if a target is missed."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.table import KEEP_ROWS_IN, Row, median_row, print_table

TIMED = ("screen", "load", "memory", "kills", "year", "pages", "printing", "pocket")
# For these, one run is as good as three.
SEEDED = (
    *("learner", "facts", "lucky", "bots", "first_games", "hole", "courses"),
    *("walk", "hints", "mistakes"),
)
RUNS = 3


def run(name, **environment):
    """In a process of its own, so that none inherits another's warm caches."""
    command = [sys.executable, "-m", f"tests.benchmarks.{name}"]
    return subprocess.run(command, env=os.environ | environment).returncode == 0


def median_of_runs(name):
    runs = []
    with TemporaryDirectory() as folder:
        for number in range(RUNS):
            file = Path(folder) / f"{number}.json"
            run(name, **{KEEP_ROWS_IN: str(file)})
            if not file.exists():  # it broke down
                return False
            runs.append([Row(*row) for row in json.loads(file.read_text(encoding="utf-8"))])
    return print_table(f"{name}: median of {RUNS} runs", map(median_row, zip(*runs, strict=True)))


def main(names):
    every = (*TIMED, *SEEDED)
    if unknown := set(names).difference(every):
        sys.exit(f"There is no benchmark called {min(unknown)}. Choose from: {', '.join(every)}.")
    missed = [n for n in names or every if not (median_of_runs if n in TIMED else run)(n)]
    sys.exit(f"\nTargets were missed in: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main(sys.argv[1:])
