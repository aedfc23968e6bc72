"""What a grown-up can change: who is here, what they are called, and their settings."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from golf_learn.activities.player import AGES, Settings
from golf_learn.people.names import names_for_grown_ups
from golf_learn.people.players import settings_of, without_todays
from golf_learn.people.typed_names import LONGEST, key, name_key, tidy
from golf_learn.pictures.characters import ANIMALS
from golf_learn.records import children, classes, deleting
from golf_learn.records.children import Child
from golf_learn.records.classes import SchoolClass
from golf_learn.records.database import Connection
from golf_learn.site import Site
from golf_learn.words import translate

# The usual activity and the focus skill are chosen where work is set instead.
CHOICES: dict[str, tuple[object, ...]] = {
    "age": AGES,
    "method": ("columns", "line"),
    "adds_birdie": ("by-age", "child", "ask", "birdie"),
    "sound": (True, False),
    "look": ("by-age", "playful", "quiet"),
    "lucky_deals": (True, False),
    "no_minus": (True, False),
    "timing": (True, False),
    "calm": (False, True),
}


class ChangeError(ValueError):
    """Nothing was changed. The message says why, to a grown-up."""


def add_class(db: Connection, name: str, now: datetime) -> str:
    return classes.add(db, _class_name(db, name), now)


def rename_class(db: Connection, class_id: str, name: str) -> None:
    classes.change(db, _class(db, class_id).id, name=_class_name(db, name, class_id))


def add_child(
    db: Connection,
    given: str,
    family: str,
    class_id: str | None,
    now: datetime,
    animal: str | None = None,
) -> str:
    if not tidy(given):
        raise ChangeError(translate("people.refused.no-name"))
    animal = animal or next_animal(child.animal for child in children.in_class(db, class_id))
    return children.add(db, _animal(animal), now, **_details(db, given, family, class_id))


def next_animal(taken: Iterable[str]) -> str:
    """The rarest in the class, since a child who cannot read looks for their animal."""
    return min(ANIMALS, key=Counter(taken).__getitem__)


def change_child(
    db: Connection, child_id: str, given: str, family: str, class_id: str | None, animal: str
) -> None:
    """With no given name, a child goes by their animal."""
    child = _child(db, child_id)
    children.change(db, child_id, **_details(db, given, family, class_id))
    if class_id != child.class_id:
        keep_settings(db, child)
    if animal != child.animal:
        children.change_face(db, child_id, _animal(animal))


def namesakes(db: Connection, child_id: str) -> list[str]:
    """The names of this child and of classmates who could be them, if there are any."""
    child = _child(db, child_id)
    classmates = children.in_class(db, child.class_id)
    names = names_for_grown_ups(classmates)
    found = sorted(names[other.id] for other in classmates if _named_alike(child, other))
    return found if len(found) > 1 else []


def _named_alike(one: Child, other: Child) -> bool:
    """A family name is optional, so a missing one tells nobody apart."""
    families = {name_key(child.family_name) for child in (one, other) if child.family_name}
    given = name_key(one.given_name)
    return bool(given) and given == name_key(other.given_name) and len(families) < 2


def keep_settings(db: Connection, before: Child) -> None:
    """For a child who has just changed class. Only the usual activity and focus stay behind."""
    children.change(db, before.id, settings=without_todays(before.settings))
    set_for_child(db, before.id, shared_values([before]))


def class_values(settings: Mapping[str, Any] | None) -> dict[str, Any]:
    """What a child of a class with these settings gets, unless they have their own."""
    values = {**asdict(Settings()), **(settings or {})}
    return {name: values[name] for name in CHOICES}


def shared_values(some: list[Child]) -> dict[str, Any]:
    """The settings on which all of these children agree."""
    first, *rest = (asdict(settings_of(child)) for child in some)
    return {name: first[name] for name in CHOICES if all(one[name] == first[name] for one in rest)}


def set_for_child(db: Connection, child_id: str, values: Mapping[str, object]) -> None:
    """Only what differs from the class is kept, so the rest follows the class when it changes."""
    child = _child(db, child_id)
    usual = class_values(child.class_settings)
    own = {name: value for name, value in child.settings.items() if name not in values}
    own |= {name: value for name, value in _checked(values).items() if value != usual[name]}
    children.change(db, child_id, settings=own)


def set_for_class(db: Connection, class_id: str, values: Mapping[str, object]) -> None:
    """Reaches every child: their own values for these settings, and only these, are dropped."""
    classes.change(db, class_id, settings={**_class(db, class_id).settings, **_checked(values)})
    for child in children.in_class(db, class_id):
        if child.settings.keys() & values.keys():
            own = {name: value for name, value in child.settings.items() if name not in values}
            children.change(db, child.id, settings=own)


def delete_child(site: Site, child_id: str) -> None:
    with site.database.write() as db:
        deleting.delete_child(db, child_id)
    deleting.scrub(site.database, site.folder)


def delete_class(site: Site, class_id: str, child_ids: list[str]) -> None:
    """`child_ids` are those whom the grown-up agreed to lose."""
    with site.database.write() as db:
        classes.lock(db)
        if {child.id for child in children.in_class(db, class_id)} - set(child_ids):
            raise ChangeError(translate("people.refused.just-joined"))
        deleting.delete_class(db, class_id)
    deleting.scrub(site.database, site.folder)


def _details(db: Connection, given: str, family: str, class_id: str | None) -> dict[str, Any]:
    return {
        "given_name": _name(given),
        "family_name": _name(family),
        "class_id": class_id and _class(db, class_id).id,
    }


def _name(text: str) -> str:
    if len(name := tidy(text)) > LONGEST:
        raise ChangeError(translate("people.refused.name-too-long", longest=LONGEST))
    return name


def _class_name(db: Connection, text: str, own_id: str | None = None) -> str:
    if not (name := _name(text)):
        raise ChangeError(translate("people.refused.no-class-name"))
    classes.lock(db)
    for other in classes.everyone(db):
        if key(other.name) == key(name) and other.id != own_id:
            raise ChangeError(translate("people.refused.class-exists", name=other.name))
    return name


def _animal(animal: str) -> str:
    if animal not in ANIMALS:
        raise ChangeError(translate("people.refused.unknown-animal"))
    return animal


def _checked(values: Mapping[str, object]) -> dict[str, object]:
    for name, value in values.items():
        if value not in CHOICES.get(name, ()):
            raise ChangeError(translate("people.refused.unknown-choice", value=value, setting=name))
    return dict(values)


def _child(db: Connection, child_id: str) -> Child:
    if (child := children.load(db, child_id)) is None:
        raise ChangeError(translate("people.refused.child-gone"))
    return child


def _class(db: Connection, class_id: str) -> SchoolClass:
    if (found := classes.load(db, class_id)) is None:
        raise ChangeError(translate("people.refused.class-gone"))
    return found
