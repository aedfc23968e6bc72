import tomllib

from golf_learn import words
from golf_learn.words.regrouping import in_use


def add_words(monkeypatch, text):
    """Add entries for one test. The first part of each table's name is its file."""
    for file, table in tomllib.loads(text).items():
        for code, entry in words._flatten(file, table):
            monkeypatch.setitem(words._entries(file, in_use()), code, entry)
