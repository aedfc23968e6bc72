"""What to work on next, and the three sentences that sum a child up."""

from collections.abc import Iterator, Sequence

from golf_learn.activities.player import Player
from golf_learn.progress.counts import SkillCount, Standing, Tally
from golf_learn.progress.habits import RECENT, Habit
from golf_learn.records.history import StoredAnswer
from golf_learn.records.sittings import latest
from golf_learn.tutor.check_ups import OPENING, forms_of, skills_from
from golf_learn.tutor.learner import next_skill, seems_known
from golf_learn.tutor.skills import SKILLS, skills_for
from golf_learn.words import translate

_WEAK: tuple[Standing, ...] = ("hard", "habit", "growing", "pictures")


def weak_skills(
    player: Player, counts: Sequence[SkillCount], answers: Sequence[StoredAnswer]
) -> tuple[str, ...]:
    """Most in need first, and earlier skills before those built on them.

    A skill that has not come up for a long while is left out: its count is old news.
    """
    current = {answer.skill for answer in latest(answers, RECENT)}
    current &= set(skills_for(no_minus=player.settings.no_minus))
    weak = [count for count in counts if _is_weak(count) and count.skill in current]
    weak.sort(key=lambda count: (SKILLS[count.skill].stretch, count.standing != "hard"))
    return tuple(count.skill for count in weak)


def _is_weak(count: SkillCount) -> bool:
    """A game can deal a sum or two from years ahead, and missing those calls for nothing."""
    return count.standing in _WEAK or (count.standing == "hard-so-far" and not count.comes_later)


def skill_to_do(
    player: Player, counts: Sequence[SkillCount], weak: Sequence[str], habits: Sequence[Habit]
) -> str:
    settings = player.settings
    allowed = skills_for(no_minus=settings.no_minus)
    pressing = [*(habit.skill for habit in habits if habit.skill in allowed), *weak]
    if pressing:
        return pressing[0]
    # Start where the opening check-up did, or else where the tutor would, so that a ten-year-old
    # is not sent to count pips.
    start = next_skill(player.profile.learner, age=settings.age, no_minus=settings.no_minus)
    secure = {count.skill for count in counts if count.standing == "secure"}
    onward = (*_from_their_place(player, counts), *allowed[allowed.index(start) :])
    return next((skill for skill in onward if skill not in secure), start)


def _from_their_place(player: Player, counts: Sequence[SkillCount]) -> Iterator[str]:
    """The tutor seldom asks what seems known, so waiting for five such sums would take for ever."""
    settings, profile = player.settings, player.profile
    all_right = {count.skill for count in counts if count.standing == "right-so-far"}
    for skill in skills_from(forms_of(OPENING)[0], profile.first_lesson):
        is_behind = skill in all_right and seems_known(profile.learner, skill, age=settings.age)
        if not (is_behind or (settings.no_minus and SKILLS[skill].stretch)):
            yield skill


def going_well(name: str, counts: Sequence[SkillCount], done: Tally) -> str:
    """The furthest that the child has got, in a skill where no mistake keeps coming back."""
    clear = [count for count in reversed(counts) if not count.has_habit]
    clear.sort(key=lambda count: SKILLS[count.skill].alongside)  # listed last, but not furthest
    for standing in ("secure", "growing", "pictures"):
        found = [count for count in clear if count.standing == standing]
        if found:
            code = "secure" if standing == "secure" else "learning"
            said = _about(f"progress.well.{code}.{found[0].right_with}", name, found[0])
            if standing == "secure" and len(found) > 1:
                return f"{said} {translate('progress.well.more', count=len(found) - 1)}"
            return said
    if not done.total:
        return translate("progress.well.nothing", name=name)
    right = done.unaided + done.picture
    code = "progress.well.begun" if right else "progress.well.tried"
    known = any(count.known for count in counts)
    return translate(code if known else f"{code}-too-few", name=name, count=right or done.total)


def finding_hard(
    name: str, counts: Sequence[SkillCount], weak: Sequence[str], habits: Sequence[Habit]
) -> str:
    if habits:
        title = translate(f"mistakes.{habits[0].id}.title")
        return translate(
            "progress.hard.habit", name=name, title=title, count=len(habits[0].examples)
        )
    by_skill = {count.skill: count for count in counts}
    for standing, code in (("hard", "missed"), ("hard-so-far", "so-far")):
        if hard := [by_skill[skill] for skill in weak if by_skill[skill].standing == standing]:
            return _about(f"progress.hard.{code}", name, hard[0])
    known = any(count.known for count in counts)
    return translate("progress.hard.nothing" if known else "progress.hard.too-few")


def do_next(name: str, skill: str, habits: Sequence[Habit], done: Tally) -> str:
    if not done.total:
        return translate("progress.next.play", name=name)
    code = "habit" if habits and habits[0].skill == skill else "skill"
    return translate(f"progress.next.{code}", name=name, can=translate(f"skills.{skill}.can"))


def _about(code: str, name: str, count: SkillCount) -> str:
    return count.sentence(code, name=name, can=translate(f"skills.{count.skill}.can"))
