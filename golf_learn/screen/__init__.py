"""Internal: the child's screen. It answers a tap with HTML, and knows no server."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"  # its scripts and styles
OPENED = "opened"  # sent in place of a tap by a screen that has just loaded
