"""`check-lessons`."""

from pathlib import Path
from typing import Annotated

import typer

from golf_learn.cli.common import Data, fail, folder_for

commands = typer.Typer()


@commands.command("check-lessons")
def check_lessons(
    context: typer.Context,
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="[DIR]",
            help="A folder of lesson files.",
            show_default="the built-in lessons and those in the data folder",
        ),
    ] = None,
    data: Data = None,
) -> None:
    """Check lesson files, and print one line for each."""
    from golf_learn.course import lesson_files

    own = folder or folder_for(context, data) / lesson_files.FOLDER
    try:
        files = lesson_files.read_folder(own) if folder or own.exists() else []
    except OSError as error:
        fail(f"{own} cannot be opened as a folder of lessons: {error.strerror}.")
    if folder and not files:
        fail(f"{folder} holds no lesson files. Their names end in .toml.")
    if not folder:
        replaced = {file.id for file in files}
        files = [file for file in lesson_files.built_in() if file.id not in replaced] + files
    width = max(len(file.id) for file in files)
    for file in files:
        if file.lesson:
            source = f", from {file.name}" if not folder and file.path.parent == own else ""
            verdict = f"ok      {file.lesson.title} (questions: {file.lesson.questions}{source})"
        else:
            verdict = f"BROKEN  {file.name}: {file.fault}"
        typer.echo(f"{file.id:{width}}  {' '.join(verdict.splitlines())}")
    if not folder:
        typer.echo(f"Your own lessons go in {own}", err=True)
    if broken := sum(file.lesson is None for file in files):
        fail(f"{broken} of {len(files)} lesson files cannot be used. The app leaves them out.")
