"""Starting, showing and saving a lesson, a unit's few questions, today's round, or puzzles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from golf_learn.activities import lesson, practice, puzzles
from golf_learn.activities.next_lesson import step_before, up_next
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import Player
from golf_learn.activities.rounds import Round
from golf_learn.activities.scene import Scene, Taps
from golf_learn.course import lesson_files
from golf_learn.people import set_work
from golf_learn.people.players import record
from golf_learn.people.set_work import Work
from golf_learn.play.facts import memory_of
from golf_learn.play.notice import Notice
from golf_learn.play.places import (
    Course,
    Home,
    InLesson,
    InPractice,
    InPuzzles,
    MyFacts,
    MyWork,
    Place,
    ShowingUnit,
)
from golf_learn.play.visit import Visit
from golf_learn.records import activities
from golf_learn.records.tables import new_id
from golf_learn.tutor.memory.schedule import day_number
from golf_learn.tutor.messages import message
from golf_learn.tutor.skills import SKILLS
from golf_learn.words.regrouping import in_use, reworded

PRACTICE, PUZZLES = "practice", "puzzles"


def start_lesson(visit: Visit, lesson_id: str | None = None) -> Place:
    """With no id, the one that glows. Each go at it has the next of its sets of numbers."""
    course = lesson_files.course(visit.site.folder)
    name = lesson_id or up_next(course, visit.player)
    if name not in course:
        return visit.to(Course())

    def fresh(last: Round | None) -> Round:
        go = last.go + 1 if last else 0
        return lesson.start(new_id(), name, course[name], visit.player, visit.rng, go)

    child_id = visit.player.id
    set_work.begin(visit.db, child_id, Work("unit", str(course[name].unit)), visit.now)
    newly_set = set_work.begin(visit.db, child_id, Work("lesson", name), visit.now)
    _begin(visit, activities.LESSON + name, fresh, afresh=newly_set)
    return visit.to(InLesson(name))


def start_unit(visit: Visit, unit: str) -> Place:
    course = lesson_files.course(visit.site.folder)
    lessons = {name: one for name, one in course.items() if one.unit == unit}
    _begin(
        visit,
        f"unit {unit}",
        lambda _: lesson.start_unit(new_id(), unit, lessons, visit.player, visit.rng),
    )
    return visit.to(ShowingUnit(unit))


def start_practice(visit: Visit, skill: str | None = None) -> Place:
    """A round on a skill that has been set is kept apart from today's round."""
    player = _focused(visit.player, skill)

    def fresh(_: Round | None) -> Round:
        course, day = lesson_files.course(visit.site.folder), day_number(visit.now)
        return practice.start(new_id(), player, visit.rng, memory_of(visit), course, day)

    _begin(
        visit,
        _practice_kind(skill),
        fresh,
        lambda state: practice.carry_on(state, new_id(), player, visit.rng),
        afresh=bool(
            skill and set_work.begin(visit.db, player.id, Work("practice", skill), visit.now)
        ),
    )
    return visit.to(InPractice(skill))


def start_puzzles(visit: Visit) -> Place:
    _begin(
        visit,
        PUZZLES,
        lambda _: puzzles.start(new_id(), visit.player, visit.rng),
        lambda state: puzzles.carry_on(state, new_id(), visit.player, visit.rng),
    )
    return visit.to(InPuzzles())


def lesson_screen(visit: Visit, at: InLesson) -> Scene[Place]:
    scene = _saved_round(visit, activities.LESSON + at.id)
    ended = isinstance(scene.shows, lesson.LessonDone | lesson.NotYet)
    leave = "course" if isinstance(scene.shows, lesson.LessonDone) else "back"
    taps: Taps[Place] = {leave: partial(visit.to, Course(left=None if ended else at.id))}
    if ended and set_work.waiting(visit.db, visit.player.id):
        taps["work"] = partial(visit.to, MyWork())
    if isinstance(scene.shows, lesson.NotYet):
        taps["again"] = partial(start_lesson, visit, at.id)
        if before := step_before(lesson_files.course(visit.site.folder), at.id):
            taps["before"] = partial(start_lesson, visit, before)
            scene = replace(scene, say=message("learn.end.or-before", said=scene.say))
    return scene.offering(taps)


