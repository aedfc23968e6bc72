"""Choices that belong to the whole site. They travel in a backup."""

from typing import Any

from sqlalchemy import Connection

from golf_learn.records import named
from golf_learn.records.tables import preferences


def get(db: Connection, name: str, default: Any = None) -> Any:
    return named.get(db, preferences, name, default)


def put(db: Connection, name: str, value: object) -> None:
    """The value is anything that JSON can hold."""
    named.put(db, preferences, name, value)
