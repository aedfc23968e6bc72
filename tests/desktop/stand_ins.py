"""Awkward names, and a program that only notes what it was given."""

import json
import sys

from tests.networked import eventually

AWKWARD = "Zoë's 100% $HOME & (孫) ^ ! ;"
if sys.platform != "win32":
    AWKWARD += ' "`id`" \\ %u'
ARGUMENTS = [AWKWARD, "%PATH%", "%PATH:~1%x", "a%%b$$c", "!PATH!", "a & b | c > d", "*", "D:\\"]
_RECORD = """
import json, pathlib, sys
draft = pathlib.Path(__file__).with_suffix(".draft")
draft.write_text(json.dumps(sys.argv[1:]))
draft.replace(draft.with_suffix(".json"))
"""


class Recorder:
    def __init__(self, folder):
        script = folder / "recorder.py"
        script.write_text(_RECORD, encoding="utf-8")
        self.command, self.notes = [sys.executable, str(script)], script.with_suffix(".json")

    def take(self):
        """The arguments of its last run, once there has been one."""
        assert eventually(self.notes.exists)
        given = json.loads(self.notes.read_bytes())
        self.notes.unlink()
        return given
