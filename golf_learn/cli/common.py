"""What the commands share: the data option, and failing with one plain sentence."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from golf_learn.school.folder import DATA_VARIABLE, data_folder

Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help=f"The folder for games and answers. Or set {DATA_VARIABLE}.",
        show_default="your user data folder",
    ),
]


def folder_for(context: typer.Context, data: Path | None) -> Path:
    """`--data` counts whether it comes before the command's name or after it."""
    return data_folder(data or context.find_root().params.get("data"))


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)
