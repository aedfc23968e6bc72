"""Praise names what the child did, and only if they did it."""

from golf_learn.tutor.ladder.attempt import STEPS, Attempt
from golf_learn.tutor.ladder.following import current_ask
from golf_learn.tutor.ladder.topics import topical_praise
from golf_learn.tutor.messages import Message, message

# Most worth naming first.
DEEDS = (
    "count_ones",
    "count_tens",
    "count_hundreds",
    "trade_tens",
    "trade_ones",
    "break_hundreds",
    "break_tens",
    "adjust",
    "past_zero",
    "zero_pairs",
    "double",
    "fill",
    "next_ten",
    "pips",
    "to_flag",
    "hop_back",
    "hop_on",
    "count",
    "frames",
    "take",
    "take_counters",
    "join",
    "build",
    "split",
    "group",
    "marks",
    "rows",
    "bar",
    "roll",
    "pair",
)


def praise(attempt: Attempt) -> Message:
    question = attempt.question
    if question.is_puzzle and attempt.copied:
        return message("praise.right", why=message("praise.together"))
    if question.shows_why or question.is_puzzle:
        return message("praise.right", why=question.praise_for(attempt.tries[-1]))
    done = topical_praise(question, attempt.help) or _what_was_done(attempt)
    return message("praise.yes", answer=question.answer, done=done)


def _what_was_done(attempt: Attempt) -> Message:
    if attempt.copied:
        return message("praise.together")
    _, last = current_ask(attempt)
    if attempt.rung == STEPS:
        return message("praise.steps" if last and attempt.moves else "praise.kept_going")
    if deed := next((deed for deed in DEEDS if deed in attempt.deeds), None):
        return message(f"praise.did.{deed}")
    if attempt.help.together and attempt.moves:
        return message("praise.together")
    if len(attempt.tries) > 1:
        return message("praise.tried_again")
    return attempt.question.praise()
