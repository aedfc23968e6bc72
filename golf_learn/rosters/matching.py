"""Which rows of a list are children who are already here.

A wrong match hands one child's record to another, while a missed one only adds a spare child. So a
match is made only when it is sure, and the rest are offered as questions.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from golf_learn.people.typed_names import key, name_key
from golf_learn.rosters.cohorts import Placement, contested
from golf_learn.rosters.ids import count_from_one, id_key, is_long

_MOST_OFFERED = 10
_MOST_COMPARED = 30  # a word that more classmates share, as in "Child 12", says nothing
_ALIKE = 0.85


@dataclass(frozen=True, eq=False)
class Candidate:
    """A row or a stored child, in the form in which they are compared."""

    place: int
    given: str
    name: str
    school_id: str
    group: str

    @classmethod
    def of(
        cls, place: int, given: str, family: str, school_id: str | None, class_name: str | None
    ) -> "Candidate":
        name = name_key(f"{given} {family}".strip())
        return cls(place, name_key(given), name, id_key(school_id), key(class_name or ""))

    @property
    def placement(self) -> Placement:
        return self.name, self.group


@dataclass(frozen=True)
class Match:
    sure: int | None = None  # the place of a stored child
    maybe: tuple[int, ...] = ()  # likeliest first


def match(rows: Sequence[Candidate], stored: Sequence[Candidate]) -> list[Match]:
    facts = _Evidence(rows, stored)
    waiting, free = dict.fromkeys(rows), dict.fromkeys(stored)
    sure = {}

    def pair(
        by: Callable[[Candidate], Hashable], fits: Callable[[Candidate, Candidate], bool]
    ) -> None:
        groups = _grouped(free, by)
        for wanted, listed in _grouped(waiting, by).items():
            fitting = [child for child in groups[wanted] if any(fits(row, child) for row in listed)]
            # Namesakes are paired in order, unless one is left over and it matters which.
            for row, child in zip(listed, fitting, strict=False):
                if fits(row, child) and (len(listed) == len(fitting) or not _commits(row, child)):
                    sure[row] = child.place
                    del waiting[row], free[child]

    # Best evidence first. Without an id, `or one` puts an entry in a group of its own.
    pair(lambda one: (one.name, one.group, one.school_id or one), facts.id_settles)
    pair(lambda one: (one.name, one.school_id or one), facts.id_follows)
    pair(lambda one: (one.name, one.group), facts.name_settles)
    pair(lambda one: one.name, facts.class_left_out)
    pair(lambda one: (one.given, one.school_id or one), facts.changed_name)
    doubts = _Doubts(free, facts)
    return [Match(sure[row]) if row in sure else Match(maybe=doubts.about(row)) for row in rows]


def _commits(row: Candidate, child: Candidate) -> bool:
    """Whether a match moves the child, or gives them an id by which a later list could."""
    new_id = is_long(row.school_id) and row.school_id != child.school_id
    return new_id or row.group not in ("", child.group)


class _Evidence:
    """What the list as a whole says about how far its ids and names can be believed."""

    def __init__(self, rows: Sequence[Candidate], stored: Sequence[Candidate]) -> None:
        self._size = len(rows)
        self._listed = {row.name for row in rows}
        self._stored = {child.name for child in stored}
        self._holders = _grouped(stored, lambda one: one.school_id)
        self._names: dict[str, set[str]] = defaultdict(set)
        for one in (*rows, *stored):
            self._names[one.school_id].add(one.name)
        held = [row for row in rows if is_long(row.school_id) and self._holders[row.school_id]]
        known = {(child.school_id, child.name) for child in stored}
        called = {(child.school_id, child.given) for child in stored}
        # Rows whose id is that of a child of the same name, and of one with another given name.
        self.agreeing = sum((row.school_id, row.name) in known for row in held)
        self.clashing = sum((row.school_id, row.given) not in called for row in held)
        numbered = {(child.name, child.group) for child in stored if is_long(child.school_id)}
        renumbered = sum(
            (row.name, row.group) in numbered and (row.school_id, row.name) not in known
            for row in rows
        )
        self._other_ids = renumbered > max(1, len(rows) / 2)  # the school has two kinds of id
        self._registers = {
            group
            for group, members in _grouped(rows, lambda one: one.group).items()
            if count_from_one(one.school_id for one in members if one.school_id)
        }
        times = Counter(row.name for row in rows)
        self._familiar: Counter[str] = Counter()  # rows whose name is in each class
        for name, group in {(child.name, child.group) for child in stored}:
            self._familiar[group] += times[name]
        self._contested = contested(
            (row.placement for row in rows), (one.placement for one in stored)
        )
        self._renumbered, self._shifted = self._handed_on(rows, stored)

    def _handed_on(
        self, rows: Sequence[Candidate], stored: Sequence[Candidate]
    ) -> tuple[set[str], set[Placement]]:
        """Classes in which an id went from one known child to another, as no renaming explains.

        Also the names that gave or took such an id, even from a newcomer or a leaver.
        """
        here = {child.placement for child in stored}
        listed = {row.placement for row in rows}
        kept = {(one.school_id, one.name, group) for one in stored for group in (one.group, "")}
        changed = [r for r in rows if r.school_id and (r.school_id, *r.placement) not in kept]
        classes, placements = set(), set()
        for row in changed:
            for holder in self._holders[row.school_id]:
                if holder.name == row.name:
                    continue
                took, gave = (row.name, holder.group) in here, (holder.name, row.group) in listed
                if took:
                    placements.add(row.placement)
                if gave:
                    placements.add((holder.name, row.group))
                if took and gave:
                    classes.add(row.group)
        return classes, placements & {row.placement for row in changed}

    def id_settles(self, row: Candidate, _child: Candidate) -> bool:
        """Whether an id tells namesakes apart. One that is a place in a list may fit by chance."""
        own = self.is_real(row) and len(self._holders[row.school_id]) == 1
        return row.placement not in self._shifted and (own or row.placement not in self._contested)

    def id_follows(self, row: Candidate, child: Candidate) -> bool:
        return self.is_real(row) and self.id_settles(row, child)

    def name_settles(self, row: Candidate, child: Candidate) -> bool:
        """No namesake has as good a claim, and any change of a long id is the whole list's."""
        if row.placement in self._contested or child.placement in self._contested:
            return False
        if self._other_ids or not (is_long(row.school_id) and is_long(child.school_id)):
            return True
        if row.group in self._renumbered:
            return self.ids_allow(row, child)
        return row.school_id == child.school_id and row.placement not in self._shifted

    def is_real(self, row: Candidate) -> bool:
        """A long id, in a list whose ids do not keep turning up on other children."""
        return is_long(row.school_id) and 2 * self.clashing < max(1, self.agreeing)

    def ids_allow(self, row: Candidate, child: Candidate) -> bool:
        """Two long ids make two children, unless the numbers may have been dealt out afresh."""
        ids = {row.school_id, child.school_id}
        reused = any(len(self._names[one]) > 1 for one in ids)
        return len(ids) == 1 or not all(map(is_long, ids)) or reused or self._other_ids

    def class_left_out(self, row: Candidate, child: Candidate) -> bool:
        """This import or the last named no class, but most of the names are the same."""
        familiar = self._familiar[child.group] > self._size / 2
        return familiar and not (row.group and child.group) and self.name_settles(row, child)

    def changed_name(self, row: Candidate, child: Candidate) -> bool:
        """Only the id ties the two, so it must be beyond doubt, and neither name have a rival."""
        return (
            self.is_real(row)
            and len(row.school_id) > 4
            and row.group not in self._registers
            and len(self._holders[row.school_id]) == 1
            and child.name not in self._listed
            and row.name not in self._stored
        )


