"""Golf Learn: children learn to add by scoring the card game Golf."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from golf_learn.api import check_answer, score_hand

__all__ = ["check_answer", "score_hand"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that starting the server does not wait for the whole tutor.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from golf_learn import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
