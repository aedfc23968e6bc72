"""A lesson, practice or puzzles under way. It is saved whole, so no file can change under it."""

from dataclasses import dataclass, replace
from typing import Literal

from golf_learn.activities import asking
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Scene
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.lessons.shape import Doing
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question, from_text
from golf_learn.tutor.ways import worked

# A lesson's own steps come first. "practise" takes whatever support the child is due, and "type" is
# the warm-up before number facts.
Do = Doing | Literal["practise", "type"]
_PICTURED = {"together": True, "look": True, "alone": False, "check": False}
_PATTERN = 2  # how many sums of a run stay in sight


@dataclass(frozen=True)
class RoundItem:
    do: Do
    kind: str = ""
    text: str = ""
    say: str = ""
    # A scorecard to show first: the child's holes so far, or their total and then Birdie's.
    holes: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    tip: str = ""  # the lesson's own words, before the question
    lead: str = ""  # or the name of Birdie's, in `learn.lead`
    way: str = ""
    follows: bool = False  # it is the next in a run that shows a pattern
    sums: tuple[str, ...] = ()  # shown, and not asked
    lesson: str | None = None  # the one that it is borrowed from

    @staticmethod
    def of(do: Do, question: Question) -> "RoundItem":
        return RoundItem(do, question.kind, question.text)

    @property
    def question(self) -> Question:
        return from_text(self.kind, self.text)

    @property
    def is_counted(self) -> bool:
        """Whether it has a ball in the row that shows how far the child has got."""
        return self.do not in ("tell", "type")

    def begin(self, player: Player, *, taught: bool = False) -> Attempt:
        question, falling = self.question, bool(self.holes) and self.holes[-1] < 0
        attempt = asking.begin(player, question, falling=falling, taught=taught)
        given = attempt.help
        if worked(question, self.way):
            given = replace(given, way=self.way)
        elif taught:  # another lesson's way would only distract from this one
            given = replace(given, way="")
        # A sum beyond the child's reach is shared whatever the step says, unless it is a check.
        if self.do in _PICTURED and (self.do == "check" or not given.together):
            still = self.do == "look" and not question.is_made
            given = replace(given, together=False, picture=_PICTURED[self.do], still=still)
        return replace(attempt, help=given)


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
    missed: tuple[int, ...] = ()  # the places of the items that were not right first time
    go: int = 0  # how many times the lesson was begun before
    unit: str | None = None  # in place of a lesson: the one that the child says they know
    covers: tuple[str, ...] = ()  # and that unit's lessons
    length: int = 8  # of a round of practice, in questions
    waiting: tuple[RoundItem, ...] = ()  # the facts and reviews that it has still to bring in
    fluent: bool = False  # most of the child's facts come at once, so fewer are asked

    @property
    def item(self) -> RoundItem:
        return self.items[self.at]

    @property
    def finished(self) -> bool:
        return self.at >= len(self.items)

    def check(self) -> None:
        """Raises ValueError if it was damaged in storage. Any later error is the program's."""
        # A question is parsed from its stored text when it is first asked for.
        _ = [item.question for item in self.items[self.at :][:1] if item.kind or item.is_counted]
        _ = self.attempt and self.attempt.question
        _ = [int(item.text) for item in self.items if item.do == "type"]
        _ = [item.question for item in self.waiting]

    @property
    def done(self) -> int:
        return sum(item.is_counted for item in self.items[: self.at])

    def answer_id(self, at: int) -> str:
        return f"{self.id}-{at}"

    def begun(self, player: Player) -> Attempt:
        return self.attempt or self.item.begin(player, taught=bool(self.lesson))

    def moved_on(self) -> "Round":
        missed = (*self.missed, self.at) if self.attempt and self.attempt.rung else self.missed
        return replace(self, at=self.at + 1, beat=0, attempt=None, missed=missed)


def ask(state: Round, player: Player, prompt: Message | None = None) -> Scene[Outcome[Round]]:
    def follow(outcome: Outcome[Attempt | None]) -> Outcome[Round]:
        attempt = outcome.state
        return outcome.with_state(replace(state, attempt=attempt) if attempt else state.moved_on())

    scene = asking.ask(player, state.begun(player), _label(state), prompt, pattern=_pattern(state))
    return scene.then(follow)


def _label(state: Round) -> asking.AnswerLabel:
    name = state.answer_id(state.at)
    if state.item.lesson:
        return asking.AnswerLabel(name, "review", state.item.lesson)
    if state.item.question.is_puzzle:
        return asking.AnswerLabel(name, "puzzles", state.id)
    return asking.AnswerLabel(
        name, "lesson" if state.lesson else "practice", state.lesson or state.id
    )


def _pattern(state: Round) -> tuple[str, ...]:
    first = state.at
    while first > state.at - _PATTERN and state.items[first].follows:
        first -= 1
    earlier = (item.question.equation for item in state.items[first : state.at])
    return tuple(equation.filled(equation.answer) for equation in earlier if equation)
