"""Choosing the next sum to practise: mostly ones the child can do, and now and then a stretch."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from golf_learn.tutor.learner import (
    FEW,
    Learner,
    chance,
    goes_further,
    has_outgrown,
    help_for,
    next_skill,
    open_skills,
    questions_near,
    usual_chance,
)
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS, skill_of, skills_for
from golf_learn.tutor.telling_sums import most_telling

# With one sum in five looking ahead, these come to about 85% right.
COMFORTABLE = 0.9
AHEAD = 0.7
LOOKS_AHEAD_EVERY = 5
_BOLDER_SHARE = 2 / 3  # look ahead, where the rest of the round is well below the child
_FACT_SIZED = ("add-within-10", "make-ten", "add-within-20", "subtract-within-20")
JUMP = 2  # skills, after each success until the first miss
# A few right answers with small numbers do not mean that the youngest have met large ones. So up to
# this age, practice moves on one skill at a time, and only after this many successes.
_GENTLE_UP_TO, _GENTLE_AFTER = 5, 2
_MANY = 32  # questions to choose from, when looking for a mistake
# How far the chance of a right answer may fall for the sake of a telling sum. It may fall further
# on the skill that a grown-up has asked about.
_HARDER_BY, _HARDER_ON_THE_FOCUS = 0.1, 0.25
_FRESH_TRIES = 2  # at the next new skill, whatever the ratings say, in case a miss was a slip
BREATHER_EVERY = 3  # of a round's sums, from the first, one in so many is not on the focus


class Pick(NamedTuple):
    question: Question
    unaided: bool = False  # ask it with no picture, whatever the ratings say


def pick(
    learner: Learner,
    rng: Random,
    *,
    age: int,
    no_minus: bool = False,
    focus: str | None = None,
    asked: Collection[Question] = (),
    bolder: bool = False,
) -> Pick:
    """`asked` holds the sums of this round so far. A `bolder` pick looks ahead more often,
    and leaves small sums to the number facts.
    """
    had = {question.identity for question in asked}

    def near(skill: str, wanted: float) -> Question:
        suspects = [one for one in learner.suspects if one.skill == skill]
        looking = bool(suspects) or skill == focus
        found = questions_near(
            learner, skill, wanted, rng, age=age, no_minus=no_minus, count=_MANY if looking else FEW
        )
        found = [question for question in found if question.identity not in had] or found
        if not looking:
            return found[0]
        harder_by = _HARDER_ON_THE_FOCUS if skill == focus else _HARDER_BY
        lowest = min(chance(learner, found[0], age=age), wanted) - harder_by
        suitable = [question for question in found if chance(learner, question, age=age) >= lowest]
        return most_telling(suitable, suspects, [q for q in asked if skill_of(q) == skill])

    allowed = skills_for(no_minus=no_minus)
    focus = focus if focus in SKILLS and not (no_minus and SKILLS[focus].stretch) else None
    for skill, due in learner.owed.items():
        if due <= learner.answers and skill in allowed:
            return Pick(near(skill, COMFORTABLE), unaided=True)
    if focus and len(asked) % BREATHER_EVERY:
        return Pick(near(focus, COMFORTABLE))
    learning = next_skill(learner, age=age, no_minus=no_minus)
    beyond = _beyond(learner)
    if beyond and not learner.placed:
        jump = near(_jump(learner, beyond, learning, age), AHEAD)
        # A sum done together is never missed, so jumps to such sums would have no end.
        if not help_for(learner, jump, age=age, method="columns").together:
            return Pick(jump, unaided=True)
    within_reach = [s for s in open_skills(learner, age=age, no_minus=no_minus) if s != focus]
    worth_asking = [s for s in within_reach if not has_outgrown(learner, s, age=age)]
    within_reach = worth_asking if worth_asking[1:] else within_reach
    is_time = rng.random() < _BOLDER_SHARE if bolder else learner.answers % LOOKS_AHEAD_EVERY == 0
    if asked and not focus and is_time:
        if beyond and learner.belief(beyond[0]).answers < _FRESH_TRIES:
            return Pick(near(beyond[0], AHEAD), unaided=True)
        return Pick(near(_ahead(learner, within_reach, learning, rng, age), AHEAD))
    bigger = [skill for skill in within_reach if not (bolder and skill in _FACT_SIZED)]
    return Pick(near(_comfortable(learner, bigger or within_reach, rng, age), COMFORTABLE))


def _beyond(learner: Learner) -> list[str]:
    """The skills, short of the stretch, past the furthest that the child has done unaided."""
    core = skills_for(no_minus=True)
    done = [place for place, skill in enumerate(core) if learner.belief(skill).unaided]
    return core[done[-1] + 1 :] if done else []


def _jump(learner: Learner, beyond: list[str], learning: str, age: int) -> str:
    """Ratings alone rise too slowly to find a strong child's level: easy successes say little."""
    if age > _GENTLE_UP_TO:
        return learning if learning in beyond[JUMP:] else beyond[:JUMP][-1]
    furthest = skills_for(no_minus=True)[-len(beyond) - 1]
    return furthest if learner.belief(furthest).unaided < _GENTLE_AFTER else beyond[0]


def _ahead(learner: Learner, skills: list[str], learning: str, rng: Random, age: int) -> str:
    """Often the next skill, but not always, so that one hard skill holds back no other."""
    nearest = sorted(skills, key=lambda skill: abs(usual_chance(learner, skill, age=age) - AHEAD))
    ahead = [*nearest[:2], learning] if learning in skills else nearest[:2]
    # Or the minus numbers, which rank hardest, would crowd out the hundreds.
    further = (s for s in skills if s not in ahead and goes_further(learner, s, age=age))
    return rng.choice([*ahead, *further])


def _comfortable(learner: Learner, skills: list[str], rng: Random, age: int) -> str:
    """Older skills come up less, the easier they have become, unless they have further to go."""
    chances = {skill: usual_chance(learner, skill, age=age) for skill in skills}
    known = [skill for skill in skills if chances[skill] >= COMFORTABLE - 0.1]
    if len(known) < 2:
        known = sorted(skills, key=lambda skill: -chances[skill])[:2]
        return rng.choices(known, [3, 1])[0]
    doubts = (1 if goes_further(learner, s, age=age) else 1 - chances[s] for s in known)
    return rng.choices(known, [min(doubt, 1 - COMFORTABLE) for doubt in doubts])[0]
