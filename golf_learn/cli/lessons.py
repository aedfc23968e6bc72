"""`check-lessons`."""

import typer

commands = typer.Typer()
