"""The shell script that an icon runs in a terminal, on macOS and Linux."""

import hashlib
import os
import shlex
from pathlib import Path

from golf_learn.desktop import AFTER_A_FAILURE, NAME, files

_MOVED = "Golf Learn or Python has been moved or removed, so set Golf Learn up again."


def write(command: list[str]) -> Path:
    text = f"""#!/bin/sh
printf '\\033]0;%s\\007' {shlex.quote(NAME)}
trap 'exit 0' INT
if [ -x {shlex.quote(command[0])} ]; then
  {shlex.join(command)} && exit
else
  echo {shlex.quote(_MOVED)}
fi
printf '\\n%s\\nPress Enter, or close this window. ' {shlex.quote(AFTER_A_FAILURE)}
read -r answer
exit 1
"""
    content = os.fsencode(text)
    # A folder for each command, so that an icon that was renamed and kept still opens its own data.
    folder = files.parts_folder() / hashlib.sha256(content).hexdigest()[:12]
    return files.write(folder / f"{NAME}.command", content, executable=True)
