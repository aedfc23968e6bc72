"""Of several sums that would suit a child, the one whose answer will tell most of their method."""

from collections.abc import Iterable, Sequence

from golf_learn.tutor.learner import Suspect
from golf_learn.tutor.mistakes import room_for
from golf_learn.tutor.questions import Question


def most_telling(
    found: Sequence[Question], suspects: Sequence[Suspect], asked: Iterable[Question]
) -> Question:
    """One that tests each suspect apart from the others, the likeliest first. Between equals, one
    with room for the most mistakes that had none in the sums `asked`, and then the first."""
    tested = {mistake for question in asked for mistake in room_for(question)}

    def worth(question: Question) -> tuple[float, ...]:
        tests = (_tests(question, suspect, suspects) for suspect in suspects)
        return (*tests, len(room_for(question).keys() - tested))

    return max(found, key=worth)


def _tests(question: Question, suspect: Suspect, suspects: Sequence[Suspect]) -> float:
    """0 if it cannot show. Otherwise 1, shared among the suspects that would give its answer."""
    room = room_for(question)
    if suspect.mistake not in room:
        return 0
    return 1 / sum(room[suspect.mistake][0] in room.get(one.mistake, ()) for one in suspects)
