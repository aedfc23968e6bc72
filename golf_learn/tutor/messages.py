"""Something to be said, as a code and its values. The `words` part turns it into a sentence."""

from typing import NamedTuple


class Message(NamedTuple):
    code: str
    values: tuple[tuple[str, object], ...] = ()


def message(code: str, /, **values: object) -> Message:
    return Message(code, tuple(values.items()))
