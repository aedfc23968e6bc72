"""Today's activity and focus skill, which signing in leads to."""

from collections.abc import Mapping
from typing import Any

from golf_learn.records import children, classes
from golf_learn.records.database import Connection

ACTIVITIES = ("any", "game", "lesson", "practice")


def set_today(db: Connection, class_id: str | None, activity: str, focus: str | None) -> None:
    """With no class, for each of the children who are in none."""
    chosen = {"activity": activity, "focus": focus}
    if class_id and (found := classes.load(db, class_id)):
        classes.change(db, class_id, settings={**found.settings, **chosen})
    for child in children.in_class(db, class_id):
        # A choice left over from before the child joined would hide the class's.
        own = _without_today(child.settings) if class_id else {**child.settings, **chosen}
        if own != child.settings:
            children.change(db, child.id, settings=own)


def _without_today(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in ("activity", "focus")}
