"""One child on several rows, or several children with one name?"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from golf_learn.people.typed_names import key, name_key
from golf_learn.rosters.ids import id_key, is_long
from golf_learn.rosters.rows import ListedChild, Skipped
from golf_learn.words import translate

_TOO_MANY_PAIRS = 5  # to be namesakes, when they are also most of the list


def once_each(children: list[ListedChild]) -> tuple[list[ListedChild], list[Skipped], list[str]]:
    children, notes = _with_usable_ids(children)
    first: dict[Hashable, ListedChild] = {}
    skipped = []
    guessed = False
    for child, who in zip(children, _identities(children), strict=True):
        if who in first:
            skipped.append(Skipped(child.where, child.name, "repeat", first[who].where))
            guessed = guessed or not child.school_id
        else:
            first[who] = child
    if guessed:
        notes.append(translate("rosters.note.repeats"))
    return list(first.values()), skipped, notes


def _with_usable_ids(children: list[ListedChild]) -> tuple[list[ListedChild], list[str]]:
    """An id that two different children share is the school's own number, or a slip."""
    names = defaultdict(set)
    for child in children:
        if child.school_id:
            names[id_key(child.school_id)].add(name_key(child.name))
    shared = {one for one, found in names.items() if len(found) > 1}
    if not shared:
        return children, []
    example = next(one.school_id for one in children if id_key(one.school_id) in shared)
    note = translate("rosters.note.shared-id", id=example)
    if len(shared) >= len(names) / 2:  # each class counts from the same number
        shared = set(names)
    usable = [replace(p, school_id=None) if id_key(p.school_id) in shared else p for p in children]
    return usable, [note]


def _identities(children: list[ListedChild]) -> Iterator[Hashable]:
    names = [name_key(child.name) for child in children]
    counts = Counter(name for name, one in zip(names, children, strict=True) if not one.school_id)
    repeated = [count for count in counts.values() if count > 1]
    # Namesakes are rare, but a short list can have two pairs of them. It needs a reason to repeat.
    explained = any(one.has_contact for one in children) or _is_pasted_twice(names)
    repeating = len(repeated) >= max(2 if explained else _TOO_MANY_PAIRS, len(counts) / 2)
    each = min(repeated, default=1)
    even = len(repeated) == len(counts) and repeated.count(each) > len(repeated) / 2
    classes_are_subjects = _classes_are_subjects(children, names)
    seen: Counter[Hashable] = Counter()
    for child, name in zip(children, names, strict=True):
        group = (name, "" if classes_are_subjects else key(child.class_name or ""))
        if child.school_id:
            yield id_key(child.school_id), None if is_long(child.school_id) else group
            continue
        # Nobody takes a subject twice, so a second Sam Lee in maths is a second child.
        subject = (child.subject, child.class_name if classes_are_subjects else None)
        number = seen[group, subject]
        seen[group, subject] += 1
        if repeating and not child.subject.strip("|") and not classes_are_subjects:
            number = number // each if even and counts[name] % each == 0 else 0
        yield group, number


def _is_pasted_twice(names: list[str]) -> bool:
    half = len(names) // 2
    return len(set(names)) > 2 and names[:half] == names[half:]


def _classes_are_subjects(children: list[ListedChild], names: list[str]) -> bool:
    """Most children are in several. A Mia or a Child 1 in every class does not show that."""
    classes = defaultdict(set)
    for child, name in zip(children, names, strict=True):
        if len(child.family_name) > 1 and not any(map(str.isdigit, name)):
            classes[name].add(child.class_name)
    several = sum(len(found) > 1 for found in classes.values())
    return several >= max(2, len(set(names)) / 2)
