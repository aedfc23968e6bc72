"""Matching a list to the children who are already here, and adding the rest."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime, timedelta

from golf_learn.records import children, classes
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.school.names import key
from golf_learn.school.people import count_of, full_name, next_animal
from golf_learn.school.rosters.reading import Roster
from golf_learn.school.rosters.repeats import id_key
from golf_learn.school.rosters.rows import Pupil


@dataclass(frozen=True)
class Step:
    pupil: Pupil
    child: Child | None  # who they already are here
    was_in: str | None = None  # the name of that child's class

    @property
    def renamed(self) -> bool:
        return self.child is not None and _name(self.child) != key(self.pupil.name)

    @property
    def moved(self) -> bool:
        wanted = self.pupil.class_name
        return bool(self.child and wanted and key(wanted) != key(self.was_in or ""))


def plan(db: Connection, roster: Roster) -> list[Step]:
    class_names = {one.id: one.name for one in classes.everyone(db)}
    free = {child.id: child for child in children.everyone(db)}
    matched: dict[int, Child] = {}

    def class_of(child: Child) -> str:
        return key(class_names.get(child.class_id or "", ""))

    def match(
        of_pupil: Callable[[Pupil], Hashable],
        of_child: Callable[[Child], Hashable],
        fits: Callable[[Pupil, Child], bool],
    ) -> None:
        waiting = defaultdict(list)
        for child in free.values():
            waiting[of_child(child)].append(child)
        for place, pupil in enumerate(roster.pupils):
            if place in matched or (wanted := of_pupil(pupil)) is None:
                continue
            for child in waiting[wanted]:
                if fits(pupil, child):
                    matched[place] = free.pop(child.id)
                    waiting[wanted].remove(child)
                    break

    def same_name(pupil: Pupil, child: Child) -> bool:
        return key(pupil.name) == _name(child)

    def same_child(pupil: Pupil, child: Child) -> bool:
        # Each class's list may number its children from 1, so a short id needs support.
        return (
            len(id_key(pupil.school_id) or "") > 3
            or key(pupil.class_name or "") == class_of(child)
            or key(pupil.given_name) == key(child.given_name)
        )

    def ids_allow(pupil: Pupil, child: Child) -> bool:
        return not (pupil.school_id and child.school_id)

    for fits in (same_name, same_child):
        match(lambda one: id_key(one.school_id), lambda one: id_key(one.school_id), fits)
    match(
        lambda one: (key(one.name), key(one.class_name or "")),
        lambda one: (_name(one), class_of(one)),
        ids_allow,
    )
    # The class was left out of this import, or out of the last one.
    match(
        lambda one: key(one.name),
        _name,
        lambda pupil, child: ids_allow(pupil, child) and not (pupil.class_name and child.class_id),
    )
    found = [matched.get(place) for place in range(len(roster.pupils))]
    return [
        Step(pupil, child, class_names.get(child.class_id or "") if child else None)
        for pupil, child in zip(roster.pupils, found, strict=True)
    ]


def apply(db: Connection, roster: Roster, now: datetime) -> list[Step]:
    """Matches afresh inside the caller's transaction, so confirming twice adds nobody twice."""
    classes.lock(db)
    steps = plan(db, roster)
    class_ids = {key(one.name): one.id for one in classes.everyone(db)}
    animals = defaultdict(list)
    for child in children.everyone(db):
        animals[child.class_id].append(child.animal)
    for place, step in enumerate(steps):
        pupil, class_id = step.pupil, step.child.class_id if step.child else None
        if pupil.class_name:
            if key(pupil.class_name) not in class_ids:
                class_ids[key(pupil.class_name)] = classes.add(db, pupil.class_name, now)
            class_id = class_ids[key(pupil.class_name)]
        columns = {"class_id": class_id, "school_id": pupil.school_id}
        if step.child is None or step.renamed:
            columns |= {"given_name": pupil.given_name, "family_name": pupil.family_name}
        if step.child:
            columns["school_id"] = step.child.school_id or pupil.school_id
            children.change(db, step.child.id, **columns)
            continue
        animal = next_animal(animals[class_id])
        animals[class_id].append(animal)
        # A moment apart, so that namesakes are met in the same order by the next import.
        children.add(db, animal, now + timedelta(microseconds=place), **columns)
    return steps


def outcome(step: Step) -> str:
    if step.child is None:
        return "new"
    changes = [f"renamed from {full_name(step.child)}"] if step.renamed else []
    if step.moved:
        changes.append(f"moved from {step.was_in or 'no class'}")
    return " and ".join(changes) or "already here"


def summary(steps: list[Step]) -> str:
    new = sum(step.child is None for step in steps)
    changed = sum(step.renamed or step.moved for step in steps)
    parts = [f"{count_of(new)} added"]
    if changed:
        parts.append(f"{changed:,} renamed or moved")
    if same := len(steps) - new - changed:
        parts.append(f"{same:,} already here")
    return f"{', '.join(parts)}."


def _name(child: Child) -> str:
    return key(f"{child.given_name} {child.family_name}".strip())
