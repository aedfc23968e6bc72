"""What Birdie says about an attempt as it stands, and with what face."""

from typing import Literal

from golf_learn.tutor.ladder.attempt import Attempt
from golf_learn.tutor.ladder.climbing import is_shown
from golf_learn.tutor.ladder.following import current_ask, is_choosing, is_guided, mat_of, next_step
from golf_learn.tutor.ladder.moving import AFRESH, ANOTHER, SWITCHED, UNDO
from golf_learn.tutor.ladder.nudges import after_way, first_hint
from golf_learn.tutor.mats.mat import Moved
from golf_learn.tutor.mats.telling import last_sentence, then
from golf_learn.tutor.messages import Message, message

Mood = Literal["happy", "thinking", "cheering", "wow", "kind"]
_COUNTS = ("hint.count", "hint.taken")
_WONDERS = ("trade_ones", "trade_tens", "break_tens", "break_hundreds", "past_zero", "fill")


def sentence(attempt: Attempt, prompt: Message | None) -> Message:
    said = _sentence(attempt, prompt)
    return then(message("hint.not_yet"), said) if attempt.heard == "not-yet" else said


def mood(attempt: Attempt) -> Mood:
    move = _last_move(attempt)
    if attempt.missed or attempt.nudge or attempt.unread or attempt.heard:
        return "kind"
    if move and not move.helps:
        return "kind"
    if move and move.deed in _WONDERS:
        return "wow"
    return "thinking" if attempt.rung else "happy"


def _sentence(attempt: Attempt, prompt: Message | None) -> Message:
    question, (ask, _) = attempt.question, current_ask(attempt)
    if ask and is_shown(attempt, ask):
        return then(ask.told, _how_to_enter(attempt, ask.answer))
    if attempt.unread:
        return message("ask.unreadable")
    if attempt.heard == "part":
        return message("hint.part")
    if attempt.nudge == "offer":
        return message("hint.offer")
    if attempt.nudge == "ask-way":
        return message("ask.way")
    if attempt.nudge in ("right-way", "wrong-way"):
        return after_way(
            question, attempt.tries[-1], attempt.help, knew=attempt.nudge == "right-way"
        )
    if attempt.nudge:
        return first_hint(question, attempt.tries[-1] if attempt.tries else None, attempt.help)
    if is_guided(attempt):
        return _over_the_picture(attempt, prompt)
    move = _last_move(attempt)
    return move.say if move else prompt or question.opening()


def _how_to_enter(attempt: Attempt, answer: int) -> Message:
    if attempt.question.is_made and current_ask(attempt)[1]:
        return message("hint.making.tick")
    if is_choosing(attempt):
        return message("hint.tap_it", answer=attempt.question.named(answer))
    return message("hint.type_it", answer=answer)


def _over_the_picture(attempt: Attempt, prompt: Message | None) -> Message:
    (ask, _), step = current_ask(attempt), next_step(attempt)
    onward = ask.say if ask else step.why
    if move := _last_move(attempt):
        # Done together, each new step is explained, but not each tap of a count.
        guided = attempt.help.together and move.helps and attempt.tried not in step.moves
        if move.helps and not step.moves:
            return then(move.say, onward)
        if guided and move.say.code in _COUNTS:  # the last of a count must be heard too
            return then(move.say, last_sentence(onward))
        return onward if guided else move.say
    if attempt.tried == UNDO:
        return message("hint.undone")
    # A story that has been on the bar is now worked as a sum, so Birdie says which.
    follows = attempt.question.follows() if attempt.tried in (ANOTHER, SWITCHED) else None
    if follows and mat_of(attempt).works_it_out:
        return then(follows, ask.say) if ask else follows
    if attempt.tried in (ANOTHER, AFRESH):
        return then(message(f"hint.{attempt.tried}"), last_sentence(mat_of(attempt).prompt()))
    if attempt.help.together and not (attempt.moves or attempt.step):
        # The prompt says whose sum it is, so it is the step that is cut short to make room.
        return then(prompt or message("ask.together"), last_sentence(onward))
    if ask or attempt.pointed or attempt.moves:
        return onward
    mat = mat_of(attempt)
    if attempt.rung:
        return mat.prompt()
    # Nothing glows at first, so a child who cannot read has to be told how to begin.
    opening = prompt or attempt.question.opening()
    if attempt.question.is_made or attempt.question.episodes or not step.moves:
        return opening
    return then(opening, message(f"hint.begin.{mat.name}"))


def _last_move(attempt: Attempt) -> Moved | None:
    if attempt.tried in ("", UNDO, ANOTHER, AFRESH):
        return None
    before = mat_of(attempt, attempt.was)
    return before.play(attempt.tried) if attempt.tried in before.moves() else None
