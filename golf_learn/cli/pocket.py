"""`pocket`: build the edition that needs no install."""

from pathlib import Path
from typing import Annotated

import typer

from golf_learn.cli.common import fail

commands = typer.Typer()

_STEPS = 200


@commands.command()
def pocket(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to build it in.")
    ],
) -> None:
    """Build a site and a single file that play in a browser, with no install and no network."""
    from golf_learn.pocket.build import build, editions
    from golf_learn.pocket.build.tools import BuildError

    now, done = "", 0

    def progress(doing: str, share: float) -> None:
        nonlocal now, done
        steps = round(share * _STEPS) - done
        now, done = doing, done + steps
        bar.update(steps)

    try:
        with typer.progressbar(
            range(_STEPS), label="Building", show_eta=False, width=24, item_show_func=lambda _: now
        ) as bar:
            build(output, progress)
    except BuildError as error:
        fail(str(error))
    single = output / editions.SINGLE_FILE
    typer.echo(f"For tablets, put all of {typer.format_filename(output)} on any HTTPS host.")
    typer.echo(
        f"For a computer, {typer.format_filename(single)} ({single.stat().st_size / 1e6:.0f} MB) "
        "is the whole game. Double-click it to play."
    )
