"""The tables as they are today. A change here needs a migration; a test holds the two equal.

Ids are random text rather than counters, so rows move between databases unchanged and a deleted
child's id is never given to another.
"""

import secrets
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
)


def new_id() -> str:
    return secrets.token_hex(8)


class UtcTime(TypeDecorator[datetime]):
    """Stored without a zone, which SQLite lacks, and always read back as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _child(on_delete: str, *, primary_key: bool = False) -> Column[str]:
    return Column(
        "child_id",
        Text,
        ForeignKey("children.id", ondelete=on_delete),
        primary_key=primary_key,
        index=not primary_key,
    )


classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("created_at", UtcTime, nullable=False),
)

children = Table(
    "children",
    metadata,
    Column("id", Text, primary_key=True),
    Column("class_id", Text, ForeignKey("classes.id", ondelete="CASCADE"), index=True),
    Column("given_name", Text, nullable=False),
    Column("family_name", Text, nullable=False),
    Column("school_id", Text),
    Column("animal", Text, nullable=False),
    Column("picture_password", Text),
    Column("settings", JSON, nullable=False),  # only those that differ from the class's
    Column("profile", Text, nullable=False),  # JSON: ratings and the child's own choices
    Column("created_at", UtcTime, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("memory", Boolean, nullable=False),
    Column("open_hands", Boolean, nullable=False),
    Column("holes", Text, nullable=False),  # JSON: each hole's rules, deck, moves and hands
    Column("step", Text, nullable=False),  # JSON: what is on screen and what comes next
    Column("status", Text, nullable=False),  # playing, finished, left or unreadable
    Column("version", Integer, nullable=False),
    Column("started_at", UtcTime, nullable=False),
    Column("played_at", UtcTime, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    _child("SET NULL"),  # a seat with neither child nor bot is a guest's
    Column("bot_level", Text),
    Column("face", Text, nullable=False),
)

activities = Table(
    "activities",
    metadata,
    _child("CASCADE", primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("state", Text, nullable=False),  # JSON
    Column("version", Integer, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    _child("CASCADE", primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", UtcTime, nullable=False),
    Column("source", Text, nullable=False),  # one of `activities.outcome.Source`
    Column("source_id", Text),  # which game, lesson or sheet
    Column("kind", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("skill", Text, nullable=False),
    Column("tries", Text, nullable=False),  # what was entered, in order, with spaces between
    Column("supports", Text, nullable=False),  # values, picture, together; spaces between
    Column("rung", Integer, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("unaided", Boolean, nullable=False),
    # A number fact that came promptly, or with timing turned off. The time itself is never kept.
    Column("prompt", Boolean, nullable=False, server_default=false()),
    Index(None, "child_id", "at"),
)

stickers = Table(
    "stickers",
    metadata,
    _child("CASCADE", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("sticker", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("at", UtcTime, nullable=False),
)

sheets = Table(
    "sheets",
    metadata,
    Column("code", Text, primary_key=True),
    _child("CASCADE"),
    Column("content", JSON, nullable=False),
    Column("created_at", UtcTime, nullable=False),
)

set_work = Table(
    "set_work",
    metadata,
    _child("CASCADE", primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("what", Text, primary_key=True),
    Column("set_at", UtcTime, nullable=False),
    Column("begun_at", UtcTime),
    Column("done_at", UtcTime),
    Column("played", Text, nullable=False),  # the ids of lessons, with spaces between
    Column("flagged", Text, nullable=False),  # likewise
    Column("taken_back", Boolean, nullable=False),
)

preferences = Table(
    "preferences",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

# The tables below say who may come in. They belong to this installation, not to a backup.

browsers = Table(
    "browsers",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of the cookie
    _child("SET NULL"),
    Column("place", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("seen_at", UtcTime, nullable=False),
    Column("grown_up_until", UtcTime),
    Column("paired_at", UtcTime),
    Column("label", Text),
)

access = Table(
    "access",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)
