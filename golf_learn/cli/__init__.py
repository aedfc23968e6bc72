"""The `golf-learn` command. Each command imports what it needs only when it runs."""

import io
import sys

import typer

from golf_learn.cli import backup, demo, lessons, pin, roster, worksheet
from golf_learn.cli.serve import serve
from golf_learn.records.errors import StorageError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(serve)
for group in (demo, worksheet, roster, backup, pin, lessons):
    app.add_typer(group.commands)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Piped output on Windows is not UTF-8 unless we say so.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    try:
        app(prog_name="golf-learn")
    except StorageError as error:
        sys.exit(str(error))
