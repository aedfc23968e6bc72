"""Golf Learn: children learn to add by scoring the card game Golf."""

from golf_learn.api import check_answer, score_hand

__all__ = ["check_answer", "score_hand"]
