"""Seeing how many spots a card has from a group that is known at a glance, and the rest."""

from dataclasses import dataclass, replace

from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step
from golf_learn.tutor.mats.telling import last_step, made
from golf_learn.tutor.messages import Message, message

# The group that stands out first in each card's pattern.
FIRST_SEEN = {2: 1, 3: 1, 4: 2, 5: 3, 6: 4, 7: 6, 8: 6, 9: 6, 10: 5}


@dataclass(frozen=True)
class SpotGroups(Mat):
    name = "spots"
    count: int
    ringed: int = 0

    @property
    def value(self) -> int:
        return self.count

    def moves(self) -> tuple[str, ...]:
        return () if self.ringed else ("ring",)

    def play(self, move: str) -> Moved:
        group = FIRST_SEEN[self.count]
        said = message("hint.spots.group", count=group)
        return Moved(replace(self, ringed=group), said, deed="group")

    def prompt(self) -> Message:
        return message("hint.spots.find")

    def step(self) -> Step:
        group = FIRST_SEEN[self.count]
        if not self.ringed:
            told = message("hint.spots.see", group=group, rest=self.count - group)
            return Step(message("hint.spots.why"), told, ("ring",))
        told = made(group, self.count - group)
        step = last_step(message("hint.frames.altogether"), self.count, told)
        outside = message("hint.spots.rest", count=self.count - group)
        rest = Ask(
            message("hint.spots.ask_rest"), self.count - group, outside, message("hint.spots.label")
        )
        return replace(step, asks=(rest, *step.asks))
