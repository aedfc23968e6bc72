"""The command that the icon runs."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

from golf_learn.desktop import FROM_ICON, ShortcutError

_DATABASE = re.compile(r'postgres(ql)?(\+\w+)?://(?P<rest>[^\s"]*)')
_SECRET_SETTING = re.compile(r"[?&]\w*(password|secret|scram)\w*=", re.IGNORECASE)


def start_command(folder: Path, port: int | None, database_url: str | None) -> list[str]:
    """The folder is always named, since a desktop does not have the terminal's variables."""
    # With -P, nothing that happens to lie on the desktop is imported.
    command = [sys.executable, "-P", "-m", "golf_learn", FROM_ICON, "--data", str(folder)]
    if port:
        command += ["--port", str(port)]
    if database_url:
        _refuse_a_password(database_url)
        command += ["--database", database_url]
    return command


def _refuse_a_password(url: str) -> None:
    """Dropping it would make an icon that fails, and dropping the address one with other data."""
    parts = _DATABASE.fullmatch(url)
    if parts is None:
        raise ShortcutError("The database address must look like postgresql://user@host/name.")
    if ":" in parts["rest"].rpartition("@")[0] or _SECRET_SETTING.search(unquote(url)):
        raise ShortcutError(
            "A password is never written into a shortcut, so take it out of the database address "
            "and put it in PostgreSQL's password file."
        )
