"""A class, and a school, over real websockets on loopback. Every run is bounded in taps."""

import asyncio
import sys
from statistics import median

import psutil

from tests import crowd
from tests.benchmarks.table import Row, milliseconds, p95, print_table, ratio, scratch_site
from tests.serving import Server

TAPS_EACH = 60
WARM_UP = 3  # taps each that are not timed: the first of a kind compiles its template
AN_HOUR_OF_A_CLASS = 30 * 3600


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
    for count, most in ((30, 3), (150, 10)):
        seconds, size, faults = each_tapping_once_a_second(count)
        yield milliseconds(f"{count} players, median", median(seconds))
        yield ratio(f"{count} players, p95", p95(seconds), p95(alone), most)
        yield Row(f"{count} players, taps lost or doubled", str(faults), "0", not faults)
    yield Row("150 players, memory", f"{size:.0f} MB", "<= 300", size <= 300)


def memory_rows():
    """Thirty players' taps for an hour, sent as fast as the server takes them."""
    with scratch_site() as site, Server(site.folder) as server:
        players, sizes = crowd.gather(server, site, 30), {}
        each = AN_HOUR_OF_A_CLASS // len(players)

        def keep_going(player):
            if player is players[0] and player.sent % (each // 4) == 0:
                sizes[4 * player.sent // each] = megabytes(server)
            return player.sent < each

        asyncio.run(crowd.play(players, keep_going, pause=0))
    for quarter in (1, 2, 3, 4):
        yield Row(f"Memory after {quarter * 15} minutes' taps", f"{sizes[quarter]:.0f} MB")
    yield ratio("Memory at 60 minutes over 30", sizes[4], sizes[2], 1.05)


def main():
    crowds = print_table("Players tapping once a second", crowd_rows())
    return print_table("An hour's taps from a class", memory_rows()) and crowds


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
