"""Each kind of mat as it is drawn: its picture, what can be picked up on it, and its buttons."""

from functools import lru_cache

from golf_learn.screen.mats import blocks, frames, line, others
from golf_learn.screen.mats.handles import DrawnMat
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.blocks import SumBlocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.flags import Flags
from golf_learn.tutor.mats.frames import FillingFrames, Frames, TakingFrames
from golf_learn.tutor.mats.free import FreeBlocks, FreeLine
from golf_learn.tutor.mats.line import Line
from golf_learn.tutor.mats.mat import Mat

__all__ = ["DrawnMat", "draw_mat"]


@lru_cache(maxsize=256)
def draw_mat(mat: Mat, before: Mat | None, *, tells: bool) -> DrawnMat:
    """Pieces move from where they were `before`. Unless it `tells`, the answer is not written."""
    match mat:
        case SumBlocks() | FreeBlocks():
            return blocks.draw(mat, before)
        case Frames() | TakingFrames() | FillingFrames() | Cards():
            return frames.draw(mat, before)
        case Line() | FreeLine():
            return line.draw(mat, before, tells=tells)
        case Flags():
            return others.flags(mat, before)
        case SignCounters():
            return others.counters(mat, before)
        case Bar():
            return others.bar(mat, before, tells=tells)
    raise TypeError(f"Nothing draws a {type(mat).__name__}.")
