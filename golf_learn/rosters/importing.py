"""What a list would change among the children who are already here, and making that change."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from golf_learn.people.managing import keep_settings, next_animal
from golf_learn.people.names import full_name
from golf_learn.people.typed_names import key, name_key
from golf_learn.records import children, classes
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.rosters.ids import id_key, is_long
from golf_learn.rosters.matching import Candidate, match
from golf_learn.rosters.reading import Roster
from golf_learn.rosters.rows import ListedChild
from golf_learn.words import translate

# For a doubtful row, by its place in the list: the id of the child it is, or None for a new one.
Answers = Mapping[int, str | None]


@dataclass(frozen=True)
class StoredChild:
    """A child who is already here."""

    child: Child
    class_name: str | None

    @property
    def description(self) -> str:
        """Enough for a grown-up to tell them from a namesake."""
        return translate(
            f"class_list.child.{'in-class' if self.class_name else 'in-no-class'}"
            f".{'with-id' if self.child.school_id else 'without-id'}",
            name=full_name(self.child),
            class_name=self.class_name,
            animal=translate(f"names.{self.child.animal}"),
            id=self.child.school_id,
        )


@dataclass(frozen=True)
class RowPlan:
    listed: ListedChild
    stored: StoredChild | None  # who they already are here
    doubts: tuple[StoredChild, ...] = ()  # who they might be, until a grown-up says

    @property
    def renamed(self) -> bool:
        if self.stored is None:
            return False
        # Exports lose accents but never invent them, so the spelling that has them is the true one.
        accented = full_name(self.stored.child).isascii() and not self.listed.name.isascii()
        return accented or not is_namesake(self.listed, self.stored)

    @property
    def moved(self) -> bool:
        wanted = self.listed.class_name
        return bool(self.stored and wanted and key(wanted) != key(self.stored.class_name or ""))

    @property
    def class_name(self) -> str | None:
        return self.listed.class_name or (self.stored.class_name if self.stored else None)

    @property
    def school_id(self) -> str | None:
        """The list's, unless that would put a row's number in the place of a real id."""
        in_list, kept = self.listed.school_id, self.stored.child.school_id if self.stored else None
        worse = not in_list or (is_long(kept) and not is_long(in_list))
        return kept if worse or id_key(in_list) == id_key(kept) else in_list


def is_namesake(listed: ListedChild, stored: StoredChild) -> bool:
    child = stored.child
    return name_key(listed.name) == name_key(f"{child.given_name} {child.family_name}".strip())


def plan(db: Connection, roster: Roster, answers: Answers | None = None) -> list[RowPlan]:
    """A doubtful row without an answer is a new child, which loses and mixes nothing."""
    class_names = {one.id: one.name for one in classes.everyone(db)}
    here = [
        StoredChild(child, class_names.get(child.class_id or "")) for child in children.everyone(db)
    ]
    matches = match(
        [
            Candidate.of(place, one.given_name, one.family_name, one.school_id, one.class_name)
            for place, one in enumerate(roster.children)
        ],
        [_candidate(place, stored) for place, stored in enumerate(here)],
    )
    row_plans, taken = [], set()
    for place, (listed, found) in enumerate(zip(roster.children, matches, strict=True)):
        doubts = tuple(here[one] for one in found.maybe)
        # An answer lapses if its child has gone, or has been given to an earlier row.
        choices: dict[str | None, StoredChild | None] = {None: None}
        choices.update((one.child.id, one) for one in doubts if one.child.id not in taken)
        if found.sure is not None:
            row_plans.append(RowPlan(listed, here[found.sure]))
        elif answers and place in answers and answers[place] in choices:
            taken.add(answers[place])
            row_plans.append(RowPlan(listed, choices[answers[place]]))
        else:
            row_plans.append(RowPlan(listed, None, doubts))
    return row_plans


def apply(
    db: Connection, roster: Roster, now: datetime, answers: Answers | None = None
) -> list[RowPlan]:
    """Matches afresh inside the caller's transaction, so confirming twice adds nobody twice."""
    classes.lock(db)
    row_plans = plan(db, roster, answers)
    class_ids = {key(one.name): one.id for one in classes.everyone(db)}
    newcomers = []
    for place, row_plan in enumerate(row_plans):
        listed, stored = row_plan.listed, row_plan.stored
        class_id = stored.child.class_id if stored else None
        if listed.class_name:
            if key(listed.class_name) not in class_ids:
                class_ids[key(listed.class_name)] = classes.add(db, listed.class_name, now)
            class_id = class_ids[key(listed.class_name)]
        columns = {"class_id": class_id, "school_id": row_plan.school_id}
        if stored is None or row_plan.renamed:
            columns |= {"given_name": listed.given_name, "family_name": listed.family_name}
        if stored:
            children.change(db, stored.child.id, **columns)
            if row_plan.moved:
                keep_settings(db, stored.child)
        else:
            newcomers.append((place, class_id, columns))
    # Only now is it known which animals each class has, with those of the children who moved.
    animals = defaultdict(list)
    for child in children.everyone(db):
        animals[child.class_id].append(child.animal)
    for place, class_id, columns in newcomers:
        animal = next_animal(animals[class_id])
        animals[class_id].append(animal)
        # A moment apart, so that namesakes are met in the same order by the next import.
        children.add(db, animal, now + timedelta(microseconds=place), **columns)
    return row_plans


def outcome(row_plan: RowPlan) -> str:
    if row_plan.doubts:
        doubts = [one.description for one in row_plan.doubts]
        return translate("class_list.status.doubtful", children=doubts)
    if row_plan.stored is None:
        return translate("class_list.status.new")
    old_name, old_class = full_name(row_plan.stored.child), row_plan.stored.class_name
    if not row_plan.moved:
        code = "renamed" if row_plan.renamed else "unchanged"
    elif old_class:
        code = "renamed-and-moved" if row_plan.renamed else "moved"
    else:
        code = "renamed-and-given-a-class" if row_plan.renamed else "given-a-class"
    return translate(f"class_list.status.{code}", name=old_name, class_name=old_class)


def summary(row_plans: list[RowPlan]) -> str:
    new = sum(row_plan.stored is None for row_plan in row_plans)
    changed = sum(row_plan.renamed or row_plan.moved for row_plan in row_plans)
    same = len(row_plans) - new - changed
    if not changed:
        code = "same" if same else "all-new"
    elif same:
        code = "changed-and-same"
    else:
        code = "changed"
    return translate(f"class_list.imported.{code}", new=new, changed=changed, same=same)


def _candidate(place: int, stored: StoredChild) -> Candidate:
    child = stored.child
    return Candidate.of(
        place, child.given_name, child.family_name, child.school_id, stored.class_name
    )
