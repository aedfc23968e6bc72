"""Several servers on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
from sqlalchemy import make_url

from golf_learn.site import open_site
from tests import crowd, loops
from tests.serving import Server
from tests.web.test_nothing_lost import through_trouble


def test_two_servers_start_together_and_a_child_moves_between_them(tmp_path, postgres_url):
    servers = [Server(tmp_path / name, "--database", postgres_url) for name in ("one", "two")]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, servers))
        site = open_site(tmp_path / "data", postgres_url)
        stack.enter_context(closing(site.database))
        (player,) = crowd.gather(servers[0], site, 1)
        for turn in range(1, 9):
            player.server = servers[turn % 2]
            loops.run(crowd.play([player], lambda p, turn=turn: p.sent < 8 * turn, pause=0))
        assert player.moves
        assert len(player.device.game.holes) > 1
        assert player.lost_or_doubled() == []
    assert not [server.output for server in servers if "Traceback" in server.output]
    assert not list(tmp_path.glob("*/*.sqlite"))


def test_an_unreachable_or_locked_database_is_a_calm_wait(tmp_path, postgres_url):
    url = make_url(postgres_url)
    other = url.set(database="postgres").render_as_string(hide_password=False)
    site = open_site(tmp_path / "data", postgres_url)
    with (
        closing(site.database),
        Server(site.folder, "--database", postgres_url) as server,
        psycopg.connect(other, autocommit=True) as admin,
    ):

        def allow(connections):
            admin.execute(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS {connections}")
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
                [url.database],
            )

        one, two = crowd.gather(server, site, 2)
        loops.run(through_trouble(one, lambda: allow(False), lambda: allow(True)))
        with psycopg.connect(postgres_url) as holder:
            lock = "LOCK TABLE games IN EXCLUSIVE MODE"
            loops.run(through_trouble(two, lambda: holder.execute(lock), holder.rollback))
    assert "lock timeout" in server.output
    assert "not currently accepting connections" in server.output
    assert "Traceback" not in server.output
