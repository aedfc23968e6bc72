"""The teacher's own sum: bare, and then on one picture or two, worked by hand or step by step."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.activities.whiteboard.pictures import (
    STEP,
    Picture,
    Working,
    about_signs,
    differ,
    pictures_for,
    worked_so_far,
)
from golf_learn.activities.whiteboard.saying import discreet
from golf_learn.activities.whiteboard.state import (
    BACKWARD,
    FORWARD,
    REVEAL,
    SECOND,
    Deed,
    Demonstration,
)
from golf_learn.tutor.ladder import Attempt, Board, Help
from golf_learn.tutor.ladder.moving import MOST_MOVES, UNDO
from golf_learn.tutor.ladder.nudges import first_hint
from golf_learn.tutor.ladder.piles import lay_out
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question

_PREFIXES = ("", SECOND)


class PictureTile(NamedTuple):
    name: str
    icon: str
    chosen: bool


@dataclass(frozen=True)
class BareSum(Content):
    template = "whiteboard-sum"
    board: Board
    tiles: tuple[PictureTile, ...]


class Side(NamedTuple):
    name: str
    board: Board
    has_steps: bool
    is_next: bool  # it is the one that the clicker will move


@dataclass(frozen=True)
class PicturedSum(Content):
    template = "whiteboard-pictures"
    sides: tuple[Side, ...]


def put_up(question: Question, last: Demonstration | None, method: Method) -> Demonstration:
    """It stands bare at first. The last sum's pictures come next, as far as they suit it."""
    offered = pictures_for(question, method)
    before = last.pictures if last and last.kind == question.kind else ()
    kept = tuple(name for name in before if name in offered)
    return Demonstration(question.kind, question.text, kept or tuple(offered)[:1])


def answered(state: Demonstration, tried: int) -> Demonstration:
    return replace(state, tried=tried, revealed=state.question.accepts(tried))


def scene(state: Demonstration, method: Method) -> Scene[Demonstration]:
    unanswered = replace(state, tried=None)
    shown = _scene(unanswered, method)
    if state.tried is None:
        return shown
    if state.revealed:
        return replace(shown, say=then(message("whiteboard.sum.right"), shown.say))
    way = state.pictures[0] if state.pictures else ""
    hint = first_hint(state.question, state.tried, Help(method=method, way=way))
    said = then(message("whiteboard.sum.wrong", tried=state.tried), discreet(state.question, hint))
    return replace(shown, say=said, mood="kind").offering({BACKWARD: lambda: unanswered})


def _scene(state: Demonstration, method: Method) -> Scene[Demonstration]:
    offered = pictures_for(state.question, method)
    if state.choosing is None and state.pictures and offered.keys() >= set(state.pictures):
        shown = _pictured(state, offered)
    else:
        shown = _bare(state, offered)
    if state.revealed:
        return shown.offering({BACKWARD: partial(replace, state, revealed=False)})
    reveal = partial(replace, state, revealed=True)
    return replace(shown, taps={FORWARD: reveal, **shown.taps, REVEAL: reveal})


def _bare(state: Demonstration, offered: dict[str, Picture]) -> Scene[Demonstration]:
    question, side = state.question, state.choosing or 0
    names = _choices(state, offered, side)
    taps: Taps[Demonstration] = {
        f"picture:{name}": partial(_with_picture, state, side, name) for name in names
    }
    onward = state.pictures[side:] or names
    if onward and onward[0] in offered and not state.revealed:
        taps[FORWARD] = partial(_with_picture, state, side, onward[0])
    if side or state.deeds:
        taps[BACKWARD] = partial(replace, state, choosing=None)
    if side:
        said = message("whiteboard.sum.second")
    elif state.revealed:
        said = _answered(question)
    else:
        said = question.opening() if offered else message("whiteboard.sum.too-big")
    tiles = (PictureTile(n, offered[n].mat.name, n in state.pictures[side:]) for n in names)
    shows = BareSum(_board(state, said), tuple(tiles))
    return Scene(shows, said, taps, mood="cheering" if state.revealed else "happy")


def _choices(state: Demonstration, offered: dict[str, Picture], side: int) -> list[str]:
    """Those that differ from the other side's. The first side's list has both that are up."""
    others = state.pictures[:side] + state.pictures[side + 1 :]
    up = state.pictures[side:]
    return [name for name in offered if name in up or all(differ(name, one) for one in others)]


