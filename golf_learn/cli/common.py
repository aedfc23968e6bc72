"""What the commands share: their options, and failing with one plain sentence."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from golf_learn.records.data_folder import (
    DATA_VARIABLE,
    DATABASE_VARIABLE,
    data_folder,
    database_url,
)
from golf_learn.web.running import DEFAULT_PORT

if TYPE_CHECKING:
    from golf_learn.site import Site

Port = Annotated[
    int | None,
    typer.Option(min=1, max=65535, metavar="N", help=f"The port. The app's own is {DEFAULT_PORT}."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]
Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help=f"The folder for games and answers. Or set {DATA_VARIABLE}.",
        show_default="your user data folder",
    ),
]

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help=f"Use PostgreSQL instead of a file in the data folder. Or set {DATABASE_VARIABLE}.",
    ),
]


def folder_for(context: typer.Context, data: Path | None) -> Path:
    """`--data` counts whether it comes before the command's name or after it."""
    return data_folder(data or context.find_root().params.get("data"))


def url_for(context: typer.Context, database: str | None) -> str | None:
    return database_url(database or context.find_root().params.get("database"))


def site_for(context: typer.Context, data: Path | None, database: str | None) -> "Site":
    from golf_learn.site import open_site

    site = open_site(folder_for(context, data), url_for(context, database))
    context.call_on_close(site.database.close)
    return site


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)
