"""Ten-frames: counters are moved across to fill a ten, taken away, or added up to a total."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import (
    and_more,
    counted,
    fact,
    last_step,
    made,
    reading_frames,
    small_sum,
    through_ten,
)
from golf_learn.tutor.messages import Message, message

MOST_FRAMES = 4


def fits_frames(terms: Sequence[int]) -> bool:
    frames = sum(-(-term // 10) for term in terms)
    most = 20 if len(terms) == 2 else 10 * MOST_FRAMES
    return len(terms) > 1 and min(terms) > 0 and sum(terms) <= most and frames <= MOST_FRAMES


def _in_tens(count: int) -> tuple[int, ...]:
    return tuple(min(10, count - start) for start in range(0, count, 10))


@dataclass(frozen=True)
class Frames(Mat):
    """Each number starts in a frame of its own."""

    name = "frames"
    terms: tuple[int, ...]
    frames: tuple[tuple[int, ...], ...]  # each counter is the index of the term that it came from
    filling: int | None = None  # the frame whose empty places are being asked about

    @staticmethod
    def of(terms: Sequence[int]) -> "Frames":
        frames = ((index,) * count for index, term in enumerate(terms) for count in _in_tens(term))
        return Frames(tuple(terms), tuple(frames))

    @property
    def value(self) -> int:
        return sum(map(len, self.frames))

    @property
    def _open(self) -> list[int]:
        return [index for index, frame in enumerate(self.frames) if 0 < len(frame) < 10]

    def target(self, source: int) -> int | None:
        """Where a frame's counters go: to one that they would just fill, or else to the fullest."""
        counts = list(map(len, self.frames))
        others = [index for index, count in enumerate(counts) if index != source and count < 10]
        return max(
            others, key=lambda to: (counts[to] + counts[source] == 10, counts[to]), default=None
        )

    def moves(self) -> tuple[str, ...]:
        return tuple(f"move:{index}" for index, frame in enumerate(self.frames) if frame)

    def play(self, move: str) -> Moved:
        _, source = parts_of(move)
        target = self.target(source)
        if target is None:
            return Moved(self, message("hint.frames.no_room"), helps=False)
        frames = list(self.frames)
        frames[source], frames[target] = frames[source][:-1], (*frames[target], frames[source][-1])
        after = replace(self, frames=tuple(frames))
        if len(self.frames[source]) == 10:
            return Moved(after, message("hint.frames.was_full"), helps=False)
        if not self.frames[target]:
            return Moved(after, message("hint.frames.apart"), helps=False)
        if len(frames[target]) == 10:
            return Moved(after, message("hint.frames.full"), deed="fill")
        # With only two frames to join, the count takes in any full ones: 13, 14, 15.
        count = self.value - len(frames[source]) if len(self._open) == 2 else len(frames[target])
        return Moved(after, counted(count), deed="count")

    def prompt(self) -> Message:
        if len(self._open) < 2:
            return self.step().why
        loose = sum(len(self.frames[index]) for index in self._open)
        return message("hint.frames.can_you_fill" if loose > 10 else "hint.frames.into_one")

    def step(self) -> Step:
        if len(self._open) < 2:
            return reading_frames(self.value)
        source = min(reversed(self._open), key=self._reluctance)
        target = self.target(source)
        assert target is not None
        start, more = len(self.frames[target]), len(self.frames[source])
        moves = (f"move:{source}",) * min(more, 10 - start)
        if start + more > 10:
            return through_ten(start, more, moves, replace(self, filling=target))
        ask, why = and_more(start, more), "count_on"
        if len(self.frames) == 2:  # or the small question would be the whole one again
            ask = replace(small_sum(message("hint.frames.one_more", a=start), start, 1), makes=1)
        elif start + more == 10:
            why = "partners"
        elif len(self._open) == 2 and 10 in map(len, self.frames):
            why = "leave_tens"
        counts = self.value <= 10
        return Step(message(f"hint.why.{why}"), made(start, more), moves, (ask,), counts)

    def _reluctance(self, source: int) -> tuple[bool, bool, int]:
        """To move a frame's counters. Two that make ten go first, and 13 + 5 keeps its 13."""
        frame = self.frames[source]
        partners = (len(self.frames[other]) for other in self._open if other != source)
        return 10 - len(frame) not in partners, self.terms[frame[0]] > 10, len(frame)

    @property
    def parts(self) -> tuple[tuple[int, ...], ...]:
        """How many of each number's counters lie in each frame: 8 and 2, then 4."""
        return tuple(tuple(map(frame.count, dict.fromkeys(frame))) for frame in self.frames)