def unit_screen(visit: Visit, at: ShowingUnit) -> Scene[Place]:
    scene = _saved_round(visit, f"unit {at.id}")
    ended = isinstance(scene.shows, lesson.LessonDone | lesson.NotYet)
    return scene.offering({"course" if ended else "back": partial(visit.to, Course())})


def practice_screen(visit: Visit, at: InPractice) -> Scene[Place]:
    scene = _saved_round(visit, _practice_kind(at.skill), at.skill)
    if not isinstance(scene.shows, practice.PracticeDone):
        return scene
    taps: Taps[Place] = {
        "again": partial(start_practice, visit, at.skill),
        "done": partial(visit.to, Home()),
        "facts": partial(visit.to, MyFacts()),
    }
    return replace(scene, shows=replace(scene.shows, stages=memory_of(visit).grid())).offering(taps)


def puzzles_screen(visit: Visit) -> Scene[Place]:
    scene = _saved_round(visit, PUZZLES)
    if not isinstance(scene.shows, puzzles.PuzzlesDone):
        return scene
    taps: Taps[Place] = {"again": partial(start_puzzles, visit), "done": partial(visit.to, Home())}
    return scene.offering(taps)


def _practice_kind(skill: str | None) -> str:
    return f"{PRACTICE} {skill}" if skill else PRACTICE


def _focused(player: Player, skill: str | None) -> Player:
    """A grown-up who sets a skill below zero means it, even for a child who has No minus."""
    if skill is None or skill not in SKILLS:
        return player
    no_minus = player.settings.no_minus and not SKILLS[skill].stretch
    return replace(player, settings=replace(player.settings, focus=skill, no_minus=no_minus))


def _begin(
    visit: Visit,
    kind: str,
    fresh: Callable[[Round | None], Round],
    carry_on: Callable[[Round], Round] = lambda state: state,
    *,
    afresh: bool = False,
) -> None:
    """One that was left half way carries on, unless it has been set since and so starts afresh."""
    saved = activities.load(visit.db, visit.player.id, kind)
    last = saved.round
    state = carry_on(last) if last and not (last.finished or afresh) else fresh(last)
    if state != last:
        activities.save(visit.db, visit.player.id, kind, state, saved.version)


def in_school_word(visit: Visit, state: Round) -> Round:
    """A round keeps its lesson's words as they were written."""
    if not (state.lesson and lesson_files.is_reworded(visit.site.folder, state.lesson)):
        return state
    change = partial(reworded, word=in_use())
    items = tuple(replace(one, say=change(one.say), tip=change(one.tip)) for one in state.items)
    return replace(state, title=change(state.title), items=items)


def _saved_round(visit: Visit, kind: str, skill: str | None = None) -> Scene[Place]:
    saved = activities.load(visit.db, visit.player.id, kind)

    def save(outcome: Outcome[Round]) -> Place:
        activities.save(visit.db, visit.player.id, kind, outcome.state, saved.version)
        record(visit.db, outcome, visit.now)
        if outcome.state.finished:
            _note_set_work(visit, outcome.state, skill)
        return visit.place

    if saved.round is None:
        taps = {"next": partial(visit.to, Home())}
        return Scene(Notice(), message("learn.gone"), taps, mood="kind")
    if saved.round.lesson or saved.round.unit:
        scene = lesson.scene(in_school_word(visit, saved.round), visit.player)
    elif kind == PUZZLES:
        scene = puzzles.scene(saved.round, visit.player, visit.rng)
    else:
        scene = practice.scene(saved.round, _focused(visit.player, skill), visit.rng)
    return replace(scene.then(save), version=saved.version)


def _note_set_work(visit: Visit, ended: Round, skill: str | None) -> None:
    db, child_id, now = visit.db, visit.player.id, visit.now
    if skill:
        set_work.finish(db, child_id, Work("practice", skill), now)
    elif ended.lesson or ended.unit:
        course, flag = lesson_files.course(visit.site.folder), lesson.has_passed(ended)
        if ended.lesson:
            set_work.finish_lessons(db, child_id, [ended.lesson], course, now, flag=flag)
        elif flag:  # five questions can show a unit, but may never touch one lesson's idea
            set_work.finish_lessons(
                db, child_id, ended.covers, course, now, flag=True, kinds=["unit"]
            )
