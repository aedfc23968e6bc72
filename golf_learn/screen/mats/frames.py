"""Ten-frames on screen: for a sum, for a gap, and under a hand of cards."""

from collections.abc import Iterator

from golf_learn.pictures.frames import DOTTED, MARKS, PLAIN, RING, Counters, in_frames, ten_frames
from golf_learn.screen.mats.handles import DrawnMat, Drop, Grip
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.frames import FillingFrames, Frames, TakingFrames
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.words import translate

InFrames = Frames | TakingFrames | FillingFrames | Cards
_IN_THE_POT = 5


def draw(mat: InFrames, before: Mat | None) -> DrawnMat:
    if isinstance(mat, Cards) and mat.by_spots:
        return DrawnMat(None)
    now = _counters(mat)
    was = _counters(before) if isinstance(before, InFrames) else now
    captions = (
        [" + ".join(map(str, parts)) for parts in mat.parts] if isinstance(mat, Frames) else []
    )
    counts = [str(len(frame) - frame.count(RING)) for frame in now.frames]
    name = translate("ask.picture.frames", counts=counts)
    return DrawnMat(ten_frames(now, was, captions=captions), name, tuple(_grips(mat)))


def _counters(mat: InFrames) -> Counters:
    match mat:
        case Frames(_, frames, filling):
            rings = (10 - len(frame) if n == filling else 0 for n, frame in enumerate(frames))
            return Counters(tuple(f + (RING,) * n for f, n in zip(frames, rings, strict=True)))
        case TakingFrames(counts, left, taken):
            tray = (PLAIN,) * taken + (RING,) * left
            return Counters(tuple((PLAIN,) * count for count in counts), tray)
        case FillingFrames(start, _, added):
            marks = [PLAIN] * start + [DOTTED] * added + [RING] * mat.wanted
            return Counters(in_frames(marks), (DOTTED,) * _IN_THE_POT)
    # Each card's counters have their own mark, so both parts of a split card stay in sight.
    added_in_turn = filter(None, (mat.added[index] for index in mat.order))
    marks = [turn % MARKS for turn, count in enumerate(added_in_turn) for _ in range(count)]
    return Counters(in_frames(marks, mat.value))


def _grips(mat: InFrames) -> Iterator[Grip]:
    for move in mat.moves():
        spot = f"frame-{(index := parts_of(move)[1])}"
        if isinstance(mat, Frames):
            target = mat.target(index)
            drops = () if target is None else (Drop(move, spot, f"frame-{target}"),)
            label = translate("ask.tap.move", number=index + 1, count=len(mat.frames[index]))
            yield Grip(spot, drops, move, label)
        elif isinstance(mat, TakingFrames):
            label = translate("ask.tap.take_counter", number=index + 1, count=mat.frames[index])
            yield Grip(spot, (Drop(move, spot, "tray"),), move, label, "down")
        elif isinstance(mat, FillingFrames):
            frames = range(-(-mat.total // 10))
            anywhere = tuple(Drop(move, "tray", f"frame-{frame}") for frame in frames)
            yield Grip("tray", anywhere, move, translate("ask.tap.add"), "up")
