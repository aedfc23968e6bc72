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
class Known:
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
    pupil: ListedChild
    known: Known | None  # who they already are here
    doubts: tuple[Known, ...] = ()  # who they might be, until a grown-up says

    @property
    def renamed(self) -> bool:
        if self.known is None:
            return False
        # Exports lose accents but never invent them, so the spelling that has them is the true one.
        accented = full_name(self.known.child).isascii() and not self.pupil.name.isascii()
        return accented or not is_namesake(self.pupil, self.known)

    @property
    def moved(self) -> bool:
        wanted = self.pupil.class_name
        return bool(self.known and wanted and key(wanted) != key(self.known.class_name or ""))

    @property
    def class_name(self) -> str | None:
        return self.pupil.class_name or (self.known.class_name if self.known else None)

    @property
    def school_id(self) -> str | None:
        """The list's, unless that would put a row's number in the place of a real id."""
        listed, kept = self.pupil.school_id, self.known.child.school_id if self.known else None
        worse = not listed or (is_long(kept) and not is_long(listed))
        return kept if worse or id_key(listed) == id_key(kept) else listed


def is_namesake(pupil: ListedChild, known: Known) -> bool:
    child = known.child
    return name_key(pupil.name) == name_key(f"{child.given_name} {child.family_name}".strip())


def plan(db: Connection, roster: Roster, answers: Answers | None = None) -> list[RowPlan]:
    """A doubtful row without an answer is a new child, which loses and mixes nothing."""
    class_names = {one.id: one.name for one in classes.everyone(db)}
    here = [Known(child, class_names.get(child.class_id or "")) for child in children.everyone(db)]
    matches = match(
        [
            Candidate.of(place, one.given_name, one.family_name, one.school_id, one.class_name)
            for place, one in enumerate(roster.pupils)
        ],
        [_candidate(place, known) for place, known in enumerate(here)],
    )
    steps, taken = [], set()
    for place, (pupil, found) in enumerate(zip(roster.pupils, matches, strict=True)):
        doubts = tuple(here[one] for one in found.maybe)
        # An answer lapses if its child has gone, or has been given to an earlier row.
        choices: dict[str | None, Known | None] = {None: None}
        choices.update((one.child.id, one) for one in doubts if one.child.id not in taken)
        if found.sure is not None:
            steps.append(RowPlan(pupil, here[found.sure]))
        elif answers and place in answers and answers[place] in choices:
            taken.add(answers[place])
            steps.append(RowPlan(pupil, choices[answers[place]]))
        else:
            steps.append(RowPlan(pupil, None, doubts))
    return steps


def apply(
    db: Connection, roster: Roster, now: datetime, answers: Answers | None = None
) -> list[RowPlan]:
    """Matches afresh inside the caller's transaction, so confirming twice adds nobody twice."""
    classes.lock(db)
    steps = plan(db, roster, answers)
    class_ids = {key(one.name): one.id for one in classes.everyone(db)}
    newcomers = []
    for place, step in enumerate(steps):
        pupil, class_id = step.pupil, step.known.child.class_id if step.known else None
        if pupil.class_name:
            if key(pupil.class_name) not in class_ids:
                class_ids[key(pupil.class_name)] = classes.add(db, pupil.class_name, now)
            class_id = class_ids[key(pupil.class_name)]
        columns = {"class_id": class_id, "school_id": step.school_id}
        if step.known is None or step.renamed:
            columns |= {"given_name": pupil.given_name, "family_name": pupil.family_name}
        if step.known:
            children.change(db, step.known.child.id, **columns)
            if step.moved:
                keep_settings(db, step.known.child)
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
    return steps


def outcome(step: RowPlan) -> str:
    if step.doubts:
        doubts = [one.description for one in step.doubts]
        return translate("class_list.status.doubtful", children=doubts)
    if step.known is None:
        return translate("class_list.status.new")
    old_name, old_class = full_name(step.known.child), step.known.class_name
    if not step.moved:
        code = "renamed" if step.renamed else "unchanged"
    elif old_class:
        code = "renamed-and-moved" if step.renamed else "moved"
    else:
        code = "renamed-and-given-a-class" if step.renamed else "given-a-class"
    return translate(f"class_list.status.{code}", name=old_name, class_name=old_class)


def summary(steps: list[RowPlan]) -> str:
    new = sum(step.known is None for step in steps)
    changed = sum(step.renamed or step.moved for step in steps)
    same = len(steps) - new - changed
    if not changed:
        code = "same" if same else "all-new"
    elif same:
        code = "changed-and-same"
    else:
        code = "changed"
    return translate(f"class_list.imported.{code}", new=new, changed=changed, same=same)


def _candidate(place: int, known: Known) -> Candidate:
    child = known.child
    return Candidate.of(
        place, child.given_name, child.family_name, child.school_id, known.class_name
    )
