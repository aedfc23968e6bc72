"""The short walk. The long one, through every choice, is the benchmark `walk`."""

from itertools import cycle

import pytest

from golf_learn.activities.player import AGES
from tests.random_player import Choice, Walker, every_choice

MOST_TAPS = 10_000


@pytest.mark.slow
def test_a_child_who_presses_anything_reaches_every_scene_and_is_never_stuck(site):
    walker = Walker(site, seed=1)
    walker.go_to_school(taps=150)
    walker.have_mishaps()
    walker.have_luck()
    walker.learn(age=7)
    walker.hear_a_story()
    walker.watch_birdie()
    walker.teach(taps=120)
    walker.do_set_work()
    walker.take_check_ups()
    # A hole or so of each way to play, with the ages and "no minus" taking turns.
    ways = dict.fromkeys(choice[:3] for choice in every_choice())
    for way, no_minus, age in zip(ways, cycle((False,) * 4 + (True,)), cycle(AGES)):
        walker.play(Choice(*way, no_minus, age), finish=5)
    while walker.unreached and walker.taps < MOST_TAPS:
        walker.play(walker.rng.choice(every_choice()), finish=1)
        walker.learn(walker.rng.choice(AGES))
    assert walker.unreached == []
