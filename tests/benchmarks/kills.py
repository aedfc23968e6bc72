"""Fifty SIGKILLs at random moments while thirty play."""

import asyncio
import sys
from random import Random

from tests import crowd
from tests.benchmarks.table import Row, print_table, scratch_site
from tests.serving import Server


def rows():
    with scratch_site() as site, Server(site.folder) as server:
        players = crowd.gather(server, site, 30)
        asyncio.run(crowd.play_through_kills(server, players, 50, Random(1)))
        faults = [fault for player in players for fault in player.lost_or_doubled()]
    yield Row("Taps acknowledged", str(sum(len(player.seconds) for player in players)))
    yield Row("Moves among them", str(sum(len(player.moves) for player in players)))
    yield Row("Answers among them", str(sum(player.tries.total() for player in players)))
    yield Row("Lost or doubled", str(len(faults)), "0", not faults)


def main():
    return print_table("50 kills while 30 play", rows())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