@dataclass(frozen=True)
class TakingFrames(Mat):
    """Counters go to a tray, from the loose ones or from the ten."""

    name = "frames"
    frames: tuple[int, ...]
    left: int  # to take
    taken: int = 0

    @classmethod
    def of(cls, start: int, taking: int) -> Self:
        return cls(_in_tens(start), taking)

    @property
    def value(self) -> int:
        return sum(self.frames) - self.left

    def moves(self) -> tuple[str, ...]:
        return tuple(f"take:{index}" for index, count in enumerate(self.frames) if count)

    def play(self, move: str) -> Moved:
        if not self.left:
            return Moved(self, message("hint.all_taken", count=self.taken), helps=False)
        frames = changed(self.frames, parts_of(move)[1], -1)
        after = replace(self, frames=frames, left=self.left - 1, taken=self.taken + 1)
        return Moved(after, message("hint.taken", count=after.taken), deed="take_counters")

    def prompt(self) -> Message:
        return message("hint.frames.take", start=sum(self.frames), size=self.left)

    def step(self) -> Step:
        start = sum(self.frames)
        if not self.left:
            told = fact(start + self.taken, -self.taken)
            return last_step(message("hint.frames.how_many_left"), start, told)
        source = max(index for index, count in enumerate(self.frames) if count)
        some = min(self.frames[source], self.left)
        moves = (f"take:{source}",) * some
        if some < self.left:
            told = message("hint.split", whole=self.left, first=some, rest=self.left - some)
            say = message("hint.frames.left_to_take", used=some, more=self.left)
            asks = (small_sum(say, self.left, -some),)
            return Step(message("hint.why.last_frame", count=some), told, moves, asks, counts=True)
        ask = small_sum(message("hint.frames.take_from", a=start, b=some), start, -some)
        why = message("hint.why.still_to_take" if self.taken else "hint.why.to_take", count=some)
        return Step(why, ask.told, moves, (ask,), counts=True)


@dataclass(frozen=True)
class SplittingFrames(TakingFrames):
    """One part goes to the tray, and the other stays in the frames. Nothing is taken away."""

    def play(self, move: str) -> Moved:
        if not self.left:
            return Moved(self, message("hint.parts.enough", part=self.taken), helps=False)
        return super().play(move)._replace(say=counted(self.taken + 1), deed="split")

    def prompt(self) -> Message:
        return message("hint.parts.move", whole=sum(self.frames), part=self.left)

    def step(self) -> Step:
        part = self.taken + self.left
        if not self.left:
            told = made(part, self.value)
            return last_step(message("hint.parts.other"), self.value, told)
        counters = [index for index, count in enumerate(self.frames) for _ in range(count)]
        moves = tuple(f"take:{index}" for index in counters[::-1][: self.left])
        why = message("hint.parts.one", part=part)
        return Step(why, message("hint.parts.stay"), moves, counts=True)


@dataclass(frozen=True)
class FillingFrames(Mat):
    """start + ? = total, with counters from a pot."""

    name = "frames"
    start: int
    total: int
    added: int = 0

    @property
    def wanted(self) -> int:
        return self.total - self.start - self.added

    @property
    def value(self) -> int:
        return self.added + self.wanted

    def moves(self) -> tuple[str, ...]:
        return ("add",)

    def play(self, move: str) -> Moved:
        if not self.wanted:
            return Moved(self, message("hint.frames.enough", total=self.total), helps=False)
        return Moved(replace(self, added=self.added + 1), counted(self.added + 1), deed="count")

    def prompt(self) -> Message:
        return message("hint.frames.fill_to", start=self.start, total=self.total)

    def step(self) -> Step:
        if not self.wanted:
            told = made(self.start, self.added)
            return last_step(message("hint.frames.how_many_added"), self.added, told)
        told = message("hint.frames.rings_are", count=self.wanted)
        ask = Ask(
            message("hint.frames.count_rings"), self.wanted, told, message("hint.frames.rings")
        )
        why = message("hint.why.rings", total=self.total)
        return Step(why, told, ("add",) * self.wanted, (ask,), counts=True)
