"""Where the data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATA_VARIABLE = "GOLF_LEARN_DATA"


def data_folder(chosen: Path | None = None) -> Path:
    folder = (
        chosen or os.environ.get(DATA_VARIABLE) or user_data_path("golf-learn", appauthor=False)
    )
    return Path(folder).expanduser().absolute()
