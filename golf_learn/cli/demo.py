"""`demo`: a made-up class to look round."""

import signal
from datetime import UTC, datetime
from functools import partial

import typer

from golf_learn.cli.common import NoBrowser, Port, fail
from golf_learn.web import running

commands = typer.Typer()

# Beside the usual port, so that the demo and the real thing can run together.
PORTS = range(running.DEFAULT_PORT + 1, running.DEFAULT_PORT + 20)


@commands.command()
def demo(context: typer.Context, port: Port = None, no_browser: NoBrowser = False) -> None:
    """Look round a made-up class, on a port beside the usual one. Your own data is not touched."""
    before_the_name = context.find_root().params
    asked = port or before_the_name.get("port")
    port = next(filter(running.port_is_free, [asked] if asked else PORTS), None)
    if port is None:
        fail(
            f"Port {asked or PORTS[0]} is in use by something else, so choose another with --port."
        )
    typer.echo("Making up a class. Its children are playing a few weeks of Golf", nl=False)

    from golf_learn.demo.made_up_class import demo_site, make_class
    from golf_learn.web import current, server

    # Being ended, or having the terminal closed, then tidies up just as Ctrl+C does.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            ending = getattr(signal, name)
            before = signal.signal(ending, signal.default_int_handler)
            context.call_on_close(partial(signal.signal, ending, before))
    with demo_site() as site:
        make_class(site, lambda: datetime.now(UTC), after_lesson=lambda: typer.echo(".", nl=False))
        typer.echo(
            "\nEvery child and answer is made up, and all of it goes when you stop the demo."
        )
        quiet = no_browser or before_the_name.get("no_browser")
        server.run(site, port, open_browser=not quiet, path=f"{current.GROWN_UPS}/group")
