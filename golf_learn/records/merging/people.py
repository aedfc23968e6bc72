"""The children of both sides. A child is known by their id, never by their name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count

from sqlalchemy import Connection, func, select

from golf_learn.activities.kit import StuckOn
from golf_learn.activities.player import Profile
from golf_learn.pictures.characters import ANIMALS
from golf_learn.records import children, classes, stored, tables
from golf_learn.records.children import Child
from golf_learn.records.merging.tally import Additions


def add_newcomers(
    db: Connection, new: Connection, everyone: Sequence[Child], added: Additions
) -> None:
    here = children.everyone(db)
    known = {child.id for child in here}
    newcomers = [child for child in everyone if child.id not in known]
    for class_id in dict.fromkeys(filter(None, (child.class_id for child in newcomers))):
        _add_class(db, new, class_id, added)
    for child in newcomers:
        if animal := _telling_animal(child, here, newcomers):
            added.new_animals[child.id] = child.animal
            children.change_face(new, child.id, animal)
            here.append(replace(child, animal=animal))
        row = new.execute(tables.children.select().where(tables.children.c.id == child.id))
        db.execute(tables.children.insert(), dict(row.mappings().one()))
        added.children.add(child.id)
        added.count("children")


def played_last(db: Connection, new: Connection, child_id: str) -> bool:
    """Whether the backup has this child's latest play."""
    return _times(new, child_id) > _times(db, child_id)


def combine(
    db: Connection, theirs: Child, added: Additions, *, theirs_lead: bool, rated: bool
) -> None:
    """What a grown-up has set here stands. With `rated`, the backup's ratings are taken."""
    ours = children.load(db, theirs.id)
    assert ours is not None
    if theirs.given_name and not ours.given_name:
        children.change(db, ours.id, given_name=theirs.given_name, family_name=theirs.family_name)
        added.count("names")
    renamed = ours.given_name and theirs.given_name and _name(ours) != _name(theirs)
    if renamed or (ours.animal, ours.settings) != (theirs.animal, theirs.settings):
        added.settings_kept.add(ours.id)
    mine, other = _profile(ours), _profile(theirs)
    both = _with_all_of(other, mine) if theirs_lead else _with_all_of(mine, other)
    both = replace(both, learner=(other if rated else mine).learner)
    if both != mine:
        children.change(db, ours.id, profile=stored.dump(Profile, both))
        added.count("profiles")
        added.count("flags", len(both.lessons_passed - mine.lessons_passed))


def _name(child: Child) -> tuple[str, str]:
    return child.given_name, child.family_name


def _with_all_of(latest: Profile, other: Profile) -> Profile:
    """The latest choices, and everything that the child has done or been shown on either side."""

    def union(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
        return (*first, *(one for one in second if one not in first))

    starts = [one.start for one in (latest, other) if one.start]
    return replace(
        latest,
        forms=other.forms | latest.forms,
        start=min(starts, key=lambda one: (one.first_game, one.held_back), default=None),
        taught=union(latest.taught, other.taught),
        shown=union(latest.shown, other.shown),
        ways=union(latest.ways, other.ways),
        lessons_done=union(latest.lessons_done, other.lessons_done),
        first_lesson=latest.first_lesson or other.first_lesson,
        lessons_known=union(latest.lessons_known, other.lessons_known),
        kit=replace(latest.kit, owned=union(latest.kit.owned, other.kit.owned)),
        album=_one_album(latest.album, other.album),
    )


def _one_album(latest: tuple[StuckOn, ...], other: tuple[StuckOn, ...]) -> tuple[StuckOn, ...]:
    """A sticker that has been moved since is not also left where it was."""
    album = list(latest)
    extra = Counter(one.sticker for one in other) - Counter(one.sticker for one in latest)
    for one in other:
        if extra[one.sticker] and all((at.place, at.spot) != (one.place, one.spot) for at in album):
            extra[one.sticker] -= 1
            album.append(one)
    return tuple(album)


def _profile(child: Child) -> Profile:
    try:
        return stored.load(Profile, child.profile)
    except ValueError:
        return Profile()


def _times(db: Connection, child_id: str) -> list[datetime]:
    """That of the child's last answer or tap in a game, or none if they have not played."""
    answers, games, seats = tables.answers, tables.games, tables.seats
    last = (
        select(func.max(answers.c.at)).where(answers.c.child_id == child_id),
        select(func.max(games.c.played_at)).join(seats).where(seats.c.child_id == child_id),
    )
    return sorted(filter(None, map(db.scalar, last)), reverse=True)[:1]


def _add_class(db: Connection, new: Connection, class_id: str, added: Additions) -> None:
    theirs = classes.load(new, class_id)
    if theirs is None or classes.load(db, class_id):
        return
    taken = {one.name.casefold() for one in classes.everyone(db)}
    names = (f"{theirs.name} ({n})" if n > 1 else theirs.name for n in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    if name != theirs.name:
        added.new_class_names[theirs.name] = name
    db.execute(tables.classes.insert(), vars(theirs) | {"name": name})
    added.count("classes")


def _telling_animal(child: Child, here: Sequence[Child], coming: Sequence[Child]) -> str | None:
    """Another animal, for a newcomer whose button would look just like somebody's here."""

    def looks(one: Child) -> tuple[str | None, str, str]:
        return one.class_id, one.animal, one.given_name.casefold()

    if looks(child) not in map(looks, here):
        return None
    taken = {one.animal for one in (*here, *coming) if one.class_id == child.class_id}
    return next((animal for animal in ANIMALS if animal not in taken), None)
