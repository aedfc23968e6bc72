"""A tap in hole 18 after a year of play, against a new child's tap in hole 1."""

import sys
import time
from statistics import median

from golf_learn.play import respond
from golf_learn.records import tables
from golf_learn.screen.drawing import draw
from tests.benchmarks.table import Row, milliseconds, print_table, ratio, scratch_site
from tests.device import Device

GAMES_IN_A_YEAR = 365
ROUNDS = 12


def play_a_year(device):
    device.tap("home", "new-play", "length:3", "start")
    for _ in range(GAMES_IN_A_YEAR):
        device.play_until("end")
        device.tap("again")


def hole_of_taps(device):
    """Seconds for each tap up to the scorecard: load, step, save and draw."""
    seconds, page = [], device.page
    while page.scene.name != "scorecard":
        tap = respond.Tap(device.next_action(page.scene), page.stamp)
        started = time.perf_counter()
        assert respond.apply(device.site, device.id, tap, device.now, device.rng)
        page = device.page
        draw(page)
        seconds.append(time.perf_counter() - started)
    return seconds


def rows():
    with scratch_site() as site, scratch_site() as new_site:
        old = Device(site).join(age=8)
        play_a_year(old)
        yield Row("Answers in the year", str(len(old.rows(tables.answers))))
        late, first = [], []
        for n in range(ROUNDS):
            old.start_a_long_game()
            old.play_until(lambda scene: scene.scores.hole == 18)
            late += hole_of_taps(old)
            new = Device(new_site, f"{n:064d}", seed=n)
            new.tap(*(["new"] if n else []))
            first += hole_of_taps(new.tap(next(iter(new.scene.taps)), "age:8"))
    yield milliseconds("A new child's tap in hole 1, median", median(first))
    yield ratio("A tap in hole 18 after a game a day for a year", median(late), median(first), 1.5)


def main():
    return print_table("After a year", rows())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
