"""The free mat: the blocks and the line, with no question asked and nothing recorded."""

from dataclasses import dataclass
from functools import partial

from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.play.places import MatState, OnTheMat, Place
from golf_learn.play.visit import Visit
from golf_learn.tutor.ladder.moving import ANOTHER, UNDO
from golf_learn.tutor.mats.free import FreeBlocks, FreeLine
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.mats.telling import PLACES, digit
from golf_learn.tutor.messages import message

MOST_UNDONE = 40
_CLEAR = "clear"


@dataclass(frozen=True)
class FreePlay(Content):
    template = "mat"
    mat: Mat
    before: Mat | None
    another: str


def scene(visit: Visit, at: OnTheMat) -> Scene[Place]:
    def mat_of(state: MatState) -> FreeBlocks | FreeLine:
        if state.picture == "blocks":
            return FreeBlocks.of(state.numbers)
        return FreeLine.of(state.numbers, no_minus=visit.player.settings.no_minus)

    def to(state: MatState, tried: str) -> Place:
        earlier = at.earlier if state == at.now else (*at.earlier, at.now)[-MOST_UNDONE:]
        return visit.to(OnTheMat(state, earlier, at.now, tried))

    def moved(move: str) -> Place | None:
        if move not in mat.moves():
            return None
        after = mat.play(move).mat
        assert isinstance(after, FreeBlocks | FreeLine)
        return to(at.now if after == mat else MatState(at.now.picture, after.numbers), move)

    mat, before = mat_of(at.now), mat_of(at.was)
    other = _the_other_way(at.now, mat.value)
    taps: Taps[Place] = {
        ANOTHER: partial(to, other, ANOTHER),
        _CLEAR: partial(to, MatState(at.now.picture), _CLEAR),
    }
    if at.earlier:
        taps[UNDO] = partial(visit.to, OnTheMat(at.earlier[-1], at.earlier[:-1], at.now, UNDO))
    said, helps = message("mat.cleared") if at.tried == _CLEAR else mat.prompt(), True
    if at.tried in before.moves():
        _, said, helps, _ = before.play(at.tried)
    shows = FreePlay(mat, before if before.name == mat.name else None, other.picture)
    return Scene(shows, said, taps, other=moved, mood="happy" if helps else "kind")


def _the_other_way(state: MatState, value: int) -> MatState:
    """The number stays, so that a child sees it both ways. Blocks cannot show one below zero."""
    if state.picture == "blocks":
        return MatState("line", (value,))
    return MatState("blocks", tuple(digit(max(value, 0), place) for place in range(len(PLACES))))
