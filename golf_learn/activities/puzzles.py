"""A round of puzzles. Each is dealt once the one before it has been answered."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from golf_learn.activities.asking import SumToDo
from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.presenting import present
from golf_learn.activities.rounds import Round, RoundItem
from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.activities.watching import WorkedSum
from golf_learn.game.rules import FAMILY
from golf_learn.tutor.messages import message
from golf_learn.tutor.puzzles import DEALERS, puzzle_for

T = TypeVar("T")
LENGTH = 5


@dataclass(frozen=True)
class PuzzlesDone(Content):
    template = "puzzles-done"


def start(round_id: str, player: Player, rng: Random) -> Round:
    return _with_next_puzzle(Round(round_id, (), length=LENGTH), player, rng)


def carry_on(state: Round, new_id: str, player: Player, rng: Random) -> Round:
    """If a grown-up has since set No minus, the waiting puzzle is dealt again."""
    if state.no_minus or not player.settings.no_minus:
        return state
    # Answers are filed under the id, and the old puzzle may already have a try on record.
    return _with_next_puzzle(replace(state, id=new_id, attempt=None), player, rng)


def scene(state: Round, player: Player, rng: Random) -> Scene[Outcome[Round]]:
    progress = Progress(state.done, state.length)
    if state.finished:
        said = message("puzzles.done", count=state.length)
        return Scene(PuzzlesDone(), said, mood="cheering", rewarded=(player.id,), progress=progress)

    def follow(outcome: Outcome[Round]) -> Outcome[Round]:
        after, now = outcome.state, next(iter(outcome.players), player)
        if not after.finished:
            return outcome
        if after.done >= after.length:
            return replace(outcome, stickers=(Sticker(player.id, "puzzles"),))
        return outcome.with_state(_with_next_puzzle(after, now, rng))

    shown = played_by(player.face, present(state, player))
    return replace(shown.then(follow), progress=progress)


def played_by(face: str, shown: Scene[T]) -> Scene[T]:
    """With that face beside the hand or the scores that Birdie calls "yours"."""
    shows = shown.shows
    if isinstance(shows, SumToDo | WorkedSum) and shows.board.question.is_puzzle:
        return replace(shown, shows=replace(shows, board=replace(shows.board, owners=(face,))))
    return shown


def _with_next_puzzle(state: Round, player: Player, rng: Random) -> Round:
    """Every kind comes once before any comes again, and none comes twice running."""
    done, settings = state.items[: state.at], player.settings
    had = [item.kind for item in done]
    kinds = [kind for kind in DEALERS if kind not in had] or had[:-1]
    puzzle = puzzle_for(
        player.profile.learner,
        rng,
        FAMILY,
        age=settings.age,
        no_minus=settings.no_minus or player.is_newcomer,
        kinds=[rng.choice(kinds)],
    )
    items = (*done, RoundItem.of("practise", puzzle))
    return replace(state, items=items, no_minus=settings.no_minus)
