"""The help for the sums that a game can bring: `python -m tests.benchmarks.hints`.

At every step the right answer must be accepted, and what Birdie says must be true and name only
numbers that the child can see.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks.table import Row, print_table
from tests.tutor.game_sums import game_questions
from tests.tutor.listening import check

MOST_PRINTED = 30
COVERED = {
    "hand": "hands",
    "sum": "running scores, and gaps to take away",
    "missing": "gaps to hop",
    "compare": "comparisons",
    "states": "states of their help",
    "sentences": "sentences, each over its board",
}


def checked(question):
    covered = Counter([question.kind])
    return list(check(question, covered)), covered


def main() -> bool:
    faults, covered = [], Counter()
    with ProcessPoolExecutor() as pool:
        for found, counts in pool.map(checked, game_questions(every=True), chunksize=100):
            faults += found
            covered += counts
    for fault in faults[:MOST_PRINTED]:
        print(fault)
    rows = [Row(what, f"{covered[key]:,}") for key, what in COVERED.items()]
    return print_table("Hints", [*rows, Row("faults", f"{len(faults):,}", "0", not faults)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
