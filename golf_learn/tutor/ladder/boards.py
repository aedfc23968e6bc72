"""What to show for an attempt, as plain values."""

from dataclasses import dataclass, replace
from typing import Literal

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.ladder.attempt import Attempt
from golf_learn.tutor.ladder.climbing import asks_the_way, can_help, is_shown, taps_on_offer
from golf_learn.tutor.ladder.following import current_step, following, mode_of
from golf_learn.tutor.ladder.nudges import after_way, first_hint, how_to_read
from golf_learn.tutor.ladder.piles import Pile, lay_out
from golf_learn.tutor.ladder.praise import praise
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question
from golf_learn.tutor.scripts.steps import Blocks, Picture, Step, last_sentence, then

Mood = Literal["happy", "thinking", "cheering", "wow", "kind"]
# Where the answer goes: a box in a row, the boxes of a column sum, a number to choose, an arrow.
Entry = Literal["row", "column", "choice", "way"]


@dataclass(frozen=True)
class Board:
    say: Message
    mood: Mood
    question: Question
    entry: Entry
    piles: tuple[Pile, ...] = ()
    picture: Picture | None = None
    small: Equation | Message | None = None  # asked now, on the way to the answer
    taps: tuple[str, ...] = ()
    glowing: str = ""  # the tap to make next
    shown: int | None = None  # a number that Birdie has told, for the child to enter
    answer: int | None = None  # once solved
    last_try: int | None = None  # the wrong answer that a nudge speaks of
    can_help: bool = False
    owners: tuple[str, ...] = ()  # the faces of those whose scores are being compared


def board(attempt: Attempt, prompt: Message | None = None) -> Board:
    question = attempt.question
    step, _ = current_step(attempt)
    entry: Entry = "choice" if question.choices else "row"
    if attempt.solved:
        return _solved(attempt, entry)
    picture = step.picture if step else None
    way = asks_the_way(attempt)
    if way:
        entry = "way"
    elif isinstance(picture, Blocks) and mode_of(attempt) == "picture":
        entry = "column"
    shown = step is not None and is_shown(attempt, step)
    small = step.ask if step and step.ask != question.equation else None
    said = _sentence(attempt, step, prompt)
    return Board(
        say=then(message("hint.not_yet"), said) if attempt.heard == "not-yet" else said,
        mood=_mood(attempt, step),
        question=question,
        entry=entry,
        piles=lay_out(question.hand, attempt, step) if question.hand else (),
        picture=picture,
        small=small,
        taps=taps_on_offer(attempt),
        glowing=step.tap if step and (shown or not way) else "",
        shown=step.answer if step and shown else None,
        last_try=attempt.tries[-1] if attempt.nudge and attempt.tries else None,
        can_help=can_help(attempt),
    )


def _solved(attempt: Attempt, entry: Entry) -> Board:
    question, script = attempt.question, following(attempt)
    last = replace(script.steps[-1], term=None) if script else None
    return Board(
        say=praise(attempt),
        mood="cheering",
        question=question,
        entry=entry,
        piles=lay_out(question.hand, attempt, last) if question.hand else (),
        picture=script.end if script else None,
        answer=question.answer,
    )


def _sentence(attempt: Attempt, step: Step | None, prompt: Message | None) -> Message:
    question = attempt.question
    if step and step.told and is_shown(attempt, step):
        if step.answer is None:
            return step.told
        code = "hint.tap_it" if question.choices else "hint.type_it"
        return then(step.told, message(code, answer=step.answer))
    if attempt.unread:
        return message("ask.unreadable")
    if attempt.heard == "part":
        return message("hint.part")
    if attempt.nudge == "ask-way":
        return message("ask.way")
    if attempt.nudge in ("right-way", "wrong-way"):
        return after_way(question, attempt.tries[-1], knew=attempt.nudge == "right-way")
    if attempt.nudge and not attempt.tries and step and (how := how_to_read(step)):
        return how
    if attempt.nudge:
        return first_hint(
            question, attempt.tries[-1] if attempt.tries else None, attempt.help.usual_slips
        )
    if step and attempt.help.together and attempt.step == 0:
        # The prompt says whose sum it is, so it is the step that is cut short to make room.
        brief = message("hint.hand.slide_first") if step.tap == "slide" else last_sentence(step.say)
        return then(prompt or message("ask.together"), brief)
    if step and (attempt.rung or attempt.step):
        return step.say
    return prompt or question.opening()


def _mood(attempt: Attempt, step: Step | None) -> Mood:
    if attempt.missed or attempt.nudge or attempt.unread or attempt.heard:
        return "kind"
    if step and (step.tap == "trade" or step.deed == "past_zero"):
        return "wow"
    return "thinking" if attempt.rung else "happy"
