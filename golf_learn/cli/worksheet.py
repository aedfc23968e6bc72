"""`worksheet` and `skills`. Neither needs a database."""

import secrets
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from golf_learn.cli.common import Data, DatabaseUrl, WordOption, fail, folder_for, use_word
from golf_learn.printing import MOST_SUMS
from golf_learn.words import translate

if TYPE_CHECKING:
    from golf_learn.tutor.lessons import Lesson

commands = typer.Typer()


class PaperSize(StrEnum):
    a4 = "a4"
    letter = "letter"


@commands.command()
def skills(
    context: typer.Context, word: WordOption = None, data: Data = None, database: DatabaseUrl = None
) -> None:
    """List the skills, by the ids that worksheets and lessons use."""
    from golf_learn.tutor.skills import SKILLS

    use_word(context, word, data, database)
    for skill in SKILLS:
        title, example = (translate(f"skills.{skill}.{part}") for part in ("title", "example"))
        typer.echo(f"{skill:21}{title:28}{example}")


@commands.command()
def worksheet(
    context: typer.Context,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")
    ],
    skill: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="An id from `golf-learn skills`. Repeat it for a mix."),
    ] = None,
    lesson: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="In place of skills: an id from `golf-learn check-lessons`."
        ),
    ] = None,
    homework: Annotated[
        bool, typer.Option("--homework", help="Add a note for the family, with a game.")
    ] = False,
    count: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"1 to {MOST_SUMS:,} sums.", show_default="one page"),
    ] = None,
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False)] = PaperSize.a4,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same sums.")
    ] = None,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The child's name.")] = "",
    no_key: Annotated[bool, typer.Option("--no-key", help="Leave out the answers.")] = False,
    word: WordOption = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Make a worksheet as a PDF."""
    if count is not None and not 1 <= count <= MOST_SUMS:
        fail(f"The count must be from 1 to {MOST_SUMS:,}.")
    if bool(skill) == (lesson is not None):
        fail(
            "Give --skill or --lesson, but not both."
            if skill
            else "Give --skill ID or --lesson ID."
        )
    use_word(context, word, data, database)

    from golf_learn.printing import names, pdf
    from golf_learn.printing.order import Order
    from golf_learn.printing.planning import plan
    from golf_learn.printing.sheet import Handout
    from golf_learn.printing.worksheets import unprintable, worksheets

    if len(name) > names.LONGEST_NAME:
        fail(f"A name has at most {names.LONGEST_NAME} characters, not {len(name):,}.")
    try:
        order = Order(
            tuple(dict.fromkeys(skill or ())),
            count=count,
            paper=paper.value,
            key=not no_key,
            lesson=None if lesson is None else _lesson(lesson, folder_for(context, data)),
            homework=homework,
        )
    except ValueError as error:
        fail(str(error))
    seed = str(secrets.randbelow(1_000_000)) if seed is None else seed
    sheet = plan(order, ascii(seed))
    for warning in names.warnings([name]) + unprintable(sheet):
        typer.echo(warning, err=True)
    shown = typer.format_filename(output)
    try:
        _write_whole(output, pdf.make(worksheets([Handout(sheet, name=name)])))
    except OSError as error:
        fail(f"Cannot write {shown}: {(error.strerror or str(error)).lower()}.")
    said = translate("sheets.wrote", count=len(sheet.items), file=shown)
    typer.echo(f"{said} The seed was {typer.format_filename(seed)}.", err=_is_stream(output))


def _lesson(name: str, folder: Path) -> "Lesson":
    from golf_learn.course import lesson_files

    course = lesson_files.course(folder)
    if name not in course:
        for file in lesson_files.own_files(folder):
            if file.id == name:
                fail(f"{file.name} cannot be used. {' '.join(file.fault.splitlines())}")
        fail(f"Unknown lesson {name[:40]!r}. Choose from: {', '.join(course)}.")
    return course[name]


def _is_stream(path: Path) -> bool:
    return path.exists() and not path.is_file()


def _write_whole(path: Path, data: bytes) -> None:
    """All of it or nothing: a file that is already there survives a full disk."""
    if _is_stream(path):
        path.write_bytes(data)  # a printer or a pipe must not be replaced, and a folder refuses
        return
    target = path.resolve()
    if target.exists():
        target.open("ab").close()  # replacing would get round its being read-only
    part = target.with_name(f".{secrets.token_hex(4)}.part")
    try:
        part.write_bytes(data)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)
