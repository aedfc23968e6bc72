"""`reset-pin`."""

import typer

commands = typer.Typer()
