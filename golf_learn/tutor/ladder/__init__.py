"""Asking one question, and the ladder of help behind it: a nudge, a picture, then small steps.

`begin` makes an attempt, `act` moves it on by one tap, and `board` says what to show.
"""

from golf_learn.tutor.ladder.attempt import Attempt, Help
from golf_learn.tutor.ladder.boards import Board, board
from golf_learn.tutor.ladder.climbing import act, begin, right_action

__all__ = ["Attempt", "Board", "Help", "act", "begin", "board", "right_action"]
