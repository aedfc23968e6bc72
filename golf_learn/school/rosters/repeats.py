"""One child on several rows, or several children with one name?"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from golf_learn.school.names import key
from golf_learn.school.rosters.rows import Pupil, Skipped


def id_key(school_id: str | None) -> str | None:
    """A spreadsheet drops the zeros from 007 as soon as it is opened."""
    return key(school_id).lstrip("0") or "0" if school_id else None


def once_each(pupils: list[Pupil]) -> tuple[list[Pupil], list[Skipped], list[str]]:
    pupils, notes = _with_usable_ids(pupils)
    first: dict[Hashable, Pupil] = {}
    skipped = []
    for pupil, who in zip(pupils, _identities(pupils), strict=True):
        if who in first:
            skipped.append(
                Skipped(pupil.where, pupil.name, f"the same child as {first[who].where}")
            )
        else:
            first[who] = pupil
    return list(first.values()), skipped, notes


def _with_usable_ids(pupils: list[Pupil]) -> tuple[list[Pupil], list[str]]:
    """An id that two different children share is the school's own number, or a slip."""
    names = defaultdict(set)
    for pupil in pupils:
        names[pupil.school_id].add(key(pupil.name))
    shared = {one for one, found in names.items() if one and len(found) > 1}
    if not shared:
        return pupils, []
    note = f"Different children have the id {min(shared)}, so they are matched by name instead."
    return [replace(one, school_id=None) if one.school_id in shared else one for one in pupils], [
        note
    ]


def _identities(pupils: list[Pupil]) -> Iterator[Hashable]:
    names = [key(pupil.name) for pupil in pupils]
    counts = Counter(name for name, one in zip(names, pupils, strict=True) if not one.school_id)
    repeated = [count for count in counts.values() if count > 1]
    # Namesakes are rare, so when most names come twice it is the list that repeats itself.
    repeating = len(repeated) >= 2 and len(repeated) >= len(counts) / 2
    each = min(repeated, default=1)
    even = len(repeated) == len(counts) and repeated.count(each) > len(repeated) / 2
    classes_are_subjects = _classes_are_subjects(pupils, names)
    seen: Counter[Hashable] = Counter()
    for pupil, name in zip(pupils, names, strict=True):
        if pupil.school_id:
            yield pupil.school_id
            continue
        group = (name, "" if classes_are_subjects else key(pupil.class_name or ""))
        # Nobody takes a subject twice, so a second Sam Lee in maths is a second child.
        subject = (pupil.subject, pupil.class_name if classes_are_subjects else None)
        number = seen[group, subject]
        seen[group, subject] += 1
        if repeating and not pupil.subject.strip("|") and not classes_are_subjects:
            number = number // each if even and counts[name] % each == 0 else 0
        yield group, number


def _classes_are_subjects(pupils: list[Pupil], names: list[str]) -> bool:
    classes = defaultdict(set)
    for pupil, name in zip(pupils, names, strict=True):
        classes[name].add(pupil.class_name)
    several = sum(len(found) > 1 for found in classes.values())
    return several >= 2 and several >= len(classes) / 2
