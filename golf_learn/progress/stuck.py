"""Who could do with a grown-up right now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from golf_learn.progress.counts import how, question_of, tries_of
from golf_learn.records import browsers, history
from golf_learn.records.database import Connection
from golf_learn.records.history import StoredAnswer
from golf_learn.tutor.ladder.attempt import PICTURE
from golf_learn.tutor.questions import Question

RIGHT_NOW = timedelta(minutes=10)  # after this the child has most likely left
STALLED = timedelta(minutes=1)
MISSES_IN_A_ROW = 3


@dataclass(frozen=True)
class Stuck:
    child_id: str
    question: Question
    wrong: tuple[int, ...]
    at: datetime
    finished: bool  # this sum is done, but it was one of several misses in a row


def stuck_now(db: Connection, child_ids: Iterable[str], now: datetime) -> list[Stuck]:
    """Of those who are still at a device. Whoever has waited longest comes first."""
    since = now - RIGHT_NOW
    here = browsers.children_seen_since(db, since) | browsers.children_seated_since(db, since)
    found = (_stuck(id, history.answered(db, id, since), now) for id in child_ids if id in here)
    return sorted(filter(None, found), key=lambda stuck: stuck.at)


def _stuck(child_id: str, answers: Sequence[StoredAnswer], now: datetime) -> Stuck | None:
    on_screen = [answer for answer in answers if not answer.on_paper]
    if not on_screen or on_screen[-1].had_one_try:  # a check-up is meant to be done alone
        return None
    last = on_screen[-1]
    # One wrong answer a moment ago is ordinary: Birdie's nudge usually sorts it out.
    halted = not last.solved and (last.rung >= PICTURE or now - last.at >= STALLED)
    run = [how(answer) for answer in on_screen[-MISSES_IN_A_ROW:]].count("missed")
    question = question_of(last.kind, last.question)
    if question is None or not (halted or run == MISSES_IN_A_ROW):
        return None
    wrong = tuple(tried for tried in tries_of(last) if not question.accepts(tried))
    return Stuck(child_id, question, wrong, last.at, last.solved)
