"""Blocks that follow the written sum, in which each column has its turn even if no block moves."""

from dataclasses import dataclass, fields, replace
from itertools import takewhile
from typing import Self

from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.blocks import SumBlocks
from golf_learn.tutor.mats.mat import Moved, Step
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.tutor.messages import Message, message


@dataclass(frozen=True, kw_only=True)
class ByColumns(SumBlocks):
    """A move writes at most one digit of the answer, so that each can be explained.

    It is mixed into a kind of blocks, which is what its `super()` reaches.
    """

    finished_columns: int = 0

    def opening(self) -> Self:
        return replace(super().opening(), finished_columns=0)

    @property
    def _writing(self) -> tuple[str, ...]:
        """The move for a column whose blocks are already as they will stay."""
        place = self.finished_columns
        due = place < len(str(self.value)) and self._settled(place)
        return (f"write:{place}",) if due else ()

    def moves(self) -> tuple[str, ...]:
        return (*super().moves(), *self._writing)  # type: ignore[safe-super]

    def play(self, move: str) -> Moved:
        if move in self._writing:
            return Moved(replace(self, finished_columns=self.finished_columns + 1), self.step().why)
        moved = super().play(move)  # type: ignore[safe-super]
        if moved.mat == self:
            return moved
        mat = moved.mat
        assert isinstance(mat, ByColumns)
        settled = len(list(takewhile(mat._settled, mat.places)))
        finished = min(self.finished_columns + 1, settled)
        return moved._replace(mat=replace(mat, finished_columns=finished))

    def prompt(self) -> Message:
        return message("hint.columns.begin")

    def step(self) -> Step:
        if not self._writing:
            return super().step()  # type: ignore[safe-super]
        name, count = PLACES[self.finished_columns], self.upper[self.finished_columns]
        why = message(f"hint.{name}.joined")
        return Step(why, message(f"hint.{name}.counted", count=count), self._writing)

    @property
    def _digits(self) -> tuple[int | None, ...]:
        every = enumerate(super()._digits)
        return tuple(one if place < self.finished_columns else None for place, one in every)


@dataclass(frozen=True, kw_only=True)
class AddingColumns(ByColumns, AddingBlocks):
    pass


@dataclass(frozen=True, kw_only=True)
class TakingColumns(ByColumns, TakingBlocks):
    pass


def by_columns(mat: AddingBlocks | TakingBlocks) -> AddingColumns | TakingColumns:
    kind = AddingColumns if isinstance(mat, AddingBlocks) else TakingColumns
    return kind(**{field.name: getattr(mat, field.name) for field in fields(mat)})
