"""`python -m tests.benchmarks [NAME ...]` runs the benchmarks, and fails if a target is missed."""

import subprocess
import sys

NAMES = (
    "screen",
    "load",
    "memory",
    "kills",
    "year",
    "pages",
    "printing",
    "learner",
    "lucky",
    "bots",
    "walk",
    "hints",
)


def main(names):
    if unknown := set(names).difference(NAMES):
        sys.exit(f"There is no benchmark called {min(unknown)}. Choose from: {', '.join(NAMES)}.")
    # A process each, so that none inherits another's warm caches.
    missed = [
        name
        for name in names or NAMES
        if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"]).returncode
    ]
    sys.exit(f"\nTargets were missed in: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main(sys.argv[1:])
