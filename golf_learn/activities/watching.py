"""Birdie works a sum while the child watches: the ladder's own small steps, each one told."""

from dataclasses import dataclass, replace

from golf_learn.activities.scene import Content
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder import Attempt, Board
from golf_learn.tutor.ladder.attempt import STEPS
from golf_learn.tutor.ladder.boards import Entry
from golf_learn.tutor.ladder.following import current_step
from golf_learn.tutor.messages import Message, message


@dataclass(frozen=True)
class WorkedSum(Content):
    template = "watch"
    board: Board


def worked_example(attempt: Attempt, opening: Message) -> list[Board]:
    """One board to set out the sum, and one after each step. The last has the answer."""
    now = replace(attempt, rung=STEPS, help=replace(attempt.help, values=True, together=False))
    boards = [_hands_off(now, opening)]
    while not now.solved:
        step, _ = current_step(now)
        after = ladder.act(now, ladder.right_action(now))
        assert after is not None
        now = after
        if step and step.told:
            boards.append(_hands_off(now, step.told))
        elif now.solved:
            boards.append(
                _hands_off(now, message("learn.watch.answer", answer=now.question.answer))
            )
    return boards


def _hands_off(attempt: Attempt, said: Message) -> Board:
    board = ladder.board(attempt)
    entry: Entry = "choice" if attempt.question.choices else "way"  # neither has an answer box
    return replace(
        board, say=said, entry=entry, small=None, taps=(), glowing="", shown=None, can_help=False
    )
