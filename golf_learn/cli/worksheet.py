"""`worksheet` and `skills`."""

import typer

commands = typer.Typer()
