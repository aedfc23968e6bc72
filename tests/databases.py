"""Fixtures that run a test on SQLite, and again on PostgreSQL when there is a server to use."""

import os
import secrets
from contextlib import closing

import pytest
from sqlalchemy import make_url

from golf_learn.records.tables import metadata
from golf_learn.site import open_site

SERVER_VARIABLE = "GOLF_LEARN_TEST_POSTGRES"


@pytest.fixture
def postgres_url():
    """A new, empty database on the server."""
    if not (server := os.environ.get(SERVER_VARIABLE)):
        missing = f"Set {SERVER_VARIABLE} to a server's URL to test on PostgreSQL."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    import psycopg

    name = f"golf_learn_test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def any_url(request):
    """None for SQLite, as `open_site` expects."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


@pytest.fixture
def any_site(tmp_path, any_url):
    site = open_site(tmp_path / "data", any_url)
    with closing(site.database):
        yield site


def everything(site, without=()):
    """Every row by table, in an order that is the same on both databases."""
    with site.database.read() as db:
        return {
            table.name: sorted(map(dict, db.execute(table.select()).mappings()), key=repr)
            for table in metadata.sorted_tables
            if table.name not in without
        }
