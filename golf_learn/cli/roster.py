"""`roster`."""

import typer

commands = typer.Typer()
