"""`backup` and `restore`."""

import typer

commands = typer.Typer()
