"""Whether the server's memory levels off."""

import asyncio
import sys

from tests import crowd
from tests.benchmarks.load import megabytes
from tests.benchmarks.table import Row, print_table, ratio, scratch_site
from tests.serving import Server

AN_HOUR_OF_A_CLASS = 30 * 3600


def rows():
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
    return print_table("An hour's taps from a class", rows())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
