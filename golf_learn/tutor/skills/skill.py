"""Everything that the program knows of one skill."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from golf_learn.tutor.questions import Question

# The ways of setting a question on paper, in the order in which a sheet sets them out.
Form = Literal["frames", "line", "blocks", "columns", "row", "hands", "scorecard", "mistake"]


class Claim(NamedTuple):
    """Takes some of the questions that their kinds count towards broader skills."""

    among: tuple[str, ...]
    fits: Callable[[Question], bool]
    harder_by: Callable[[Question], float]


@dataclass(frozen=True, kw_only=True)
class Skill:
    """Its words are a table in words/en/skills.toml, and its lessons name it."""

    id: str
    common_core: tuple[str, ...]
    england: str
    age: int = 5  # by which those schools have begun it
    prerequisites: tuple[str, ...] = ()
    stretch: bool = False  # schools reach it years later, so it blocks nothing
    # It uses the other skills' sums in another way, at every level. So the tutor never moves a
    # child on to it: it comes up in lessons and their reviews, or as a grown-up's focus.
    alongside: bool = False
    # Of a middling question, in our judgement. A child rated 1.7 above it gets 85% right.
    difficulty: float
    claim: Claim | None = None

    # Each sort of question is drawn from as often as any other, so a small one, such as the
    # doubles, is not lost among a large one. Questions of other skills in it are dropped.
    sorts: Callable[[], list[Iterable[Question]]] = list
    # With bigger numbers, for a child who has the rest. Lessons and worksheets keep to `sorts`.
    further: Callable[[], list[Iterable[Question]]] | None = None
    hand_sizes: tuple[int, ...] = ()  # of the hands of cards that are sorts too
    # How well a card of this value suits it, for lucky deals. Without, it comes up by itself.
    likes_card: Callable[[int], float] | None = None

    forms: tuple[Form, ...] = ("row",)  # used on paper unless others are chosen, best first
    other_forms: tuple[Form, ...] = ()  # that suit it too
    frames: int = 2  # ten-frames that its sums may need on paper
    long_sums: bool = False  # only two fit across a page
    wordy: bool = False  # only one does
