"""Sheets for particular children, and a pack with one for each child in a class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import NamedTuple

from golf_learn.activities.lesson_items import is_stretch
from golf_learn.activities.player import Player
from golf_learn.course.lesson_files import built_in_lesson
from golf_learn.course.remedies import REMEDIES, lesson_for
from golf_learn.people.players import player_of
from golf_learn.printing import pdf, saved_sheets
from golf_learn.printing.forms import default_forms, forms_for
from golf_learn.printing.grading import Numbers
from golf_learn.printing.methods import method_of
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import Handout, Paper, Scaffolding, SheetItem
from golf_learn.printing.worksheets import bound, laid_out
from golf_learn.progress import ChildReport, child_report
from golf_learn.progress.habits import Habit
from golf_learn.records.children import Child
from golf_learn.records.database import Database
from golf_learn.tutor.learner import writes_signed
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.questions import Sum
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.ways import worked

MOST_IN_A_PACK = 3600  # sums; typst needs about a gigabyte of memory for so many
_SUMS_A_PAGE = 12
_MOST_SKILLS = 2
_MOST_MISTAKES = 2
_SECURE_FOR_EACH_WEAK = 3
_HARD = {"hard", "hard-so-far", "pictures"}
_UNTRIED = {"not-met", "later", "too-few"}
_SUPPORT: dict[Numbers, Scaffolding] = {"easier": "most", "usual": "some", "harder": "none"}


@dataclass(frozen=True)
class Choices:
    """What a grown-up has chosen. Whatever is left empty is chosen for the child."""

    skills: tuple[str, ...] = ()
    forms: tuple[Form, ...] = ()
    count: int | None = None
    support: Scaffolding | None = None
    paper: Paper = "a4"
    key: bool = True
    lesson: Lesson | None = None  # in place of skills and forms
    homework: bool = False
    level: Numbers | None = None


class Pack(NamedTuple):
    handouts: list[Handout]
    pdf: bytes


def is_spared(player: Player, choices: Choices) -> bool:
    """A lesson below zero is not for a child with No minus, who gets a sheet of their own."""
    return player.settings.no_minus and choices.lesson is not None and is_stretch(choices.lesson)


def order_for(player: Player, report: ChildReport, choices: Choices) -> Order:
    """Their weak skills and repeated mistakes, after a few easy ones."""
    no_minus = player.settings.no_minus
    if (lesson := choices.lesson) and not is_spared(player, choices):
        level = _level(player, report, [lesson.skill]) if lesson.skill else "usual"
        fitted = replace(
            choices, support=choices.support or _SUPPORT[level], level=choices.level or level
        )
        return Order(**vars(fitted), no_minus=no_minus)
    if lesson:
        choices = replace(choices, skills=(), forms=())
    skills = choices.skills or _needs(player, report)
    habits = [
        habit
        for habit in report.mistakes
        if habit.skill in skills or any(one.skill in skills for one in habit.examples)
    ][:_MOST_MISTAKES]
    way, drawn = _remedy(habits, skills[0])
    level = choices.level or _level(player, report, skills)
    challenge = _challenge(report, no_minus) if level == "usual" and not choices.level else None
    return Order(
        skills,
        choices.forms or _forms(player, skills, bool(habits), drawn),
        choices.count,
        choices.support or _SUPPORT[_level(player, report, skills[:1])],
        choices.paper,
        choices.key,
        warm_up=_warm_up(report, skills),
        mistakes=tuple(habit.id for habit in habits),
        signed=writes_signed(player.profile.learner, age=player.settings.age),
        homework=choices.homework,
        level=level,
        challenge=challenge,
        way=way,
    )


def handout_for(
    database: Database, child: Child, name: str, choices: Choices, seed: str, now: datetime
) -> tuple[Handout, Order]:
    with database.read() as db:
        report, code = child_report(db, child, now), saved_sheets.unused_code(db)
    order = order_for(player_of(child), report, choices)
    return Handout(plan(order, f"{seed} {child.id}"), code, name, child.animal, child.id), order


def class_pack(
    database: Database,
    named: Sequence[tuple[Child, str]],
    choices: Choices,
    seed: str,
    now: datetime,
    *,
    ready: Sequence[Handout] = (),
    fresh_leaves: bool = True,
    on_progress: Callable[[int], object] = lambda done: None,
) -> Pack:
    """`on_progress` hears how many sheets are planned. After the last, the pages are set.

    A sheet in `ready` has been shown already, and goes in unchanged.
    """
    if len(named) * (choices.count or _SUMS_A_PAGE) > MOST_IN_A_PACK:
        raise ValueError(
            f"A pack holds up to {MOST_IN_A_PACK:,} sums. Choose fewer for each child."
        )
    shown = {handout.child_id: handout for handout in ready}
    handouts: list[Handout] = []

    def planned() -> pdf.Document:
        sheets = []
        for child, name in named:
            handout = (
                shown.get(child.id) or handout_for(database, child, name, choices, seed, now)[0]
            )
            while any(handout.code == other.code for other in handouts):
                with database.read() as db:
                    handout = replace(handout, code=saved_sheets.unused_code(db))
            handouts.append(handout)
            sheets.append(laid_out(handout))
            on_progress(len(handouts))
        return bound(sheets, handouts[0].sheet, fresh_leaves=fresh_leaves)

    return Pack(handouts, pdf.make_aside(planned))


def _needs(player: Player, report: ChildReport) -> tuple[str, ...]:
    """What their page says to do next. A sheet has one example, so a hard skill shares none."""
    needs = tuple(dict.fromkeys([report.next_skill, *report.weak_skills]))[:_MOST_SKILLS]
    is_hard = any(_level(player, report, [skill]) == "easier" for skill in needs)
    return needs[:1] if is_hard else needs


def _remedy(habits: Sequence[Habit], skill: str) -> tuple[str, Form | None]:
    """The shortcut that the lesson for their chief mistake teaches, and the form that draws it."""
    if not habits:
        return "", None
    habit = habits[0]
    lessons = {name: one for name in REMEDIES[habit.id] if (one := built_in_lesson(name))}
    way = lessons[lesson_for(habit.id, skill, lessons)].method or ""
    for question in (one.question for one in habit.examples if one.skill == skill):
        if isinstance(question, Sum) and (found := worked(question, way)) and found.tip:
            form = method_of(SheetItem(question, "row", way=way))
            return way, form if form in forms_for([skill]) else None
    return "", None


def _challenge(report: ChildReport, no_minus: bool) -> str | None:
    """For a child who is doing well nearly everywhere: the hardest skill that they are sure of."""
    secure = [SKILLS[count.skill] for count in report.skills if count.standing == "secure"]
    if len(secure) < _SECURE_FOR_EACH_WEAK * max(len(report.weak_skills), 1):
        return None
    usable = (
        skill
        for skill in secure
        if "row" in forms_for([skill.id]) and not (skill.wordy or (no_minus and skill.stretch))
    )
    # Missing digits take the most thought, and a hop back is no stretch for such a child.
    best = max(usable, key=lambda one: ("columns" in one.forms, one.difficulty), default=None)
    return best.id if best else None


def _forms(
    player: Player, skills: Sequence[str], has_mistakes: bool, first: Form | None
) -> tuple[Form, ...]:
    forms = default_forms(skills)
    if first:
        forms = [first, *forms[1:]]
    if player.settings.method == "line":
        forms = ["line" if form == "columns" else form for form in forms]
    if has_mistakes and "mistake" in forms_for(skills):
        # Second, so that it is on the page however little room there is.
        forms.insert(1, "mistake")
    return tuple(dict.fromkeys([*forms, "row"]))  # a row of sums fills the last gap


def _level(player: Player, report: ChildReport, skills: Sequence[str]) -> Numbers:
    """Easier if any of the skills is hard for them, and harder only if all are secure."""
    standings = {count.standing for count in report.skills if count.skill in skills}
    helps = {player.profile.learner.belief(skill).support for skill in skills}
    if helps & {"picture", "together"} or standings & _HARD:
        return "easier"
    if standings <= _UNTRIED:  # so it will be at least as hard as what it rests on
        beneath = set[str]().union(*map(_rests_on, skills))
        if any(count.standing in _HARD for count in report.skills if count.skill in beneath):
            return "easier"
    return "harder" if standings == {"secure"} else "usual"


def _warm_up(report: ChildReport, skills: Sequence[str]) -> str:
    """Of the skills that the first one rests on, the furthest that they are sure of."""
    beneath = _rests_on(skills[0]) - {*skills, *report.weak_skills}
    easy = [count for count in report.skills if count.skill in beneath]
    # One that they have not shown may be no warm-up at all, so it is the lowest with sums in it.
    untried = sorted(easy, key=lambda count: "row" not in forms_for([count.skill]))
    secure = [count for count in reversed(easy) if count.standing == "secure"]
    return next((count.skill for count in (*secure, *untried)), "card-values")


@cache
def _rests_on(skill: str) -> frozenset[str]:
    below = SKILLS[skill].prerequisites
    return frozenset(below).union(*map(_rests_on, below))
