"""`golf-learn` with no command: start the app."""

import gc
import os
import re
import webbrowser
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from golf_learn.cli.common import (
    Data,
    DatabaseUrl,
    NoBrowser,
    Port,
    fail,
    folder_for,
    site_for,
    url_for,
)
from golf_learn.cli.pin import require_network_pin
from golf_learn.desktop import FROM_ICON
from golf_learn.web import running

_PUBLIC_URL = re.compile(r"(?P<site>https://[a-z0-9][a-z0-9.-]*)(:(?P<port>[1-9][0-9]{0,4}))?/?")
_SERVING = {
    "home": "for this computer only",
    "share": "for tablets at home",
    "classroom": "for a classroom",
    "proxy": "behind a proxy",
}


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"golf-learn {version('golf-learn')}")
        raise typer.Exit


def serve(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let tablets on the home network join with a code.")
    ] = False,
    classroom: Annotated[
        bool,
        typer.Option("--classroom", help="Serve the local network, with picture passwords."),
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Serve a classroom through a proxy at this address."),
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    from_icon: Annotated[bool, typer.Option(FROM_ICON, hidden=True)] = False,
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Learn to add by playing the card game Golf. With no command, this starts the app."""
    if context.invoked_subcommand:
        return
    if share and (classroom or public_url):
        fail("Leave out --share: it is for a home, and a classroom serves its network already.")
    public_url = None if public_url is None else _origin(public_url)
    mode: running.Serving = (
        "proxy" if public_url else "classroom" if classroom else "share" if share else "home"
    )
    if from_icon:
        typer.echo("Starting Golf Learn. The game will open in your browser.")
    folder, url = folder_for(context, data), url_for(context, database)
    let_others_start = running.wait_for_turn(folder)
    context.call_on_close(let_others_start)
    if found := running.find(folder, url, port):
        let_others_start()
        _join(found, mode, public_url, open_browser=not no_browser)
        return
    port = port or running.DEFAULT_PORT
    if not running.port_is_free(port):
        if running.is_golf_learn(port):
            fail(
                f"Port {port} is in use by a Golf Learn with other data, "
                "so choose another with --port."
            )
        fail(f"Port {port} is in use by something else, so choose another with --port.")
    gc.set_threshold(200_000)  # loading makes little garbage; `workers` lowers this once it is done
    advice = _advice(folder, url, mode, from_icon=from_icon)  # before the data is made
    site = replace(
        site_for(context, data, database),
        share=share,
        classroom=mode in ("classroom", "proxy"),
        public_url=public_url,
    )
    if mode != "home":
        require_network_pin(site)

    from golf_learn.web import server

    def when_up() -> None:
        let_others_start()
        if advice:
            typer.echo(advice)

    try:
        server.run(
            site,
            port,
            open_browser=not (no_browser or public_url),
            path="/" if mode == "home" else "/grown-ups/devices",
            when_up=when_up,
        )
    except KeyboardInterrupt:
        if not from_icon:  # the icon's window would take Ctrl+C for a failure, and stay open
            raise


def _advice(folder: Path, url: str | None, mode: running.Serving, *, from_icon: bool) -> str | None:
    from golf_learn.records.opening import DATABASE_FILE

    if from_icon:
        return "Leave this window open while you play. To stop, close it: every tap is saved."
    # Unlike Path's, this `exists` never raises. Opening the data will say what is wrong.
    if mode == "home" and not url and not os.path.exists(folder / DATABASE_FILE):  # noqa: PTH110
        return 'For an icon on the desktop, stop this and run it again with "shortcut" at the end.'
    return None


def _join(
    found: running.Running, mode: running.Serving, public_url: str | None, *, open_browser: bool
) -> None:
    already = f"Golf Learn is already running at {found.url}"
    how = f"{already} {_SERVING[found.mode]}"
    if (mode, found.mode) == ("share", "home"):
        fail(f'{how}, so turn on "Play on a tablet" there.')
    if mode not in ("home", found.mode) or public_url not in (None, found.url):
        fail(f"{how}, so stop it with Ctrl+C and start again.")
    typer.echo(already if found.mode == "home" else f"{how}.")
    if open_browser and found.mode != "proxy":
        webbrowser.open(found.url)


def _origin(url: str) -> str:
    """The address as a browser will send it."""
    parts = _PUBLIC_URL.fullmatch(url.strip().lower())
    if parts is None or int(parts["port"] or 443) > 65535:
        fail("--public-url must look like https://golf.school.example, with https and no path.")
    return parts["site"] + ("" if parts["port"] in (None, "443") else f":{parts['port']}")
