"""The short walk. The long one, through every choice, is the benchmark `walk`."""

from itertools import cycle

from golf_learn.activities.player import AGES
from tests.random_player import Walker, every_choice

MOST_TAPS = 30_000


def test_a_child_who_presses_anything_reaches_every_scene_and_is_never_stuck(site):
    walker = Walker(site, seed=1, finishing=30)
    walker.go_to_school(taps=150)
    walker.have_mishaps()
    walker.learn(age=7)
    # Each way to play, once, with the ages and "no minus" taking turns.
    choices = every_choice()
    ways = list(dict.fromkeys(choice[:3] for choice in choices))
    for way, age, no_minus in zip(ways, cycle(AGES), cycle((False,) * 4 + (True,)), strict=False):
        walker.play(choices[choices.index((*way, no_minus, age))])
    print(walker.taps, walker.unreached)
    # The rarest scenes come with longer games of Knock Golf.
    walker.finishing = 0.5
    knocking = [c for c in choices if c.rules == "knock" and c.button != "table" and not c.no_minus]
    while walker.unreached and walker.taps < MOST_TAPS:
        walker.play(walker.rng.choice(knocking))
    assert walker.unreached == []
    print(walker.taps, __import__("time").process_time())
