"""Praise names what the child did, and only if they did it."""

from golf_learn.tutor.ladder.attempt import STEPS, Attempt
from golf_learn.tutor.ladder.following import current_step
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum

# Most worth naming first.
DEEDS = (
    "count_ones",
    "count_tens",
    "count_hundreds",
    "trade_tens",
    "trade_ones",
    "break_hundreds",
    "break_tens",
    "past_zero",
    "fill",
    "pips",
    "to_flag",
    "hop_back",
    "hop_on",
    "count",
    "frames",
    "take",
    "join",
    "roll",
    "pair",
)


def praise(attempt: Attempt) -> Message:
    return message("praise.yes", answer=attempt.question.answer, done=_what_was_done(attempt))


def _what_was_done(attempt: Attempt) -> Message:
    if attempt.copied:
        return message("praise.together")
    _, last = current_step(attempt)
    if attempt.rung == STEPS:
        return message("praise.steps" if last and attempt.step else "praise.kept_going")
    if deed := next((deed for deed in DEEDS if deed in attempt.deeds), None):
        return message(f"praise.did.{deed}")
    if attempt.help.together and attempt.step:
        return message("praise.together")
    if len(attempt.tries) > 1:
        return message("praise.tried_again")
    return message(f"praise.found.{_what_was_found(attempt.question)}")


def _what_was_found(question: Question) -> str:
    """What a right answer shows by itself. How it was reached in the head, we cannot know."""
    match question:
        case Compare():
            return "lower"
        case Missing(start, total):
            return "ten" if total == 10 and start > 0 else "gap"
        case Hand(hand):
            if any(group.kind == "pair" for group in hand.groups):
                return "pair"
            if any(group.value < 0 for group in hand.groups):
                return "minus_cards"
            return "cards" if sum(group.value > 0 for group in hand.groups) > 1 else "worth"
        case Sum(first):
            moves = [term for term in question.terms[1:] if term]
            if not moves:
                return "no_change"
            if first * question.answer < 0:
                return "past_zero"
            if first < 100 <= question.answer:
                return "hundred"
            if len(moves) > 1:
                return "several"
            if any(sign == "+" and number < 0 for sign, number in question.rest):
                return "negative"
            return "added" if moves[0] > 0 else "took_away"
