"""What a tap leads to: the next state, and everything to record along with it."""

from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar, cast

from golf_learn.activities.player import Player

State = TypeVar("State")
Other = TypeVar("Other")
Source = Literal["game", "lesson", "practice", "review", "trick", "puzzles", "check-up", "paper"]


@dataclass(frozen=True)
class NewAnswer:
    child_id: str
    id: str
    source: Source
    source_id: str | None
    kind: str
    question: str
    skill: str
    tries: tuple[int, ...]
    supports: tuple[str, ...]
    rung: int
    solved: bool
    unaided: bool
    prompt: bool = False


@dataclass(frozen=True)
class Sticker:
    child_id: str
    reason: Literal["game", "lesson", "practice", "trick", "puzzles", "check-up"]


@dataclass(frozen=True)
class TrueAnswer:
    """What a question's answer should have been, had it not been made from a mistyped card."""

    child_id: str
    id: str
    value: int


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    players: tuple[Player, ...] = ()  # those whose profile changed
    answers: tuple[NewAnswer, ...] = ()
    stickers: tuple[Sticker, ...] = ()
    true_answers: tuple[TrueAnswer, ...] = ()

    def with_state(self, state: Other) -> "Outcome[Other]":
        return replace(cast("Outcome[Other]", self), state=state)
