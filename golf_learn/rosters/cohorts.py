"""Where classes seem to be moving, so that a name found in its old class may be someone else."""

from collections import Counter, defaultdict
from collections.abc import Iterable

Placement = tuple[str, str]  # a name and a class


def contested(listed: Iterable[Placement], stored: Iterable[Placement]) -> set[Placement]:
    """Those on both sides that a namesake could as well have reached or left with classmates."""
    now, before = _classes_by_name(listed), _classes_by_name(stored)
    staying: Counter[str] = Counter()
    moving: Counter[tuple[str, str]] = Counter()
    for name, groups in now.items():
        groups.discard("")  # a row without a class goes nowhere
        was = before[name]
        staying.update(groups & was)
        moving.update((old, new) for old in was - groups for new in groups - was)
    found = set()
    for name, groups in now.items():
        was = before[name]
        for group in groups & was:
            ways = [(old, group) for old in was] + [(group, new) for new in groups]
            company = max(moving[way] for way in ways)
            # An unchanged list has nobody in a new class, so it contests nothing.
            if (company or groups - was) and 2 * company >= staying[group] - 1:
                found.add((name, group))
    return found


def _classes_by_name(placements: Iterable[Placement]) -> dict[str, set[str]]:
    classes = defaultdict(set)
    for name, group in placements:
        classes[name].add(group)
    return classes
