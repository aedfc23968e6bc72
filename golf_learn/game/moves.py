"""Moves and their stored text form: "draw keep2 take keep0 draw discard turn3"."""

from typing import Literal, NamedTuple

from golf_learn.game.rules import SLOTS


class Move(NamedTuple):
    kind: Literal["draw", "take", "knock", "keep", "discard", "turn"]
    slot: int | None = None

    def __str__(self) -> str:
        return self.kind if self.slot is None else f"{self.kind}{self.slot}"


DRAW, TAKE, KNOCK, DISCARD = Move("draw"), Move("take"), Move("knock"), Move("discard")
KEEP = tuple(Move("keep", slot) for slot in SLOTS)
TURN = tuple(Move("turn", slot) for slot in SLOTS)
MOVES = {str(move): move for move in (DRAW, TAKE, KNOCK, DISCARD, *KEEP, *TURN)}


def parse_moves(text: str) -> tuple[Move, ...]:
    try:
        return tuple(MOVES[word] for word in text.split())
    except KeyError as error:
        raise ValueError(f"{error.args[0]!r} is not a move.") from None
