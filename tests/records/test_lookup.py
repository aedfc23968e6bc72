import pytest
from sqlalchemy import bindparam

from golf_learn.records import restoring
from golf_learn.records.errors import RefusedError, StorageError
from golf_learn.records.lookup import Lookup
from golf_learn.records.tables import browsers, children, games
from tests.device import Device
from tests.fixtures.make_release_fixtures import RELEASES


def by_id(table):
    return table.select().where(table.c.id == bindparam("key"))


@pytest.mark.parametrize("table", [browsers, children, games], ids=str)
def test_a_lookup_gives_what_sqlalchemy_would(any_site, table):
    restoring.restore(RELEASES / "0.1.0" / "backup.zip", any_site.folder, any_site.database)
    usual, lookup = Device(any_site).join("cat").rows(table), Lookup(by_id(table))
    assert usual
    with any_site.database.read() as db:
        for row in usual:
            assert [repr(one._asdict()) for one in lookup.rows(db, row.id)] == [repr(row._asdict())]
        assert lookup.rows(db, "' OR 1 --") == []


def test_a_fault_in_a_lookup_is_a_fault_in_storage(site):
    with site.database.write() as db:
        browsers.drop(db)
    with pytest.raises(StorageError, match="no such table") as fault, site.database.read() as db:
        Lookup(by_id(browsers)).rows(db, "any")
    assert not isinstance(fault.value, RefusedError)
