"""The help for the sums that a game can bring: `python -m tests.benchmarks.hints`.

At every step the right answer must get through the keypad and be accepted, and what Birdie says
must be true and name only numbers that the child can see.

It takes over an hour of one core. A number after the command, such as 8, checks every eighth.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from playwright.sync_api import sync_playwright

from tests.benchmarks.table import Row, print_table
from tests.browser.chromium import launch
from tests.browser.keypad import entries, misread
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
    "entries": "different answers and boxes, on the keypad",
}


def checked(question):
    covered = Counter([question.kind])
    return list(check(question, covered)), covered, entries(question)


def main(every_nth: int = 1) -> bool:
    faults, covered, cases = [], Counter(), set()
    questions = islice(game_questions(every=True), 0, None, every_nth)
    with ProcessPoolExecutor() as pool:
        for found, counts, typed in pool.map(checked, questions, chunksize=20):
            faults += found
            covered += counts
            cases |= typed
    covered["entries"] = len(cases)
    with sync_playwright() as playwright:
        faults += misread(launch(playwright), cases)
    for fault in faults[:MOST_PRINTED]:
        print(fault)
    rows = [Row(what, f"{covered[key]:,}") for key, what in COVERED.items()]
    return print_table("Hints", [*rows, Row("faults", f"{len(faults):,}", "0", not faults)])


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:2])) else 1)
