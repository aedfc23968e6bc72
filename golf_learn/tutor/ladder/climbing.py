"""What each tap does to an attempt."""

from dataclasses import replace

from golf_learn.tutor.ladder.attempt import NUDGE, PICTURE, STEPS, Attempt, Help
from golf_learn.tutor.ladder.following import (
    current_ask,
    in_turn,
    is_choosing,
    is_guided,
    mats_of,
    mode_of,
    next_step,
    only_misread,
)
from golf_learn.tutor.ladder.moving import ANOTHER, moved, moves_on_offer, next_ask, to_small_steps
from golf_learn.tutor.ladder.nudges import way_is_unclear, way_of
from golf_learn.tutor.mats.mat import Ask
from golf_learn.tutor.questions import Question
from golf_learn.tutor.reading import LONGEST_ANSWER, read_answer

ANSWER = "answer:"
WAYS = ("up", "down")
STUCK = 3  # misses, after which a picture comes even to a child who has not asked for one


def begin(question: Question, help: Help) -> Attempt:
    return Attempt(question.kind, question.text, help)


def act(attempt: Attempt, action: str) -> Attempt | None:
    """The attempt after this action, or None if it is not on offer."""
    if attempt.solved:
        return None
    attempt = replace(attempt, unread=False, heard="", was=attempt.moves, tried="")
    if action in taps_on_offer(attempt):
        if not asks_the_way(attempt):
            return moved(attempt, action)
        knew = action == way_of(attempt.question)
        return replace(attempt, nudge="right-way" if knew else "wrong-way")
    if action == "help" and can_help(attempt):
        return _help(attempt, None)
    typed = action.removeprefix(ANSWER)
    if typed == action or len(typed) > LONGEST_ANSWER:
        return None
    answer, question = read_answer(typed), attempt.question
    if asks_the_way(attempt) and answer != question.answer:
        return None
    if is_choosing(attempt) and answer not in question.choices:
        return None
    return replace(attempt, unread=True) if answer is None else _answer(attempt, answer)


def right_action(attempt: Attempt) -> str:
    """What a child who follows the pointing hand, and gets it right, sends next."""
    if asks_the_way(attempt):
        return way_of(attempt.question)
    if ask := current_ask(attempt)[0]:
        return f"{ANSWER}{ask.answer}"
    moves = next_step(attempt).moves if moves_on_offer(attempt) else ()
    return moves[0] if moves else f"{ANSWER}{attempt.question.answer}"


def taps_on_offer(attempt: Attempt) -> tuple[str, ...]:
    return WAYS if asks_the_way(attempt) else moves_on_offer(attempt)


def asks_the_way(attempt: Attempt) -> bool:
    return attempt.nudge == "ask-way"


def is_shown(attempt: Attempt, ask: Ask) -> bool:
    """Whether Birdie has told the child its answer."""
    return attempt.missed or ask.given


def can_help(attempt: Attempt) -> bool:
    """There is more help until the answer itself has been shown."""
    ask, last = current_ask(attempt)
    return not (ask and last and is_shown(attempt, ask))


def _answer(attempt: Attempt, answer: int) -> Attempt:
    ask, last = current_ask(attempt)
    small = None if last else ask
    # A number that answers both is taken for the one that was asked, so no step is skipped by luck.
    if small and answer == small.answer:
        return next_ask(attempt, "" if attempt.missed else small.deed)
    question = attempt.question
    if question.accepts(answer) and not (small and (question.choices or question.is_made)):
        copied = attempt.copied or (question.is_made and attempt.rung == STEPS)
        return replace(attempt, tries=(*attempt.tries, answer), solved=True, copied=copied)
    if small and answer == small.worth:
        return _answer(attempt, small.answer)
    if attempt.nudge and _is_a_part(attempt, answer):
        return replace(attempt, heard="part", nudge="")
    if not can_help(attempt):
        return attempt  # a slip in copying is not another try
    if attempt.help.together and not ask:
        attempt = replace(attempt, heard="not-yet")
    if not (small or attempt.help.together):
        attempt = replace(attempt, tries=(*attempt.tries, answer))
    return _help(attempt, answer)


def _is_a_part(attempt: Attempt, answer: int) -> bool:
    """A nudge may ask what the pair scores, or the ones make. To say so is no second miss."""
    question = attempt.question
    if question.choices or question.is_made:
        return False
    plan = mats_of(attempt)[0].laid_out().plan()
    parts = {*question.part_answers, *(ask.answer for _, step in plan for ask in step.asks)}
    miscounted = abs(answer - question.answer) == 1
    return answer in parts and answer not in attempt.tries and not miscounted


def _help(attempt: Attempt, wrong: int | None) -> Attempt:
    """After a wrong answer, or with None after the help key."""
    mode = mode_of(attempt) if is_guided(attempt) else None
    if mode in ("steps", "together"):
        return _shown_or_done(attempt, wrong)
    if mode and wrong is None:
        if attempt.pointed and not attempt.nudge:
            return to_small_steps(attempt)
        return replace(attempt, rung=max(attempt.rung, NUDGE), pointed=True, nudge="")
    if attempt.rung < PICTURE and attempt.question.shows_why:
        return replace(attempt, rung=PICTURE, nudge="plain")
    if attempt.rung < NUDGE:
        # A sum with a topic has its own nudge for going the wrong way.
        plain = not attempt.help.topic
        unclear = wrong is not None and plain and way_is_unclear(attempt.question, wrong)
        nudged = replace(attempt, rung=NUDGE, pointed=bool(mode))
        return replace(nudged, nudge="ask-way" if unclear else "plain")
    if not mode and attempt.help.on_request and wrong is not None and len(attempt.tries) < STUCK:
        return replace(attempt, nudge="offer")
    if not mode:
        return replace(attempt, rung=PICTURE, nudge="")
    # The picture that the child had from the start has not helped, so they get another, unless
    # that would leave the way that they are learning.
    has_another = in_turn(attempt)[1:] and not attempt.help.way
    if attempt.rung < PICTURE and has_another and not only_misread(attempt):
        return replace(moved(attempt, ANOTHER), rung=PICTURE)
    return to_small_steps(attempt)


def _shown_or_done(attempt: Attempt, wrong: int | None) -> Attempt:
    """The top of the ladder: Birdie tells the step, and if that was not enough, does it."""
    ask, last = current_ask(attempt)
    step = next_step(attempt)
    # One small step that was tried and missed leaves the rest of the sum to the child.
    if step.counts if ask is None else wrong is None or last or attempt.help.together:
        # The rung is stored, so a learner rebuilt from its answers knows of the help too.
        attempt = replace(attempt, copied=True, rung=max(attempt.rung, NUDGE))
    if ask:
        return next_ask(attempt) if attempt.missed else replace(attempt, missed=True)
    return replace(moved(attempt, step.moves[0]), deeds=attempt.deeds)
