"""`roster`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from golf_learn.cli.common import Data, DatabaseUrl, fail, site_for
from golf_learn.words import translate

if TYPE_CHECKING:
    from golf_learn.rosters.reading import Roster

commands = typer.Typer()

_MOST_NOTES = 200
_DOUBTFUL = (
    "Where it was not sure, a new child was added and the one already here was left alone. If they "
    'are the same child, delete the new one and use the page "Add a class list", which asks.'
)
# Not "run this again with --class", which adds afresh every child whom it cannot be sure of.
_NO_CLASS = (
    'Some children are in no class. Move them on the page "Children and settings", or give their '
    'class on the page "Add a class list", which asks about anyone who may be here already.'
)


@commands.command()
def roster(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV, TSV, xlsx, xls, ods or one name a line.")
    ],
    class_name: Annotated[
        str, typer.Option("--class", metavar="NAME", help="Put everyone in this class.")
    ] = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List the children and change nothing.")
    ] = False,
    columns: Annotated[
        str,
        typer.Option(
            metavar="LIST",
            help="What each column holds, such as id,family,given,-,class. "
            "A whole name is full, or reversed if the family name is first.",
        ),
    ] = "",
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Add the children of a class list. Nobody is added twice."""
    found = _read(file, class_name, columns)
    for note in _notes(found):
        typer.echo(note, err=True)
    if dry_run:
        typer.echo("\n".join(listed.name for listed in found.children))
        return

    from golf_learn.rosters import importing

    with site_for(context, data, database).database.write() as db:
        row_plans = importing.apply(db, found, datetime.now(UTC))
    for row_plan in row_plans:
        if row_plan.renamed or row_plan.moved or row_plan.doubts:
            typer.echo(f"{row_plan.listed.name}: {importing.outcome(row_plan)}.", err=True)
    if any(row_plan.doubts for row_plan in row_plans):
        typer.echo(_DOUBTFUL, err=True)
    if not all(row_plan.class_name for row_plan in row_plans):
        typer.echo(_NO_CLASS, err=True)
    if any(row_plan.moved for row_plan in row_plans):
        typer.echo(translate("class_list.kept-settings"), err=True)
    typer.echo(importing.summary(row_plans))


def _read(file: Path, class_name: str, columns: str) -> "Roster":
    from golf_learn.rosters import files, reading
    from golf_learn.rosters.columns import PICKABLE, AmbiguousError, Picks
    from golf_learn.rosters.grid import RosterError

    kinds = tuple(kind.strip().lower().strip("-") for kind in columns.split(","))
    if unknown := set(kinds) - {"", *PICKABLE}:
        fail(f"--columns does not know {min(unknown)}. Use {', '.join(PICKABLE)} or -.")
    try:
        found = reading.read(files.load(file), Picks(kinds) if columns else None)
        return found.in_class(class_name)
    except AmbiguousError as error:
        fail(f"{error} Say what each column holds, as in --columns given,family,-,class.")
    except RosterError as error:
        fail(str(error))


def _notes(found: "Roster") -> list[str]:
    skipped = [
        f"Skipped {one.where} ({one.text}): {one.why}."
        if one.text
        else f"Skipped {one.where}: {one.why}."
        for one in found.skipped[:_MOST_NOTES]
    ]
    if len(found.skipped) > _MOST_NOTES:
        skipped.append(f"Skipped {len(found.skipped) - _MOST_NOTES:,} more rows.")
    return [*found.notes, *skipped, *found.namesake_notes()]
