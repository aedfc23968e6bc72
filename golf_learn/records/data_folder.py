"""Where the data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATA_VARIABLE = "GOLF_LEARN_DATA"
DATABASE_VARIABLE = "GOLF_LEARN_DATABASE"


def data_folder(chosen: Path | None = None) -> Path:
    folder = (
        chosen or os.environ.get(DATA_VARIABLE) or user_data_path("golf-learn", appauthor=False)
    )
    return Path(folder).expanduser().absolute()


def database_url(chosen: str | None = None) -> str | None:
    """None means the SQLite file in the data folder."""
    return chosen or os.environ.get(DATABASE_VARIABLE) or None
