"""The kinds of question. Each is one module, behind the interface in `base.py`."""

from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.compare import Compare
from golf_learn.tutor.questions.hand import Hand
from golf_learn.tutor.questions.missing import Missing
from golf_learn.tutor.questions.sum import Sum, change, parse_sum

__all__ = [
    "KINDS", "Compare", "Hand", "Missing", "Question", "Sum", "change", "from_text", "parse_sum",
]  # fmt: skip

KINDS: dict[str, type[Question]] = {kind.kind: kind for kind in (Sum, Missing, Compare, Hand)}


def from_text(kind: str, text: str) -> Question:
    """Read a stored question. Raises ValueError if it is not one that this version knows."""
    if kind in KINDS and (question := KINDS[kind].read(text)):
        return question
    raise ValueError(f"{text[:40]!r} is not a question of the kind {kind[:20]!r}.")
