"""What a backup holds and how its values are written. docs/data.md describes it for readers."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import JSON, Column, Connection, MetaData, Table

from golf_learn.records.errors import StorageError

FORMAT = "golf-learn-backup"
VERSION = 1  # of the zip's layout. The tables have their own revision.
MANIFEST = "manifest.json"
LESSONS = "lessons"  # the folder's name, in the zip and in the data folder
LONGEST_LINE = 5_000_000  # bytes, of a row or of the manifest

# Who may come in belongs to one installation. A backup is a file that gets passed around.
PRIVATE_TABLES = ("alembic_version", "access", "browsers")
PRIVATE_COLUMNS = ("picture_password",)


class BackupError(StorageError):
    pass


class Listing(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: Literal["golf-learn-backup"] = "golf-learn-backup"
    version: int = VERSION
    release: str
    revision: str
    made_at: AwareDatetime
    tables: dict[str, Listing]
    lessons: list[str]
    # By child, for each who has a picture password. Only an automatic copy says what it is.
    pictures: dict[str, str | None] | None = None

    def count(self, table: str) -> int:
        return self.tables[table].rows if table in self.tables else 0


def entry(table: str) -> str:
    return f"tables/{table}.jsonl"


def tables_in(db: Connection) -> list[Table]:
    """Parents first. Read from the database, which may be older than `tables.py`."""
    found = MetaData()
    found.reflect(db)
    return [table for table in found.sorted_tables if table.name not in PRIVATE_TABLES]


def columns_of(table: Table) -> list[Column[Any]]:
    return [column for column in table.columns if column.name not in PRIVATE_COLUMNS]


def written_time(value: datetime) -> str:
    return f"{value.isoformat()}Z"


def reader(column: Column[Any]) -> Callable[[Any], Any]:
    """Raises ValueError for what SQLite would store but PostgreSQL would refuse."""
    kind = None if isinstance(column.type, JSON) else column.type.python_type

    def read(value: Any) -> Any:
        if kind is None or (value is None and column.nullable):
            return value
        if kind is datetime and isinstance(value, str):
            time = datetime.fromisoformat(value)
            return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
        if type(value) is not kind or (kind is int and abs(value) >= 2**31):
            raise ValueError(f"{column.name} is of the wrong kind")
        if kind is str and "\0" in value:
            raise ValueError(f"{column.name} is not text")
        return value

    return read
