"""Internal: the child's screen. It answers a tap with HTML, and knows no server."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"  # its scripts and styles
OPENED = "opened"  # sent in place of a tap by a screen that has just loaded
LEAVE_WHITEBOARD = "/golf/whiteboard/leave"  # a host that offers the whiteboard serves this


def style_sheets() -> list[Path]:
    return sorted(STATIC.glob("*.css"), key=lambda path: (path.name != "base.css", path))
