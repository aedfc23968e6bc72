"""`backup` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from golf_learn.cli.common import Data, DatabaseUrl, folder_for, site_for, url_for
from golf_learn.web import running
from golf_learn.words import translate

if TYPE_CHECKING:
    from golf_learn.site import Site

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
    add: Annotated[
        bool, typer.Option("--add", help="Keep what is here, and add the backup's work to it.")
    ] = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Replace the data with a backup, or add one to it. A copy of what was there is kept."""
    from golf_learn import backups
    from golf_learn.records.restoring import restore_unopened
    from golf_learn.records.unpacking import describe

    if add:
        describe(file)  # a wrong file should not even create the data folder
        site = site_for(context, data, database)
        merged = backups.add(site, file)
        typer.echo("\n".join(backups.news(site, merged)))
        _report(site, merged.copy, merged.cards_lost)
        return

    folder = folder_for(context, data)
    done = restore_unopened(
        file, folder, url_for(context, database), lambda: bool(running.find(folder, None))
    )
    typer.echo(f"Restored {backups.contents(done.manifest)}.")
    _report(site_for(context, data, database), done.copy, done.cards_lost)
    if done.pin_lost:
        typer.echo("The PIN was lost with the damaged database. Set one with golf-learn reset-pin.")


def _report(site: "Site", copy: Path | None, cards_lost: frozenset[str]) -> None:
    from golf_learn import backups

    if copy:
        typer.echo(f"What was there before is kept in {copy}.")
    if cards_lost:
        lines = backups.whose_cards(site, cards_lost)
        typer.echo("\n  ".join([translate("backups.print-cards-again"), *lines]))
