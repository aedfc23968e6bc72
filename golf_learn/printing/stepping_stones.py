"""Which of a lesson's questions only lead up to its idea, as 54 − 4 leads up to 54 − 5."""

from collections.abc import Callable, Hashable, Iterable

from golf_learn.printing.grading import step_of
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.questions import Choose, Question, Sum


def stepping_stones(closing: Iterable[SheetItem]) -> Callable[[SheetItem], bool]:
    """A stone is of a kind that the lesson shows or checks, but takes none of the same steps."""
    steps: dict[Hashable, set[Hashable]] = {}
    for item in closing:
        steps.setdefault(_kind(item.question), set()).add(_step(item.question))

    def is_stone(item: SheetItem) -> bool:
        taken = steps.get(_kind(item.question))
        return taken is not None and _step(item.question) not in taken

    return is_stone


def _kind(question: Question) -> Hashable:
    return question.rule if isinstance(question, Choose) else question.kind


def _step(question: Question) -> Hashable:
    """Finer than `step_of`, since round numbers, small ones and doubles make a sum easier."""
    match question:
        case Choose(_, _, options):
            return min(option.answer for option in options) < 0
        case Sum() if len(question.addends) == 2:
            a, b = map(abs, question.addends)
            if min(question.first, question.answer) < 0:
                return step_of(question), question.answer == 0
            rounds = a % 10 == 0 or b % 10 == 0, question.answer % 10 == 0
            return step_of(question), rounds, min(a, b) >= 10, max(a, b) >= 10, a == b
    return None
