"""Sheets for particular children, and a pack with one for each child in a class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from golf_learn.activities.player import Player
from golf_learn.people.players import player_of
from golf_learn.printing import pdf, saved_sheets
from golf_learn.printing.forms import default_forms, forms_for
from golf_learn.printing.grading import Numbers
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import Handout, Paper, Scaffolding
from golf_learn.printing.worksheets import bound, laid_out
from golf_learn.progress import ChildReport, child_report
from golf_learn.records.children import Child
from golf_learn.records.database import Database
from golf_learn.tutor.learner import writes_signed
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.skills.skill import Form

MOST_IN_A_PACK = 3600  # sums; typst needs about a gigabyte of memory for so many
_SUMS_A_PAGE = 12
_MOST_SKILLS = 2
_MOST_MISTAKES = 2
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


def order_for(player: Player, report: ChildReport, choices: Choices) -> Order:
    """Their weak skills and repeated mistakes, after a few easy ones."""
    if lesson := choices.lesson:
        level = _level(player, report, [lesson.skill]) if lesson.skill else "usual"
        fitted = replace(
            choices, support=choices.support or _SUPPORT[level], level=choices.level or level
        )
        return Order(**vars(fitted))
    needs = dict.fromkeys([report.next_skill, *report.weak_skills])
    skills = choices.skills or tuple(needs)[:_MOST_SKILLS]
    mistakes = tuple(
        habit.id
        for habit in report.mistakes
        if habit.skill in skills or any(one.skill in skills for one in habit.examples)
    )[:_MOST_MISTAKES]
    return Order(
        skills,
        choices.forms or _forms(player, skills, bool(mistakes)),
        choices.count,
        choices.support or _SUPPORT[_level(player, report, skills[:1])],
        choices.paper,
        choices.key,
        warm_up=_warm_up(report, skills),
        mistakes=mistakes,
        signed=writes_signed(player.profile.learner, age=player.settings.age),
        homework=choices.homework,
        level=choices.level or _level(player, report, skills),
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


def _forms(player: Player, skills: Sequence[str], has_mistakes: bool) -> tuple[Form, ...]:
    forms = default_forms(skills)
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
    if helps & {"picture", "together"} or standings & {"hard", "hard-so-far", "pictures"}:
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


def _rests_on(skill: str) -> set[str]:
    below = SKILLS[skill].prerequisites
    return set(below).union(*map(_rests_on, below))
