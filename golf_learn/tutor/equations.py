"""A line of arithmetic with one number to find, as a child sees it."""

from dataclasses import dataclass

MINUS = "−"


@dataclass(frozen=True)
class Equation:
    text: str  # such as "8 − 2 = ?" or "7 + ? = 10"
    answer: int

    def filled(self, answer: int) -> str:
        return self.text.replace("?", number(answer))


def number(value: int) -> str:
    return str(value).replace("-", MINUS)


def total_of(first: int, *others: int) -> Equation:
    """A term below zero is written as taken away."""
    rest = (f"{MINUS if term < 0 else '+'} {abs(term)}" for term in others)
    return Equation(" ".join([number(first), *rest, "= ?"]), first + sum(others))


def gap_between(start: int, total: int) -> Equation:
    return Equation(f"{number(start)} + ? = {number(total)}", total - start)