def _with_picture(state: Demonstration, side: int, name: str) -> Demonstration:
    """What has been done on the other side stays."""
    if name in state.pictures:
        return replace(state, choosing=None)
    pictures = (*state.pictures[:side], name, *state.pictures[side + 1 :])
    deeds = tuple(deed for deed in state.deeds if deed.side != side)
    return replace(state, pictures=pictures, choosing=None, deeds=deeds)


def _pictured(state: Demonstration, offered: dict[str, Picture]) -> Scene[Demonstration]:
    question, deeds = state.question, state.deeds
    workings = [
        worked_so_far(question, offered[name], [deed.move for deed in deeds if deed.side == side])
        for side, name in enumerate(state.pictures)
    ]
    latest = deeds[-1].side if deeds else 0
    unfinished = [side for side, one in enumerate(workings) if one.mat.step().moves]
    if state.revealed:
        unfinished.clear()
    turn = min(unfinished, key=lambda s: s != latest, default=None)
    said = _said(state, workings, latest)

    taps: Taps[Demonstration] = {
        BACKWARD: partial(replace, state, deeds=deeds[:-1], choosing=None if deeds else 0)
    }
    if turn is not None:
        taps[FORWARD] = partial(_doing, state, turn, STEP)
    if len(workings) == 1 and _choices(state, offered, 1):
        taps["side-by-side"] = partial(replace, state, choosing=1)
    sides: list[Side] = []
    by_hand: Taps[Demonstration] = {}
    for side, (mat, before, _) in enumerate(workings):
        prefix, moves = _PREFIXES[side], _moves(state, side, mat)
        taps[f"{prefix}choose"] = partial(replace, state, choosing=side)
        if len(workings) > 1:
            taps[f"{prefix}close"] = partial(_without, state, side)
            if side in unfinished:
                taps[prefix + STEP] = partial(_doing, state, side, STEP)
        by_hand |= {prefix + move: partial(_doing, state, side, move) for move in moves}
        if state.revealed:
            board = _board(state, said, mat.finished(), mat)
        else:
            board = replace(_board(state, said, mat, before if side == latest else mat), taps=moves)
        board = replace(board, halved=len(workings) > 1)
        is_next = side == turn and len(workings) > 1
        sides.append(Side(state.pictures[side], board, side in unfinished, is_next))
    return Scene(
        PicturedSum(tuple(sides)),
        said,
        taps,
        other=lambda action: by_hand[action]() if action in by_hand else None,
        mood="cheering" if state.revealed else "thinking",
    )


def _moves(state: Demonstration, side: int, mat: Mat) -> tuple[str, ...]:
    if state.revealed:
        return ()
    begun = any(deed.side == side for deed in state.deeds)
    return (*mat.moves(), *[UNDO] * begun)


def _doing(state: Demonstration, side: int, move: str) -> Demonstration:
    own = [place for place, deed in enumerate(state.deeds) if deed.side == side]
    if move == UNDO:
        return replace(state, deeds=state.deeds[: own[-1]] + state.deeds[own[-1] + 1 :])
    if len(own) >= MOST_MOVES:  # each tap replays them all, so the picture is laid out afresh
        return replace(state, deeds=tuple(deed for deed in state.deeds if deed.side != side))
    return replace(state, deeds=(*state.deeds, Deed(side, move)))


def _without(state: Demonstration, side: int) -> Demonstration:
    deeds = tuple(Deed(0, deed.move) for deed in state.deeds if deed.side != side)
    return replace(state, pictures=(state.pictures[1 - side],), deeds=deeds)


def _said(state: Demonstration, workings: list[Working], latest: int) -> Message:
    question, both = state.question, len(workings) > 1
    if state.revealed and both:
        return message("whiteboard.sum.both-make", answer=question.answer)
    if state.revealed:
        return _answered(question)
    if both and not state.deeds:
        return discreet(question, *about_signs(question), message("whiteboard.sum.two-ways"))
    return workings[latest].said


def _answered(question: Question) -> Message:
    if question.equation:
        return message("whiteboard.sum.answer", equation=question.equation.filled(question.answer))
    return message("whiteboard.sum.scores", answer=question.answer)


def _board(
    state: Demonstration, said: Message, mat: Mat | None = None, before: Mat | None = None
) -> Board:
    question = state.question
    attempt = Attempt(state.kind, state.text, Help(values=False), solved=state.revealed)
    return Board(
        say=said,
        mood="happy",
        question=question,
        entry="none",
        piles=lay_out(question.hand, attempt, mat) if question.hand else (),
        mode="front",
        on_wall=True,
        mat=mat,
        before=before,
        answer=question.answer if state.revealed else None,
    )
