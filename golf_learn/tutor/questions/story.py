"""Stories about the animals on the course. The shape decides the sum, and no key word does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Self

from golf_learn.tutor.equations import MINUS, Equation
from golf_learn.tutor.mats.bar import Role
from golf_learn.tutor.mats.line import Leg, Line
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.sides import Relation, with_a_gap
from golf_learn.tutor.slips.slip import Slip

SHAPES = ("change", "parts", "more", "fewer")
THINGS = ("balls", "cupcakes", "kites", "flowers", "stars")
MOST = 99
_CAST = ("fox", "owl", "frog", "cat", "pig", "lion", "dog")  # short names keep a story short

# Of the first number, the second and the total: by shape, and by whether the second is added.
_ROLES: dict[tuple[str, bool], tuple[Role, Role, Role]] = {
    ("change", True): ("had", "came", "ends_with"),
    ("change", False): ("had_all", "went", "kept"),
    ("parts", True): ("share", "share", "together"),
    ("more", True): ("least", "apart", "most"),
    ("fewer", False): ("most", "apart", "least"),
}


@dataclass(frozen=True)
class Amount:
    """One of a story's numbers, as it is acted out."""

    owners: tuple[str, ...]
    count: int | None  # None for the one to find
    event: str = ""  # "came", "went", "more" or "fewer"


@dataclass(frozen=True)
class Story(Question):
    kind = layout = "story"
    shape: str
    relation: Relation
    things: str

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"\s*(\w+)\s*:([^,]+)(?:,\s*(\w+)\s*)?", text.lower())
        if not found or found[1] not in SHAPES:
            raise ValueError(
                f"Start with one of {', '.join(SHAPES)}, like this: change: 5 + ? = 8."
            )
        terms, total, taken = with_a_gap(found[2])
        two_steps = len(terms) == 3 and found[1] == "change" and total == [None]
        if len(total) != 1 or not (len(terms) == 2 or two_steps):
            raise ValueError(
                "Give two numbers and their total. A change may have three, with ? as the total."
            )
        relation = Relation.of(terms, total[0], taken=taken)
        if (found[1], relation.terms[1] > 0) not in _ROLES:
            raise ValueError(
                f"A story of {found[1]} is written with {'-' if found[1] == 'fewer' else '+'}."
            )
        if not all(1 <= number <= MOST for number in (*relation.numbers, sum(relation.terms[:2]))):
            raise ValueError(f"Keep a story's numbers from 1 to {MOST}.")
        if found[3] and found[3] not in THINGS:
            raise ValueError(f"A story is about one of: {', '.join(THINGS)}.")
        return cls(found[1], relation, found[3] or THINGS[sum(relation.numbers) % len(THINGS)])

    @property
    def text(self) -> str:
        return f"{self.shape}: {self.relation.written.replace(MINUS, '-')}, {self.things}"

    @property
    def written(self) -> str:
        return self.relation.written

    @property
    def answer(self) -> int:
        return self.relation.answer

    @property
    def skill(self) -> str:
        return "stories"

    @property
    def working(self) -> Question:
        return self.relation.working

    @property
    def harder_by(self) -> float:
        return 0.3 + 0.5 * (self.relation.blank == 0) + 0.4 * (self.shape in ("more", "fewer"))

    @property
    def equation(self) -> Equation:
        return Equation(self.written, self.answer)

    @property
    def _cast(self) -> tuple[str, str]:
        first, second, *_ = self.relation.numbers
        who = (first + 2 * second) % len(_CAST)
        return _CAST[who], _CAST[(who + 1 + first % 3) % len(_CAST)]

    @property
    def amounts(self) -> tuple[Amount, ...]:
        """In the order that they are told."""
        (who, other), relation = self._cast, self.relation
        counts = [
            None if place == relation.blank else n for place, n in enumerate(relation.numbers)
        ]
        if self.shape == "change":
            events = ("", *("came" if by > 0 else "went" for by in relation.terms[1:]), "")
            return tuple(Amount((who,), *pair) for pair in zip(counts, events, strict=True))
        if self.shape == "parts":
            first, second, total = map(Amount, ((who,), (other,), (who, other)), counts)
            told = (first, second, total) if total.count is None else (total, first, second)
        else:
            told = (
                Amount((who,), counts[0]),
                Amount((other,), counts[2]),
                Amount((other,), counts[1], self.shape),
            )
        return tuple(sorted(told, key=lambda amount: amount.count is None))

    @property
    def episodes(self) -> tuple[Message, ...]:
        """One for each of the `amounts`, but the last if that is the one to find."""
        amounts = self.amounts
        told = amounts[:-1] if amounts[-1].count is None else amounts
        return tuple(self._sentence(place, amount) for place, amount in enumerate(told))

    def _sentence(self, place: int, amount: Amount) -> Message:
        known = "" if amount.count else "_some"
        if amount.event in ("came", "went"):
            code = f"{self.things}.{amount.event}{known}"
        elif amount.event:
            code = f"that_is_{amount.event}" if self.relation.blank == 0 else f"has_{amount.event}"
        elif place:
            code = "now" if self.shape == "change" else "has"
        else:
            code = f"{self.things}.{'have' if amount.owners[1:] else 'has'}{known}"
        return self._said(code, amount)

    def _said(self, code: str, amount: Amount) -> Message:
        names = (amount.owners[0], *self._cast)
        owner, who, other = (message(f"names.{name}") for name in names)
        return message(f"story.{code}", count=amount.count, owner=owner, who=who, other=other)

    def wondering(self) -> Message:
        """The question that it ends with."""
        (wanted,) = (amount for amount in self.amounts if amount.count is None)
        if wanted.event in ("came", "went"):
            return self._said(f"{self.things}.ask_{wanted.event}", wanted)
        if self.shape == "change":
            return self._said("ask.now" if self.relation.blank else "ask.at_first", wanted)
        return self._said(
            f"ask.{wanted.event or ('together' if wanted.owners[1:] else 'has')}", wanted
        )

    def opening(self) -> Message:
        return reduce(then, (*self.episodes, self.wondering()))

    def slips(self) -> Iterator[Slip]:
        if len(self.relation.terms) == 2:
            wrong = self.relation.the_other_way
            yield Slip("wrong_operation", wrong, (message("kinds.story.try_it", tried=wrong),))

    def where_to_begin(self, method: Method) -> Message:
        return (
            super().where_to_begin(method) if self.follows() else message("kinds.story.two_steps")
        )

    def mats(self, method: Method) -> tuple[Mat, ...]:
        start, *changes = self.relation.terms
        if changes[1:]:
            told = self.episodes[1:]
            return (Line(start, tuple(map(Leg, changes, told, told))),)
        return self.relation.mats(_ROLES[self.shape, self.relation.terms[1] > 0], method)

    def follows(self) -> Message | None:
        return self.relation.follows()
