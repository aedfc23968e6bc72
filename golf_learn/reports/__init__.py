"""Internal: what the grown-ups' pages say and draw, in the app and in the pocket edition alike."""

from pathlib import Path

STYLES = Path(__file__).parent / "tables.css"
