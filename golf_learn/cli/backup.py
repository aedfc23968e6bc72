"""`backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from golf_learn.cli.common import Data, DatabaseUrl, folder_for, site_for, url_for
from golf_learn.web import running
from golf_learn.words import translate

commands = typer.Typer()


@commands.command()
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, such as golf.zip.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Save every child, game, answer and lesson of your own to one file."""
    from golf_learn import backups

    site = site_for(context, data, database)
    manifest = backups.save(site, file)
    typer.echo(f"Saved {backups.contents(manifest)} to {file}.")
    if not manifest.count("children"):
        typer.echo(f"Nobody is stored in {site.database.name}. Is that the right place?", err=True)


@commands.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file made by backup.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Replace the data with a backup. A copy of what it replaces is kept."""
    from golf_learn import backups
    from golf_learn.records.restoring import restore_unopened

    folder = folder_for(context, data)
    done = restore_unopened(
        file, folder, url_for(context, database), lambda: bool(running.find(folder, None))
    )
    typer.echo(f"Restored {backups.contents(done.manifest)}.")
    typer.echo(f"What was there before is kept in {done.copy}.")
    if done.cards_lost:
        lines = backups.whose_cards(site_for(context, data, database), done.cards_lost)
        typer.echo("\n  ".join([translate("backups.print-cards-again"), *lines]))
    if done.pin_lost:
        typer.echo("The PIN was lost with the damaged database. Set one with golf-learn reset-pin.")
