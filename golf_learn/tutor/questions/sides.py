"""Reading the sums inside other questions, within the limits of what the pictures can show."""

import re
from dataclasses import dataclass
from itertools import accumulate

from golf_learn.tutor.equations import number, total_of
from golf_learn.tutor.mats.bar import Bar, Role
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.rows import Strip
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.missing import Missing
from golf_learn.tutor.questions.sum import Sum, parse_sum

LOWEST, HIGHEST = -99, 999
_BLANK = 987_654  # stands in for the ? while a side is read


def in_range(*numbers: int) -> None:
    if not all(LOWEST <= one <= HIGHEST for one in numbers):
        raise ValueError(f"Keep numbers and totals from {LOWEST} to {HIGHEST}.")


def side(text: str, *, most: int = 3, fewest: int = 1) -> Sum:
    """A sum, or one number alone."""
    found = parse_sum(text, fewest=fewest)
    if len(found.addends) > most:
        raise ValueError(f"A sum here has at most {most} numbers, not {len(found.addends)}.")
    if any(sign == "-" and size < 0 for sign, size in found.rest):
        raise ValueError("Golf Learn does not teach taking away a negative number.")
    in_range(*map(abs, found.addends), *accumulate(found.addends))
    return found


def strip_of(one: Sum) -> Strip:
    """Laid out and totalled. A number alone has nothing to work out."""
    if not one.rest:
        return Strip(one.written, one.addends)
    why = message("hint.rows.work_out", sum=one.written)
    return Strip(
        one.written, one.addends, why, message("hint.rows.is", made=one.answer), asked=True
    )


def hardest(*sums: Sum) -> Sum:
    return max(
        sums, key=lambda one: (min(accumulate(one.addends)) < 0, bool(one.rest), max(one.addends))
    )


def with_a_gap(text: str) -> tuple[list[int | None], list[int | None], bool]:
    """The terms on each side of an equation with one ?, and whether that is taken away."""
    if text.count("?") != 1 or text.count("=") != 1:
        raise ValueError("Write it with one = and one ?, like this: ? - 3 = 5.")
    sides = [parse_sum(half.replace("?", f" {_BLANK} "), fewest=1) for half in text.split("=")]
    if any(one.first < 0 or one.is_signed for one in sides):
        raise ValueError("Use no negative numbers here.")
    left, right = ([None if abs(n) == _BLANK else n for n in one.addends] for one in sides)
    in_range(*(abs(n) for n in (*left, *right) if n))
    return left, right, any(-_BLANK in one.addends for one in sides)


def tidied(text: str) -> str:
    return " ".join(re.findall(r"\d+|\S", text))


@dataclass(frozen=True)
class Relation:
    """Terms and their total, one of which is to be found: ? − 3 = 5."""

    terms: tuple[int, ...]
    blank: int  # its place among the `numbers`

    @staticmethod
    def of(
        terms: list[int | None], total: int | None, *, taken: bool, zeros: bool = False
    ) -> "Relation":
        known = sum(term for term in terms if term)
        found = tuple((total or 0) - known if term is None else term for term in terms)
        relation = Relation(found, [*terms, total].index(None))
        change = found[relation.blank] if total is not None else 1
        wrong_way = change != 0 and (change < 0) != taken
        if min(accumulate(found)) < 0 or wrong_way or (0 in found and not zeros):
            raise ValueError("No number above zero fits the gap, or a term is zero.")
        in_range(*accumulate(found))
        return relation

    @property
    def numbers(self) -> tuple[int, ...]:
        return (*map(abs, self.terms), sum(self.terms))

    @property
    def answer(self) -> int:
        return self.numbers[self.blank]

    @property
    def written(self) -> str:
        parts = total_of(*self.terms).filled(sum(self.terms)).split()
        parts[2 * self.blank] = "?"
        return " ".join(parts)

    @property
    def working(self) -> Sum | Missing:
        first, change, *_, total = self.numbers
        if self.blank == len(self.terms):
            return Sum(first, tuple(("+" if by > 0 else "-", abs(by)) for by in self.terms[1:]))
        if self.terms[1] > 0:
            return Missing(change if self.blank == 0 else first, total)
        return Sum(total, (("+", change),)) if self.blank == 0 else Missing(total, first)

    @property
    def the_other_way(self) -> int:
        """What comes of adding the two numbers where they should be compared, or the reverse."""
        a, b, *_ = (one for place, one in enumerate(self.numbers) if place != self.blank)
        return abs(a - b) if a + b == self.answer else a + b

    def mats(self, roles: tuple[Role, Role, Role], method: Method) -> tuple[Mat, ...]:
        """The bar, and then the pictures of the sum that follows from it."""
        working = tuple(mat for mat in self.working.mats(method) if mat.works_it_out)
        if not self.follows():
            return working
        a, b = (place for place in range(3) if place != self.blank)
        return (Bar((self.numbers[a], self.numbers[b]), (roles[a], roles[b])), *working)

    def follows(self) -> Message | None:
        working: Question = self.working
        if len(self.terms) > 2 or 0 in self.numbers:
            return None
        if isinstance(working, Missing):
            return message(
                "hint.follows.gap", part=number(working.start), whole=number(working.total)
            )
        code = "add" if working.addends[1] > 0 else "take"
        return message(f"hint.follows.{code}", sum=working.written)
