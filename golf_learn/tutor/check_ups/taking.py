"""What a child is asked next, and where the opening check-up says that they should start."""

from collections.abc import Mapping
from itertools import dropwhile

from golf_learn.tutor.check_ups.forms import CheckUp, CheckUpQuestion
from golf_learn.tutor.skills import SKILLS, skill_of

# What the child answered, by the question's number. None is "I don't know yet".
Given = Mapping[int, int | None]

_STOP_AFTER = 4  # misses in a row: both chances, at two things
_MOST_MISSES = 7  # in all


def is_right(asked: CheckUpQuestion, given: Given) -> bool:
    answer = given.get(asked.number)
    return answer is not None and asked.question.accepts(answer)


def next_question(check_up: CheckUp, given: Given, *, no_minus: bool) -> CheckUpQuestion | None:
    """None once it is over. The opening one ends soon after it has become too hard."""
    last = max(given, default=0)
    later = check_up.questions[last:]
    if not check_up.is_opening or not given:
        return next(iter(later), None)
    went = [is_right(asked, given) for asked in _answered(check_up, given)]
    is_too_hard = went[-_STOP_AFTER:].count(False) == _STOP_AFTER
    is_too_long = went.count(False) >= _MOST_MISSES
    for asked in later:
        is_shown = asked.second_chance and went[-1] and not asked.question.can_be_guessed
        if not is_shown and not (no_minus and SKILLS[skill_of(asked.question)].stretch):
            return None if is_too_hard or (is_too_long and not asked.second_chance) else asked
    return None


def first_lesson(opening: CheckUp, given: Given) -> str | None:
    """Where two questions out of three were missed, since one miss may be a slip.

    Stories are asked for the grown-up's sake. They come at every level, so they place nobody.
    """
    marked = [
        (asked, is_right(asked, given))
        for asked in _answered(opening, given)
        if not asked.question.episodes
    ]
    if not marked:
        return None
    for place, (asked, right) in enumerate(marked):
        if not right and not all(later for _, later in marked[place + 1 : place + 3]):
            return asked.lesson
    last, right = marked[-1]
    later = (one for one in opening.on_paper if one.number > last.number)
    onward = next((one.lesson for one in later if not one.question.episodes), opening.beyond)
    return onward if right else last.lesson


def skills_from(opening: CheckUp, lesson: str | None) -> list[str]:
    """In the course's order, from a lesson that `first_lesson` gave. Empty for any other."""
    places = [(asked.lesson, skill_of(asked.question)) for asked in opening.on_paper]
    if opening.beyond:  # which has the id of its skill
        places.append((opening.beyond, opening.beyond))
    onward = [skill for _, skill in dropwhile(lambda place: place[0] != lesson, places)]
    return [*onward[:1], *(skill for skill in onward[1:] if not SKILLS[skill].alongside)]


def _answered(check_up: CheckUp, given: Given) -> list[CheckUpQuestion]:
    return [asked for asked in check_up.questions if asked.number in given]
