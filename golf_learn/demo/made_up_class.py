"""The demo's class, and the weeks that it has spent playing."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from golf_learn.activities.scene import Scene
from golf_learn.demo.pupil import Pupil, Tablet
from golf_learn.people import check_up_marks
from golf_learn.people.set_work import Work, set_work
from golf_learn.pictures.characters import ANIMALS
from golf_learn.play.places import Place
from golf_learn.records import children, classes
from golf_learn.site import Site, open_site
from golf_learn.tutor.check_ups import check_up_named
from golf_learn.tutor.questions import Sum

CLASS_NAME = "Made-up class"
DAYS_AGO = (25, 22, 18, 15, 11, 8, 4)  # its lessons, before the one going on now
LEARNS = 0.12  # added to a pupil's ability at each lesson


class Character(NamedTuple):
    name: str
    age: int
    ability: float
    habits: tuple[str, ...] = ()
    habit_share: float = 0.6
    lessons: int = len(DAYS_AGO) + 1  # before they were away
    calm: bool = False
    on_paper: bool = False  # they do their check-ups that way


CAST = (
    Character("Amara Ash", 7, 6.0, ("carry_dropped",)),
    Character("Ben Beech", 7, 4.6, ("pair_counted", "king_as_ten")),
    Character("Chloé Cedar", 8, 8.6),
    Character("Dev Damson", 7, 5.9, ("carry_dropped",)),
    Character("Elif Elder", 8, 7.4, ("smaller_from_larger",)),
    Character("Finn Fir", 6, 2.4),
    Character("Grace Gorse", 7, 6.2, lessons=3),
    Character("Hassan Hazel", 7, 6.3, ("carry_dropped",)),
    Character("Isla Ivy", 6, 4.4, ("off_by_one",), 0.2),
    Character("Jun Juniper", 8, 7.4, ("adjusted_wrong_way",), 0.8),
    Character("Kofi Kapok", 8, 7.2, ("smaller_from_larger",)),
    Character("Lena Larch", 7, 5.4, lessons=len(DAYS_AGO)),
    Character("Mateo Maple", 7, 5.2, ("king_as_ten",)),
    Character("Nia Nutmeg", 7, 6.6, on_paper=True),
    Character("Oskar Oak", 7, 5.0, lessons=0),
    Character("Priya Pine", 5, 1.0, calm=True),
)
STUCK = "Dev Damson"


def _everyone(_: Character) -> bool:
    return True


def _older(one: Character) -> bool:
    return one.age >= 7


def _forgets_to_trade(one: Character) -> bool:
    return "carry_dropped" in one.habits


# What the teacher set at each lesson, and for whom.
SET_WORK: tuple[tuple[int, Work, Callable[[Character], bool]], ...] = (
    (0, Work("check-up", "opening A"), _everyone),
    (1, Work("check-up", "add-with-a-trade A"), _older),
    (2, Work("lesson", "stories"), _everyone),
    (3, Work("lesson", "add-regroup"), _forgets_to_trade),
    (3, Work("practice", "add-regroup"), _older),
    (4, Work("course", "countdown"), lambda one: one.age >= 8),
    (6, Work("check-up", "add-with-a-trade B"), _older),
    (7, Work("lesson", "make-ten"), lambda one: not _older(one)),
)


@contextmanager
def demo_site() -> Iterator[Site]:
    """Empty, in a folder of its own that goes afterwards. The environment has no say in where."""
    folder = tempfile.TemporaryDirectory(prefix="golf-learn-demo-", ignore_cleanup_errors=True)
    with folder as path:
        site = replace(open_site(Path(path)), demo=True)
        with closing(site.database):
            yield site


def make_class(
    site: Site,
    clock: Callable[[], datetime],
    cast: Sequence[Character] = CAST,
    after_lesson: Callable[[], object] = lambda: None,
) -> str:
    """Returns the class's id. The last lesson ends as this does, with one child stuck."""
    morning = clock().astimezone().replace(hour=9, minute=30)
    days = [_school_day(morning - timedelta(days=ago)) for ago in DAYS_AGO]
    class_id, tablets = _enrol(site, cast, days[0])
    for lesson, day in enumerate([*days, clock() - timedelta(minutes=25)]):
        given = _set_work(site, tablets, lesson, day)
        for seat, (one, tablet) in enumerate(tablets.items()):
            if lesson < one.lessons:
                tablet.sit_down(day + timedelta(seconds=20 * seat))
                tablet.pupil.ability += LEARNS
                for work in given[one]:
                    _do(work, one, tablet)
                if (lesson + seat) % 4 == 0:
                    tablet.play_game()
                elif not given[one]:
                    tablet.practise()
                if lesson % 3 == 2:
                    tablet.learn()
        after_lesson()
    for one, tablet in tablets.items():
        if one.name == STUCK:
            _get_stuck(tablet, clock())
    return class_id


def _set_work(
    site: Site, tablets: Mapping[Character, Tablet], lesson: int, day: datetime
) -> dict[Character, list[Work]]:
    given = {
        one: [work for when, work, is_for in SET_WORK if when == lesson and is_for(one)]
        for one in tablets
    }
    with site.database.write() as db:
        for one, tablet in tablets.items():
            for work in given[one]:
                set_work(db, [tablet.child_id], work, day)
    return given


def _do(work: Work, one: Character, tablet: Tablet) -> None:
    form = check_up_named(work.what) if one.on_paper else None
    if form is None:
        tablet.do_work(work)
        return
    wrote = {asked.number: tablet.pupil.on_paper(asked.question) for asked in form.on_paper}
    with tablet.site.database.write() as db:
        check_up_marks.enter(db, tablet.child_id, form, wrote, tablet.now)


def _school_day(day: datetime) -> datetime:
    """A lesson that would fall at the weekend is on the Friday."""
    return day - timedelta(days=max(day.weekday() - 4, 0))


def _enrol(
    site: Site, cast: Sequence[Character], when: datetime
) -> tuple[str, dict[Character, Tablet]]:
    tablets = {}
    with site.database.write() as db:
        class_id = classes.add(db, CLASS_NAME, when)
        for seat, one in enumerate(cast):
            given, family = one.name.split()
            child_id = children.add(
                db,
                ANIMALS[seat % len(ANIMALS)],
                when + timedelta(seconds=seat),
                class_id=class_id,
                given_name=given,
                family_name=family,
                settings={"age": one.age, "calm": one.calm},
            )
            pupil = Pupil(Random(one.name), one.ability, one.habits, one.habit_share)
            tablets[one] = Tablet(site, child_id, pupil, when)
    return class_id, tablets


def _get_stuck(tablet: Tablet, now: datetime) -> None:
    tablet.sit_down(now - timedelta(minutes=10))
    tablet.tap("play")
    attempt = tablet.play_until(_is_a_fresh_sum).attempt
    assert attempt is not None
    tablet.now = now - timedelta(minutes=1, seconds=10)
    tablet.tap(f"answer:{attempt.question.answer - 1}")


def _is_a_fresh_sum(scene: Scene[Place]) -> bool:
    attempt = scene.attempt
    return bool(attempt and not attempt.help.together and attempt.kind == Sum.kind)
