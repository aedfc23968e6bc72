"""The number line. The child chooses each hop, and may go past the mark and come back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from golf_learn.tutor.equations import gap_between, total_of
from golf_learn.tutor.mats.hops import drags, hops_of, in_short, next_ten, strides, with_hop
from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step
from golf_learn.tutor.mats.telling import counted, fact, last_step, made, small_sum, then, to_copy
from golf_learn.tutor.messages import Message, message

MOST_SINGLE_HOPS = 10
_STRAY = 10  # how far the ball may go beyond the numbers of the sum


class Leg(NamedTuple):
    by: int
    about: Message | None = None  # what a card scores, or what happens in a story
    why: Message | None = None  # the same, as the reason for the first hop


class Ahead(NamedTuple):
    """A hop that a small question is about, and what it asks of it."""

    by: int
    asked: Literal["landing", "size"]


@dataclass(frozen=True)
class Line(Mat):
    """The ball starts on one number and hops each of the others in turn."""

    name = "line"
    start: int
    legs: tuple[Leg, ...]
    hops: tuple[int, ...] = ()
    leg: int = 0  # the one that is being hopped
    earlier: int = 0  # how many of the hops belong to legs before it
    ahead: Ahead | None = None

    @staticmethod
    def of(terms: Sequence[int]) -> "Line":
        return Line(terms[0], tuple(Leg(by) for by in terms[1:] if by))

    @property
    def marks(self) -> tuple[int, ...]:
        """The start, and where each leg ends."""
        return tuple(accumulate((leg.by for leg in self.legs), initial=self.start))

    @property
    def at(self) -> int:
        return self.start + sum(self.hops)

    @property
    def left(self) -> int:
        """Of this leg, with its sign."""
        return self.legs[self.leg].by - sum(self.hops[self.earlier :]) if self.legs else 0

    @property
    def value(self) -> int:
        return self.at + self.left + sum(leg.by for leg in self.legs[self.leg + 1 :])

    @property
    def is_short(self) -> bool:
        """Whether every number is on show, and hops of one are drawn and counted singly."""
        return max(self.marks) - min(self.marks) <= MOST_SINGLE_HOPS

    @property
    def drawn(self) -> tuple[int, ...]:
        return self.hops if self.is_short else strides(self.start, self.hops)

    def buttons(self) -> tuple[str, ...]:
        """From left to right. Both ways are offered, since which way to go is half of the sum."""
        if not self.legs:
            return ()
        longest = max(abs(leg.by) for leg in self.legs)
        # 8 may be hopped as 10 and back 2, and 90 as 100 and back 10.
        reach = longest + (2 if longest < 10 else _STRAY)
        sizes = [10**power for power in range(len(str(reach)))]
        passes_ten = any(
            min(ends) + next_ten(min(ends), 1) < max(ends) for ends in pairwise(self.marks)
        )

        def one_way(way: int) -> list[str]:
            if sizes[2:] and all(leg.by * way < 0 for leg in self.legs):
                return [f"hop:{way}", f"hop:{10 * way}"]  # there is no room for more
            ones, *tens = (f"hop:{way * size}" for size in sizes)
            return [ones, *([f"ten:{way}"] if passes_ten else []), *tens]

        return (*reversed(one_way(-1)), *one_way(1))

    def moves(self) -> tuple[str, ...]:
        return (*self.buttons(), *drags()) if self.legs else ()

    def play(self, move: str) -> Moved:
        hops = hops_of(move, self.at)
        by, low = sum(hops), min(self.marks)
        # A child who has not gone below zero is not taken there by a stray tap.
        lowest = low - _STRAY if low < 0 else max(low - _STRAY, 0)
        if not lowest <= self.at + by <= max(self.marks) + _STRAY:
            return Moved(self, self._astray(by), helps=False)
        after = self
        for hop in hops:
            after = after._hopped(hop)
        if after.leg == self.leg and abs(after.left) >= abs(self.left):
            return Moved(after, after._way_back(self, by), helps=False)
        return Moved(after, after._comment(self), deed=after._deed(self, move))

    def _hopped(self, hop: int) -> "Line":
        after = replace(self, hops=with_hop(self.hops, hop, keep=self.earlier))
        if after.left or self.leg + 1 == len(self.legs):
            return after
        return replace(after, leg=self.leg + 1, earlier=len(after.hops))

    def _astray(self, by: int) -> Message:
        if not self.left:
            return message("hint.line.was_there")
        if by * self.left > 0:
            return message("hint.line.too_long")
        if self.is_past:
            return message(f"hint.line.past_{_way(self.left)}", count=abs(self.left))
        return message(f"hint.line.way_{_way(self.left)}")

    def _way_back(self, before: "Line", by: int) -> Message:
        """After a hop that was made, and did not help."""
        if self.is_past:
            return message(f"hint.line.past_{_way(self.left)}", count=abs(self.left))
        if not before.left:
            return message(f"hint.line.left_it_{_way(self.left)}", count=abs(self.left))
        if before.is_past:
            return message("hint.why.still_to_hop", count=abs(self.left))
        return before._astray(by)

    @property
    def is_past(self) -> bool:
        return self.left * self.legs[self.leg].by < 0

    def _comment(self, before: "Line") -> Message:
        if self.leg > before.leg:
            return self._setting_off("hint.line.next")
        if self.is_past:
            return message(f"hint.line.past_{_way(self.left)}", count=abs(self.left))
        if self.at == 0 and self.left:
            return message("hint.line.zero")
        own = self.hops[self.earlier :]
        if self.is_short and not self.earlier and {abs(hop) for hop in own} == {1}:
            return message("hint.line.made", count=len(own))
        if not self.left:
            return message("hint.line.there")
        return (
            counted(self.at)
            if own[-1:] in ((1,), (-1,))
            else message("hint.line.now_on", at=self.at)
        )

    def _deed(self, before: "Line", move: str) -> str:
        if self.at * self.start < 0:
            return "past_zero"
        if before.is_past and not self.left and max(map(abs, self.hops)) >= 10:
            return "adjust"
        if move.startswith("ten") and self.at and self.left:
            return "next_ten"
        return f"hop_{_way(before.legs[before.leg].by)}"

    def prompt(self) -> Message:
        return self._setting_off("hint.line.start") if self.legs else self.step().why

    def _setting_off(self, code: str) -> Message:
        by, about, _ = self.legs[self.leg]
        said = message(f"{code}_{_way(by)}", start=self.at, size=abs(by))
        return then(about, said) if about else said

    def step(self) -> Step:
        if not self.left:
            return self._reading()
        way = 1 if self.left > 0 else -1
        to_ten = next_ten(self.at, way)
        if self._rests(to_ten):
            return self._with_reason(self._to_ten(to_ten))
        # Hops that would fly over zero stop short of it.
        far = abs(self.at if self.at * (self.at + self.left) < 0 else self.left)
        sizes = (10**n for n in reversed(range(len(str(far)))))
        size = next(size for size in sizes if f"hop:{way * size}" in self.buttons())
        return self._with_reason(self._in_hops_of(way * size, far // size))

    def _rests(self, to_ten: int) -> bool:
        """Whether to stop on the next ten: at zero always, and at others once the tens are done."""
        offered = f"ten:{1 if to_ten > 0 else -1}" in self.buttons()
        on_the_way = offered and abs(to_ten) < abs(self.left) and not self.is_past
        return on_the_way and (self.at + to_ten == 0 or abs(self.left) < 10)

    def _to_ten(self, by: int) -> Step:
        way, size, ten, far = _way(by), abs(by), self.at + by, abs(self.left)
        told = message(f"hint.line.part_{way}", size=size, whole=far, rest=far - size)
        how_far = message("hint.line.ask_size", at=self.at, end=ten)
        left = message("hint.line.left", size=far, done=size)
        written = gap_between(*sorted((self.at, ten)))
        shows = replace(self, ahead=Ahead(by, "size"))
        asks = (
            Ask(how_far, size, self._lands(by), written, shows=shows),
            small_sum(left, far, -size, shows),
        )
        why = message(
            f"hint.why.ten_{way}" if ten else "hint.why.zero", at=self.at, size=size, ten=ten
        )
        return Step(why, told, (f"ten:{1 if by > 0 else -1}",), asks, counts=True)

    def _in_hops_of(self, hop: int, count: int) -> Step:
        by, makes = hop * count, count
        if len(self.legs) == 1 and by == self.left and set(self.hops) <= {hop}:
            makes = 1 if count <= 3 else -(-count // 2)  # or it would be the whole question again
        say = message(f"hint.line.ask_{_way(by)}", at=self.at, size=abs(hop * makes))
        ask = small_sum(
            say, self.at, hop * makes, replace(self, ahead=Ahead(hop * makes, "landing"))
        )
        ask = replace(ask, told=self._lands(hop * makes), makes=makes)
        return Step(
            self._why_hop(hop), self._lands(by), (f"hop:{hop}",) * count, (ask,), counts=True
        )

    def _why_hop(self, hop: int) -> Message:
        if self.is_past:
            return message(f"hint.line.past_{_way(hop)}", count=abs(self.left))
        if abs(hop) > 1:
            return message("hint.why.big_hops", size=abs(hop))
        if self.at == 0 and self.hops:
            return message(f"hint.why.from_zero_{_way(hop)}")
        if self.hops[self.earlier :]:
            return message("hint.why.still_to_hop", count=abs(self.left))
        return message(f"hint.line.way_{_way(hop)}")

    def _with_reason(self, step: Step) -> Step:
        why = self.legs[self.leg].why
        return step if why is None or self.hops[self.earlier :] else replace(step, why=why)

    def _lands(self, by: int) -> Message:
        code = f"hint.line.lands_{_way(by)}"
        return message(code, at=self.at, size=abs(by), total=self.at + by)

    def _reading(self) -> Step:
        if not self.legs:
            told = message("hint.line.stays", at=self.at)
            return last_step(message("hint.line.no_hops"), self.at, told)
        told = fact(self.start, self.legs[0].by)
        if self.legs[1:]:  # the marks on the way may lie too close to be named
            told = message("hint.line.landed", at=self.at)
        return last_step(message("hint.line.where"), self.at, told)


@dataclass(frozen=True)
class GapLine(Line):
    """The ball hops to a flag, and the hops add up to the answer."""

    @staticmethod
    def between(start: int, total: int) -> "GapLine":
        return GapLine(start, (Leg(total - start),) if total != start else ())

    @property
    def value(self) -> int:
        return sum(self.hops) + self.left

    def prompt(self) -> Message:
        said = message("hint.line.to_flag", start=self.start, total=self.marks[-1])
        return said if self.legs else self.step().why

    def _astray(self, by: int) -> Message:
        return message("hint.line.way_flag") if by < 0 < self.left else super()._astray(by)

    def _deed(self, before: Line, move: str) -> str:
        return "to_flag"

    def step(self) -> Step:
        if not self.left:
            return self._reading()
        to_ten = next_ten(self.at, 1)
        if not self.is_short and self.at % 10 and to_ten < self.left:
            return self._measured(message("hint.why.next_ten"), "ten:1", to_ten, 1)
        way = 1 if self.left > 0 else -1
        size = 1 if self.is_short else 10 ** (len(str(abs(self.left))) - 1)
        if way < 0:
            why = self._why_hop(way)
        else:
            why = message("hint.why.big_hops" if size > 1 else "hint.why.flag_near", size=size)
        return self._measured(why, f"hop:{way * size}", way * size, abs(self.left) // size)

    def _measured(self, why: Message, move: str, hop: int, count: int) -> Step:
        by, end = hop * count, self.at + hop * count
        told = message(f"hint.line.reaches_{_way(by)}", at=self.at, size=abs(by), end=end)
        say = message("hint.line.ask_size", at=self.at, end=end)
        shows = replace(self, ahead=Ahead(by, "size"))
        ask = Ask(say, abs(by), told, gap_between(*sorted((self.at, end))), shows=shows)
        whole = (self.at, end) == self.marks  # which is better hopped, and then counted
        return Step(why, told, (move,) * count, () if whole else (ask,), counts=True)

    def _reading(self) -> Step:
        gap = sum(self.hops)
        told = made(self.start, gap)
        if not self.legs:
            return last_step(message("hint.line.already"), 0, told)
        if self.is_short and set(self.hops) == {1}:
            return last_step(message("hint.line.how_many"), gap, told)
        step = last_step(message("hint.line.add_hops"), gap, told, (to_copy(gap, told),))
        parts = in_short(self.drawn)
        written = total_of(*parts) if 2 <= len(parts) <= 4 else None
        return replace(step, asks=(replace(step.asks[0], written=written),))


def _way(by: int) -> str:
    return "on" if by > 0 else "back"
