"""Which sum does this story need: its two numbers added, or one taken from the other?"""

from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.mats.bar import Bar, BarToChoose
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.story import Amount, Story
from golf_learn.tutor.questions.sum import Sum

ADD, TAKE = 1, 2


@dataclass(frozen=True)
class WhichSum(Question):
    kind = layout = "which-sum"
    shows_why = True
    story: Story

    @classmethod
    def read(cls, text: str) -> Self:
        story = Story.read(text)
        if len(story.relation.terms) != 2:
            raise ValueError("Give a story of one step.")
        return cls(story)

    @property
    def text(self) -> str:
        return self.story.text

    @property
    def written(self) -> str:
        return self.story.written

    @property
    def _bar(self) -> Bar:
        bar = self.story.mats("line")[0]
        assert isinstance(bar, Bar)
        return bar

    @property
    def choices(self) -> tuple[int, ...]:
        return (ADD, TAKE) if self.story.answer % 2 else (TAKE, ADD)

    @property
    def answer(self) -> int:
        return ADD if sum(self._bar.numbers) == self.story.answer else TAKE

    def named(self, answer: int) -> str:
        low, high = sorted(self._bar.numbers)
        return Sum(high, (("+" if answer == ADD else "-", low),)).written

    @property
    def skill(self) -> str:
        return self.story.skill

    @property
    def working(self) -> Question:
        return self.story

    @property
    def amounts(self) -> tuple[Amount, ...]:
        return self.story.amounts

    @property
    def things(self) -> str:
        return self.story.things

    @property
    def episodes(self) -> tuple[Message, ...]:
        return self.story.episodes

    def opening(self) -> Message:
        return then(self.story.wondering(), message("ask.which_sum"))

    def answered(self, answer: int) -> Message:
        return message("sheets.fits", sum=self.named(answer), story=self.written)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        told = message("hint.rows.choice", choice=self.named(self.answer), why=self.praise())
        return (BarToChoose(self._bar.numbers, self._bar.roles, answer=self.answer, told=told),)

    def praise(self) -> Message:
        return message(f"kinds.which-sum.praise.{'add' if self.answer == ADD else 'take'}")
