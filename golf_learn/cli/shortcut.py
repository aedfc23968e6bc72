"""`shortcut`: an icon on the desktop."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from golf_learn.cli.common import Data, DatabaseUrl, Port, fail, folder_for, url_for
from golf_learn.desktop import ShortcutError
from golf_learn.records.errors import StorageError

commands = typer.Typer()


@commands.command()
def shortcut(
    context: typer.Context,
    port: Port = None,
    data: Data = None,
    database: DatabaseUrl = None,
    into: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Put the icon in this folder, and not on the desktop."),
    ] = None,
) -> None:
    """Put an icon on the desktop that starts Golf Learn with a double click."""
    from golf_learn.desktop import shortcuts
    from golf_learn.desktop.command import start_command
    from golf_learn.records.opening import prepare_folder

    before_the_name = context.find_root().params
    if any(before_the_name.get(option) for option in ("share", "classroom", "public_url")):
        fail("The icon is for home, so leave out --share, --classroom and --public-url.")
    folder, port = folder_for(context, data), port or before_the_name.get("port")
    try:
        command = start_command(folder, port, url_for(context, database))
        prepare_folder(folder)  # a bad one is easier to put right now than at a double click
        made = shortcuts.make(command, sys.platform, into and into.expanduser().absolute())
    except (ShortcutError, StorageError) as error:
        fail(str(error))
    if made.icon:
        typer.echo(f"The Golf Learn icon is in {made.icon.parent}. Double-click it to play.")
        if made.icon.suffix == ".desktop":
            typer.echo('If it will not start, right-click it and choose "Allow Launching".')
        if made.in_menu:
            typer.echo("It is among your applications too.")
    else:
        typer.echo("There is no Desktop folder, so Golf Learn is among your applications.")
    typer.echo("It opens a window of text, and then the game. Closing that window stops it.")
