"""Two shorter ways along the number line: hop too far and come back, or count up the gap."""

from dataclasses import dataclass, replace

from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.mats.mat import Step
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import message

NEARLY_A_TEN = (8, 9)


@dataclass(frozen=True)
class Rounding(Line):
    """38 + 19 as on 20 and back 1."""

    def step(self) -> Step:
        tens, ones = divmod(abs(self.left), 10)
        if self.is_past:
            return replace(super().step(), why=message("hint.why.extra", count=abs(self.left)))
        if ones not in NEARLY_A_TEN:
            return super().step()
        step = self._in_hops_of(10 if self.left > 0 else -10, tens + 1)
        return (
            step if self.hops else replace(step, why=message("hint.why.over", size=10 * tens + 10))
        )


@dataclass(frozen=True)
class CountingUp(GapLine):
    """52 − 47 as the way from 47 up to 52."""

    @property
    def is_short(self) -> bool:
        """Past 20 the hops rest on a ten, so that the same way serves for a wider gap."""
        low, high = self.marks
        return super().is_short and (high <= 20 or low // 10 == (high - 1) // 10)

    def _reading(self) -> Step:
        step = super()._reading()
        so = message("hint.fact.so_minus", a=self.marks[-1], b=self.start, total=self.value)
        return replace(step, told=then(step.told, so))
