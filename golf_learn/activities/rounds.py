"""A lesson or a round of practice under way. It is saved whole, so no file can change under it."""

from dataclasses import dataclass, replace
from typing import Literal

from golf_learn.activities import asking
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Scene
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question, from_text

# "practise" takes whatever support the child is due.
Do = Literal["tell", "watch", "together", "alone", "practise"]


@dataclass(frozen=True)
class RoundItem:
    do: Do
    kind: str = ""
    text: str = ""
    say: str = ""
    # A scorecard to show first: the child's holes so far, or their total and then Birdie's.
    holes: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()

    @staticmethod
    def of(do: Do, question: Question) -> "RoundItem":
        return RoundItem(do, question.kind, question.text)

    @property
    def question(self) -> Question:
        return from_text(self.kind, self.text)

    def begin(self, player: Player) -> Attempt:
        picture = {"together": True, "alone": False}.get(self.do)
        falling = bool(self.holes) and self.holes[-1] < 0
        return asking.begin(player, self.question, picture=picture, falling=falling)


@dataclass(frozen=True)
class Round:
    id: str
    items: tuple[RoundItem, ...]
    lesson: str | None = None
    title: str = ""
    at: int = 0
    beat: int = 0  # how far into the item: its scorecard, then each thing that Birdie does
    attempt: Attempt | None = None
    # The settings under which practice chose the sum that is waiting.
    focus: str | None = None
    no_minus: bool = False

    @property
    def item(self) -> RoundItem:
        return self.items[self.at]

    @property
    def finished(self) -> bool:
        return self.at >= len(self.items)

    def check(self) -> None:
        """Raises ValueError if it was damaged in storage. Any later error is the program's."""
        # A question is parsed from its stored text when it is first asked for.
        _ = [item.question for item in self.items[self.at :][:1] if item.kind or item.do != "tell"]
        _ = self.attempt and self.attempt.question

    def moved_on(self) -> "Round":
        return replace(self, at=self.at + 1, beat=0, attempt=None)


def ask(state: Round, player: Player, prompt: Message | None = None) -> Scene[Outcome[Round]]:
    name = f"{state.id}-{state.at}"
    label = asking.AnswerLabel(
        name, "lesson" if state.lesson else "practice", state.lesson or state.id
    )

    def follow(outcome: Outcome[Attempt | None]) -> Outcome[Round]:
        attempt = outcome.state
        return outcome.with_state(replace(state, attempt=attempt) if attempt else state.moved_on())

    return asking.ask(player, state.attempt or state.item.begin(player), label, prompt).then(follow)
