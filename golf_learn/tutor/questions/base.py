"""What the rest of the program may ask of a question."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from random import Random
from typing import ClassVar, Self

from golf_learn.game.scoring import HandScore
from golf_learn.tutor.equations import MINUS, Equation
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.slips.slip import Slip


class Question(ABC):
    """A kind is a frozen dataclass. It gives the abstract parts, and any others that it needs."""

    kind: ClassVar[str]  # stored with each answer, and its table in words/en/kinds.toml
    layout: ClassVar[str] = "equation"  # its template, in `questions/` for screen and for paper
    is_made: ClassVar[bool] = False  # the answer is made on its first mat, and not typed
    # After a wrong choice there may be only one left, so the picture comes at once, and the praise
    # always gives the reason.
    shows_why: ClassVar[bool] = False
    # It is the child's to think about, so it is never done together, and its praise is the reason.
    is_puzzle: ClassVar[bool] = False

    # What it is

    @classmethod
    @abstractmethod
    def read(cls, text: str) -> Self | None:
        """From the stored text. For any other: None, or a ValueError that says why."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The stored form. Saved games and exports hold it, so it must never change."""

    @property
    @abstractmethod
    def answer(self) -> int:
        """The one that Birdie's help leads to."""

    def accepts(self, answer: int) -> bool:
        return answer == self.answer

    @property
    @abstractmethod
    def skill(self) -> str:
        """What it shows, unless a narrower skill claims it. Callers want `skills.skill_of`."""

    @property
    def working(self) -> "Question | None":
        """The plain sum that settles it, if it is not one itself."""
        return None

    @property
    def harder_by(self) -> float:
        """Than its `working`, or else a middling question of its skill, on the ratings' scale."""
        return 0.0

    @property
    def addends(self) -> tuple[int, ...]:
        """The numbers that are added in it, which make it evidence for a number fact."""
        return ()

    @property
    def can_be_guessed(self) -> bool:
        return bool(self.choices)

    @property
    def identity(self) -> Hashable:
        """Equal for two questions that a child would take for the same."""
        return self

    # How it is shown

    @abstractmethod
    def opening(self) -> Message:
        """Birdie's way of asking it."""

    @property
    def episodes(self) -> tuple[Message, ...]:
        """What is told and acted out, a sentence at a time, before it is asked."""
        return ()

    @property
    def written(self) -> str:
        """In a few characters, for lists and signs."""
        return self.text.replace("-", MINUS)

    @property
    def equation(self) -> Equation | None:
        return None

    @property
    def hand(self) -> HandScore | None:
        """Cards to lay out, with their values under them for a child who needs that."""
        return None

    @property
    def hands(self) -> tuple[HandScore, ...]:
        """All that the child may have to score, so that their rules can be shown first."""
        return (self.hand,) if self.hand else ()

    @property
    def choices(self) -> tuple[int, ...]:
        """The answers to choose between. With none, the answer is typed or made."""
        return ()

    def shuffled(self, rng: Random) -> Self:
        """With its choices in another order, where their order means nothing."""
        return self

    def named(self, answer: int) -> int | str | Message:
        """An answer as the child sees it, which for a choice may not be a number."""
        return answer

    def answered(self, answer: int) -> Message:
        """With a right or wrong answer written in, for paper."""
        if self.equation and self.working:  # the answer may not be the equation's last number
            return message("sheets.gap", answer=answer, equation=self.equation.filled(answer))
        if self.equation:
            return message("sheets.equation", equation=self.equation.filled(answer))
        return message("sheets.answered", question=self.written, answer=answer)

    # How it is helped

    def slips(self) -> Iterable[Slip]:
        """The wrong answers that known mistakes give."""
        return ()

    def nudge(self, answer: int) -> Message | None:
        """What a wrong answer would do, where that says more than a mistake's name."""
        return None

    @property
    def part_answers(self) -> tuple[int, ...]:
        """What a nudge may ask for on the way, besides the first picture's small questions."""
        return tuple(group.value for group in self.hand.groups) if self.hand else ()

    def where_to_begin(self, method: Method) -> Message:
        """The nudge when no mistake fits."""
        return message(f"kinds.{self.kind}.look_again")

    @abstractmethod
    def mats(self, method: Method) -> tuple[Mat, ...]:
        """Its pictures, best first, no two of one name. Unless a sum `follows` from the first,
        that one must work the answer out."""

    def follows(self) -> Message | None:
        """Which sum the first picture has shown it to be, for the next to work."""
        return None

    def praise(self) -> Message:
        """What a right answer shows by itself. How it was reached in the head, we cannot know."""
        return message(f"kinds.{self.kind}.praise")

    def praise_for(self, answer: int) -> Message:
        """Why this answer, of those that it accepts, is right."""
        return self.praise()
