"""Something to be said, as a code and its values. The `words` part turns it into a sentence."""

from typing import NamedTuple


class Line(NamedTuple):
    code: str
    values: tuple[tuple[str, object], ...] = ()


def line(code: str, /, **values: object) -> Line:
    return Line(code, tuple(values.items()))
