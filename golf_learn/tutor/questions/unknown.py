"""The unknown in any place: ? − 3 = 5, 8 = 5 + ?, or 4 + 3 = ? + 2."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.rows import Rows, Strip
from golf_learn.tutor.mats.telling import made
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.sides import Relation, side, strip_of, tidied, with_a_gap
from golf_learn.tutor.questions.sum import Sum
from golf_learn.tutor.slips.slip import Slip


@dataclass(frozen=True)
class Unknown(Question):
    kind = "unknown"
    source: str
    relation: Relation  # of the side with the gap, or of the sum if the gap stands alone
    other: Sum | None = None  # where the other side is a sum too

    @classmethod
    def read(cls, text: str, *, zeros: bool = True) -> Self:
        left, right, taken = with_a_gap(text)
        source, gapped, whole = tidied(text), *((left, right) if None in left else (right, left))
        if max(len(left), len(right)) != 2:
            raise ValueError("Each side has one or two numbers, like this: 4 + 3 = ? + 2.")
        total = sum(term or 0 for term in whole)
        if len(gapped) == 1:
            return cls(source, Relation.of(whole, None, taken=False, zeros=zeros))
        relation = Relation.of(gapped, total, taken=taken, zeros=zeros)
        if len(whole) == 1:
            return cls(source, relation)
        if relation.terms[1] < 0:
            raise ValueError("With a sum on both sides, the side with the ? must add.")
        return cls(source, relation, side(source.split("=")[None in left]))

    @property
    def text(self) -> str:
        return self.source

    @property
    def answer(self) -> int:
        return self.relation.answer

    @property
    def skill(self) -> str:
        return "missing-numbers"

    @property
    def working(self) -> Question:
        return self.relation.working

    @property
    def harder_by(self) -> float:
        return 0.8 if self.other else 0.5 * (self.relation.blank == 0)

    @property
    def equation(self) -> Equation:
        return Equation(self.written, self.answer)

    def opening(self) -> Message:
        before, _, after = self.written.partition("?")
        return message(f"ask.unknown.{'later' if before else 'first'}", before=before, after=after)

    def slips(self) -> Iterator[Slip]:
        if self.relation.blank < 2 and not self.other:
            wrong = self.relation.the_other_way
            yield Slip("wrong_operation", wrong, (message("kinds.unknown.try_it", tried=wrong),))

    def where_to_begin(self, method: Method) -> Message:
        return message("kinds.unknown.same") if self.other else super().where_to_begin(method)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        relation = self.relation
        if not self.other:
            adds = relation.terms[1] > 0
            return relation.mats(
                ("added", "added", "want") if adds else ("start", "taken", "left"), method
            )
        part, total = relation.terms[1 - relation.blank], self.other.answer
        short = Strip(relation.written.partition(" =")[0], (part,), mark=total)
        ask = message("hint.rows.level", part=part, total=total)
        return (Rows((strip_of(self.other), short), ask, self.answer, made(part, self.answer)),)

    def follows(self) -> Message | None:
        return None if self.other else self.relation.follows()