class _Doubts:
    """The unmatched children whom an unmatched row might be."""

    def __init__(self, free: Collection[Candidate], facts: _Evidence) -> None:
        self._facts = facts
        self._by_name = _grouped(free, lambda one: one.name)
        self._by_id = _grouped(free, lambda one: one.school_id)
        self._by_word: dict[tuple[str, str], list[Candidate]] = defaultdict(list)
        for child in free:
            for word in set(child.name.split()):
                for group in {child.group, ""}:
                    self._by_word[group, word].append(child)

    def about(self, row: Candidate) -> tuple[int, ...]:
        facts = self._facts
        namesakes = [
            child
            for child in self._by_name[row.name]
            if child.group == row.group or facts.ids_allow(row, child)
        ]
        holders = [
            child
            for child in (self._by_id[row.school_id] if is_long(row.school_id) else ())
            if child.given == row.given or facts.clashing <= max(1, facts.agreeing)
        ]
        sharing = (self._by_word[row.group, word] for word in row.name.split())
        alike = [
            child
            for some in sharing
            if len(some) <= _MOST_COMPARED
            for child in some
            if _are_alike(row, child) and facts.ids_allow(row, child)
        ]
        namesakes.sort(key=lambda child: child.school_id != row.school_id)
        places = dict.fromkeys(child.place for child in (*namesakes, *holders, *alike))
        return tuple(places)[:_MOST_OFFERED]


def _are_alike(row: Candidate, child: Candidate) -> bool:
    """A family name changed, added or put first, or a spelling corrected."""
    shorter, longer = sorted((set(one.name.split()) for one in (row, child)), key=len)
    return (
        (bool(row.school_id) and (row.school_id, row.given) == (child.school_id, child.given))
        or shorter <= longer
        or SequenceMatcher(None, row.name, child.name).ratio() >= _ALIKE
    )


def _grouped(
    entries: Iterable[Candidate], by: Callable[[Candidate], Hashable]
) -> dict[Hashable, list[Candidate]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[by(entry)].append(entry)
    return groups
