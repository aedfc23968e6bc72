"""`reset-pin`."""

import sys
from typing import TYPE_CHECKING

import typer

from golf_learn.cli.common import Data, DatabaseUrl, fail, site_for
from golf_learn.web import running

if TYPE_CHECKING:
    from golf_learn.site import Site

commands = typer.Typer()


@commands.command("reset-pin")
def reset_pin(context: typer.Context, data: Data = None, database: DatabaseUrl = None) -> None:
    """Set a new PIN for the grown-ups' pages, and sign every grown-up out."""
    from golf_learn.access import tablets

    site = site_for(context, data, database)
    found = running.find(site.folder, site.url)
    with site.database.read() as db:
        network = tablets.is_on(db) or (found is not None and found.mode != "home")
    _choose(site, network=network)
    typer.echo("The new PIN is set, and every grown-up is signed out.")


def require_network_pin(site: "Site") -> None:
    from golf_learn.access import pin

    with site.database.read() as db:
        if pin.suits_a_network(db):
            return
    shortest = pin.SHORTEST_FOR_A_NETWORK
    if not (sys.stdin and sys.stdin.isatty()):
        fail(
            f"Serving a network needs a PIN of {shortest} or more characters, "
            "so set one first with golf-learn reset-pin."
        )
    typer.echo(
        f"Serving a network needs a PIN of {shortest} or more characters for the grown-ups' pages. "
        "What you type is not shown."
    )
    _choose(site, network=True)


def _choose(site: "Site", *, network: bool) -> None:
    from golf_learn.access import pin

    try:
        pin.choose(site.database, _ask(), network=network)
    except pin.PinError as error:
        fail(str(error))


def _ask() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("New PIN", hide_input=True, confirmation_prompt="The same again"))
    # A script may give it once or twice.
    try:
        chosen, again = (sys.stdin.buffer.readline(4096).decode("utf-8-sig") for _ in range(2))
    except UnicodeDecodeError:
        fail("The PIN must be UTF-8 text, so it is unchanged.")
    if again.strip() not in ("", chosen.strip()):
        fail("The two are not the same, so the PIN is unchanged.")
    return chosen
