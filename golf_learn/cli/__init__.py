"""The `golf-learn` command. Each command imports what it needs only when it runs."""

import sys

import typer

from golf_learn.cli import backup, demo, lessons, pin, pocket, roster, shortcut, terminal, worksheet
from golf_learn.cli.serve import serve
from golf_learn.records.errors import StorageError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(serve)
for group in (shortcut, demo, worksheet, roster, backup, pin, lessons, pocket):
    app.add_typer(group.commands)


def main() -> None:
    terminal.prepare()
    try:
        app(terminal.arguments(), prog_name="golf-learn")
    except StorageError as error:
        sys.exit(str(error))
