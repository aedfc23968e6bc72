"""A game's scores as the players may see them. None stands for a sum not yet worked out."""

from dataclasses import dataclass
from typing import NamedTuple

from golf_learn.tutor.messages import Message


class HoleScore(NamedTuple):
    points: int | None
    total: int | None


@dataclass(frozen=True)
class ScoreRow:
    name: Message
    face: str
    cells: tuple[HoleScore, ...]  # one for each hole begun
    total: int  # as far as it has been worked out
    handicaps: tuple[int, ...] = ()  # what each hole's does to the score
    ball: str = "plain"


class Scores(NamedTuple):
    rows: tuple[ScoreRow, ...]  # one for each seat
    hole: int
    length: int
    store: int = 0
    pars: tuple[int, ...] = ()
    top_ups: tuple[int, ...] = ()  # for each hole begun
