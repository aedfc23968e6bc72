"""A class, and a school, over real websockets on loopback. Every run is bounded in taps."""

import asyncio
import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests import crowd
from tests.benchmarks.printing import make_class
from tests.benchmarks.table import Row, milliseconds, p95, print_table, ratio, scratch_site
from tests.browser.chromium import launch
from tests.browser.grown_ups import GrownUp
from tests.serving import Server

TAPS_EACH = 60
WARM_UP = 3  # taps each that are not timed: the first of a kind compiles its template
PACKS = 4


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def each_tapping_once_a_second(count, taps=TAPS_EACH):
    with scratch_site() as site, Server(site.folder) as server:
        first, *players = crowd.gather(server, site, count + 1)
        asyncio.run(crowd.play([first], lambda player: player.sent < 400, pause=0))
        sizes = []

        def keep_going(player):
            if player is players[0]:
                sizes.append(megabytes(server))
            return player.sent < taps + WARM_UP

        asyncio.run(crowd.play(players, keep_going, pause=1))
        seconds = [taken for player in players for taken in player.seconds[WARM_UP:]]
        return seconds, max(sizes), sum(len(player.lost_or_doubled()) for player in players)


def crowd_rows():
    alone, _, _ = each_tapping_once_a_second(1, taps=2 * TAPS_EACH)
    yield milliseconds("1 player, p95", p95(alone))
    for count, most in ((30, 3), (150, 5)):
        seconds, size, faults = each_tapping_once_a_second(count)
        yield milliseconds(f"{count} players, median", median(seconds))
        yield ratio(f"{count} players, p95", p95(seconds), p95(alone), most)
        yield Row(f"{count} players, taps lost or doubled", str(faults), "0", not faults)
    yield Row("150 players, memory", f"{size:.0f} MB", "<= 300", size <= 300)
    seconds = while_packs_are_built()
    yield ratio("30 players while class packs are built, p95", p95(seconds), p95(alone), 10)
    yield milliseconds("30 players while class packs are built, longest", max(seconds))


def build_packs(server, site, class_id, building):
    """A teacher on the same computer, in a real browser."""
    with sync_playwright() as playwright, GrownUp(launch(playwright), server, site) as teacher:
        for _ in range(PACKS):
            page = teacher.open("worksheets", **{"class": class_id})
            building.set()
            with page.expect_download(timeout=120_000):
                page.get_by_role("button", name="Make the class pack").click()
            building.clear()


def while_packs_are_built():
    with scratch_site() as site, Server(site.folder) as server, ThreadPoolExecutor() as pool:
        players, building, seconds = crowd.gather(server, site, 30), threading.Event(), []
        asyncio.run(crowd.play(players, lambda player: player.sent < 20, pause=0))
        class_id = make_class(site)[0][0].class_id
        teacher = pool.submit(build_packs, server, site, class_id, building)

        def keep_going(player):
            if building.is_set():
                seconds.extend(player.seconds[-1:])
            return not teacher.done()

        asyncio.run(crowd.play(players, keep_going, pause=1))
        teacher.result()
    return seconds


def main():
    gc.disable()  # a pause in the players' process would be timed as the server's
    return print_table("Players tapping once a second", crowd_rows())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
