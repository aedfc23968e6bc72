"""`golf-learn` with no command: start the app."""

import webbrowser
from importlib.metadata import version
from typing import Annotated

import typer

from golf_learn.cli.common import Data, DatabaseUrl, fail, folder_for, site_for
from golf_learn.web import running


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"golf-learn {version('golf-learn')}")
        raise typer.Exit


def serve(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=65535,
            metavar="N",
            help="The port to listen on.",
            show_default=str(running.DEFAULT_PORT),
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
    data: Data = None,
    database: DatabaseUrl = None,
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Learn to add by playing the card game Golf. With no command, this starts the app."""
    if context.invoked_subcommand:
        return
    folder = folder_for(context, data)
    if found := running.running_port(folder, port):
        typer.echo(f"Golf Learn is already running at {running.address(found)}")
        if not no_browser:
            webbrowser.open(running.address(found))
        return
    port = port or running.DEFAULT_PORT
    if not running.port_is_free(port):
        fail(f"Port {port} is in use by something else, so choose another with --port.")

    from golf_learn.web import server

    server.run(site_for(context, data, database), port, open_browser=not no_browser)
