"""A real server, real websockets, and things going wrong."""

import sqlite3
from contextlib import closing
from random import Random

import psutil
import pytest

from tests import crowd, loops
from tests.serving import Server


@pytest.fixture
def server(site):
    with Server(site.folder) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.mark.slow
def test_every_acknowledged_tap_survives_a_kill_once(server, site):
    players = crowd.gather(server, site, 6)
    loops.run(crowd.play_through_kills(server, players, 3, Random(1), pause=0))
    loops.run(crowd.play(players, lambda player: not player.tries, pause=0))
    assert all(player.moves for player in players)
    assert [player.lost_or_doubled() for player in players] == [[]] * 6


async def through_trouble(player, begin, end):
    """One tap that meets the trouble, and the same tap again once it has cleared."""
    player.device.play_until("table")
    stamp = (await player.exchange())["stamp"]
    tap = {"id": 1, "action": "draw", "stamp": stamp}
    begin()
    during = await player.send(tap)
    end()
    after = await player.exchange(tap)
    await player.leave()
    assert "Your game is safe" in during["waiting"]
    assert 'id="held"' in after["html"]
    assert [str(move) for move in player.device.game.hole.moves] == ["draw"]


@pytest.mark.slow
def test_a_locked_database_is_a_calm_wait(server, site):
    (player,) = crowd.gather(server, site, 1)
    other = sqlite3.connect(site.database.file, isolation_level=None, check_same_thread=False)
    with closing(other):
        loops.run(through_trouble(player, lambda: other.execute("BEGIN IMMEDIATE"), other.rollback))
    assert "database is locked" in server.output


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limit on file size")
def test_a_disk_that_takes_no_more_is_a_calm_wait(server, site):
    (player,) = crowd.gather(server, site, 1)
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)

    def fill():  # room for the log, but the database's files are already longer than this
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))

    loops.run(through_trouble(player, fill, lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual)))
    assert "disk" in server.output
