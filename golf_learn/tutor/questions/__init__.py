"""The kinds of question. Each is one module, behind the interface in `base.py`."""

from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.card_puzzles import MakeHand, WinningCard
from golf_learn.tutor.questions.choose import Choose
from golf_learn.tutor.questions.compare import Compare
from golf_learn.tutor.questions.hand import Hand
from golf_learn.tutor.questions.making import Build, PutOnLine
from golf_learn.tutor.questions.missing import Missing
from golf_learn.tutor.questions.mistake import FindMistake
from golf_learn.tutor.questions.score_puzzles import CatchUp, MendCard
from golf_learn.tutor.questions.split import PlaceValue, Split
from golf_learn.tutor.questions.spots import Spots
from golf_learn.tutor.questions.story import Story
from golf_learn.tutor.questions.sum import Sum, change, parse_sum
from golf_learn.tutor.questions.true_or_false import TrueOrFalse
from golf_learn.tutor.questions.unknown import Unknown
from golf_learn.tutor.questions.which_sum import WhichSum

__all__ = [
    "KINDS", "Build", "CatchUp", "Choose", "Compare", "FindMistake", "Hand", "MakeHand", "MendCard",
    "Missing", "PlaceValue", "PutOnLine", "Question", "Split", "Spots", "Story", "Sum",
    "TrueOrFalse", "Unknown", "WhichSum", "WinningCard", "change", "from_text", "parse_sum",
]  # fmt: skip

_KINDS: tuple[type[Question], ...] = (
    Sum, Hand, Missing, Compare, Spots, Build, PutOnLine, Split, PlaceValue, Unknown, TrueOrFalse,
    Choose, FindMistake, Story, WhichSum, MakeHand, WinningCard, CatchUp, MendCard,
)  # fmt: skip
KINDS = {kind.kind: kind for kind in _KINDS}


def from_text(kind: str, text: str) -> Question:
    """Read a stored question. Raises ValueError if it is not one that this version knows."""
    if kind in KINDS and (question := KINDS[kind].read(text)):
        return question
    raise ValueError(f"{text[:40]!r} is not a question of the kind {kind[:20]!r}.")
