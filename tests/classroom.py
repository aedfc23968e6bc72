"""A small school, and signing in to it."""

from datetime import UTC, datetime

from golf_learn.access.picture_passwords import ensure_picture_passwords
from golf_learn.records import children, tables


def enrol(site, class_name, *names):
    """The new children's ids. The class's id is its name."""
    now = datetime.now(UTC)
    with site.database.write() as db:
        row = {"id": class_name, "name": class_name, "settings": {}, "created_at": now}
        db.execute(tables.classes.insert(), row)
        return [
            children.add(db, "fox", now, class_id=class_name, given_name=given, family_name=family)
            for given, _, family in (name.partition(" ") for name in names)
        ]


def password_taps(site, child_id):
    with site.database.write() as db:
        pictures = ensure_picture_passwords(db, [children.load(db, child_id)])[child_id]
    return [f"picture:{picture}" for picture in pictures]


def everything_stored(site):
    with site.database.read() as db:
        return {name: db.execute(t.select()).all() for name, t in tables.metadata.tables.items()}
