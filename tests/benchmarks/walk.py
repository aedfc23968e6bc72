"""The random player's long walk: every mode, rule set and option, as a child of each age."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from golf_learn.activities.player import AGES
from golf_learn.site import open_site
from tests.benchmarks.table import Row, print_table
from tests.random_player import EVERYTHING, Walker, every_choice

GAMES_ON_A_SITE = 12  # each brings a new child, who may sit at the later ones' tables


def main(seed=0):
    choices, reached, taps = every_choice(), set(), 0
    for first in range(0, len(choices), GAMES_ON_A_SITE):
        with tempfile.TemporaryDirectory() as folder:
            site = open_site(Path(folder))
            with closing(site.database):
                walker = Walker(site, seed=f"{seed} {first}")
                walker.go_to_school(taps=500)
                walker.have_mishaps()
                walker.have_luck()
                for choice in choices[first : first + GAMES_ON_A_SITE]:
                    walker.play(choice)
                for age in AGES:
                    walker.learn(age)
        reached, taps = reached | walker.reached, taps + walker.taps
    unreached = sorted(EVERYTHING - reached)
    rows = [
        Row("games, one for each choice and age", f"{len(choices):,}"),
        Row("taps, with every page drawn and checked", f"{taps:,}"),
        Row("scenes, tasks and screens reached", str(len(EVERYTHING & reached))),
        Row("never reached", ", ".join(unreached) or "none", "none", not unreached),
    ]
    return print_table("Walk", rows)


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
