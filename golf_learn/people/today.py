"""A class's usual activity and focus skill, which hold while a child has no set work waiting."""

from golf_learn.records import children, classes
from golf_learn.records.database import Connection

ACTIVITIES = ("any", "game", "lesson", "practice")


def set_today(db: Connection, class_id: str | None, activity: str, focus: str | None) -> None:
    """With no class, for each of the children who are in none."""
    chosen = {"activity": activity, "focus": focus}
    if class_id is None:
        for child in children.in_class(db, None):
            children.change(db, child.id, settings={**child.settings, **chosen})
    elif found := classes.load(db, class_id):
        classes.change(db, class_id, settings={**found.settings, **chosen})
