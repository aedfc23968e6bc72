"""What the commands share: their options, and failing with one plain sentence."""

from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from golf_learn.records.data_folder import (
    DATA_VARIABLE,
    DATABASE_VARIABLE,
    data_folder,
    database_url,
)
from golf_learn.records.errors import StorageError
from golf_learn.web.running import DEFAULT_PORT
from golf_learn.words.regrouping import AS_WRITTEN, Word, using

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


class WordChoice(StrEnum):
    trade = "trade"
    regroup = "regroup"
    exchange = "exchange"


WordOption = Annotated[
    WordChoice | None,
    typer.Option(
        "--word",
        case_sensitive=False,
        help="The word for regrouping.",
        show_default="as in the app's settings",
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


def use_word(
    context: typer.Context, chosen: WordChoice | None, data: Path | None, database: str | None
) -> None:
    """For the rest of a command that needs no database, and so must work without one."""
    folder, url = folder_for(context, data), url_for(context, database)
    try:
        word = chosen.value if chosen else _stored_word(folder, url)
    except (StorageError, OSError) as error:
        word = AS_WRITTEN
        typer.echo(f'The settings cannot be read, so the word is "{word}". {error}', err=True)
    context.with_resource(using(word))


def _stored_word(folder: Path, url: str | None) -> Word:
    if not (url or folder.is_dir()):
        return AS_WRITTEN

    from golf_learn.people.wording import school_word
    from golf_learn.records.opening import existing_database

    if (database := existing_database(folder, url)) is None:
        return AS_WRITTEN
    with closing(database), database.read() as db:
        return school_word(db)


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)
