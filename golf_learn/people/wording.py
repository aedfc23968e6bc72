"""The school's word for regrouping, which is one choice for the whole site."""

from contextlib import AbstractContextManager

from golf_learn.people.managing import ChangeError
from golf_learn.records.database import Connection, Database
from golf_learn.records.named import preferences
from golf_learn.words import translate
from golf_learn.words.regrouping import AS_WRITTEN, WORDS, Word, using

NAME = "regrouping"


def school_word(db: Connection) -> Word:
    """A restored backup may hold a value that is not a choice."""
    stored = preferences.get(db, NAME)
    return next((word for word in WORDS if word == stored), AS_WRITTEN)


def set_school_word(db: Connection, word: str) -> None:
    if word not in WORDS:
        raise ChangeError(translate("people.refused.unknown-choice", value=word, setting=NAME))
    preferences.put(db, NAME, word)


def in_school_word(database: Database) -> AbstractContextManager[None]:
    with database.read() as db:
        return using(school_word(db))
