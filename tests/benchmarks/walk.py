"""The random player's long walk: every mode, rule set and option, as a child of each age."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from golf_learn.activities.player import AGES
from golf_learn.school.site import open_site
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
    print(f"{len(choices)} games and {taps:,} taps, with every page drawn and no fault")
    print(f"Reached {len(EVERYTHING & reached)} of {len(EVERYTHING)} scenes, tasks and screens")
    if unreached := EVERYTHING - reached:
        sys.exit(f"Never reached: {', '.join(sorted(unreached))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
