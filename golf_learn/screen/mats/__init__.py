"""Each kind of mat as it is drawn: its picture, what can be picked up on it, and its buttons."""

from golf_learn.screen.mats import blocks, frames, lessons, line, others
from golf_learn.screen.mats.handles import DrawnMat
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.blocks import SumBlocks
from golf_learn.tutor.mats.card_blocks import CardBlocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.doubles import TwoRows
from golf_learn.tutor.mats.flags import Flags
from golf_learn.tutor.mats.frames import FillingFrames, Frames, TakingFrames
from golf_learn.tutor.mats.free import FreeBlocks, FreeLine
from golf_learn.tutor.mats.line import Line
from golf_learn.tutor.mats.making import Building, Placing
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.mats.picking import Picking
from golf_learn.tutor.mats.renaming import Renaming
from golf_learn.tutor.mats.rows import Rows
from golf_learn.tutor.mats.scorecard import Checking
from golf_learn.tutor.mats.spots import SpotGroups
from golf_learn.words.regrouping import cache_by_word

__all__ = ["DrawnMat", "draw_mat"]


@cache_by_word(maxsize=256)
def draw_mat(
    mat: Mat,
    before: Mat | None,
    *,
    tells: bool,
    withholds: bool = False,
    surface: line.Surface = "desk",
) -> DrawnMat:
    """Pieces move from where they were `before`. Unless it `tells`, the answer is not written.

    If it `withholds` the answer, that is not even left where a child could read it off.
    """
    match mat:
        case SumBlocks() | FreeBlocks() | Building() | Renaming() | CardBlocks():
            return blocks.draw(mat, before)
        case Frames() | TakingFrames() | FillingFrames() | Cards():
            return frames.draw(mat, before)
        case Line() | FreeLine():
            return line.draw(mat, before, tells=tells, withholds=withholds, surface=surface)
        case Flags():
            return others.flags(mat, before)
        case SignCounters():
            return others.counters(mat, before)
        case Bar():
            return others.bar(mat, before, tells=tells)
        case TwoRows():
            return lessons.doubles(mat)
        case Rows():
            return lessons.strips(mat, before)
        case SpotGroups():
            return lessons.spots(mat)
        case Placing():
            return lessons.placing(mat, before)
        case Picking() | Checking():
            return DrawnMat(None)  # the puzzle's own template draws it
    raise TypeError(f"Nothing draws a {type(mat).__name__}.")
