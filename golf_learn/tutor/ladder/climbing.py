"""What each tap does to an attempt."""

from dataclasses import replace

from golf_learn.tutor.ladder.attempt import NUDGE, PICTURE, STEPS, Attempt, Help
from golf_learn.tutor.ladder.following import current_step, mode_of, script_for
from golf_learn.tutor.ladder.nudges import way_is_unclear, way_of
from golf_learn.tutor.questions import Question
from golf_learn.tutor.reading import LONGEST_ANSWER, read_answer
from golf_learn.tutor.scripts.steps import Step

ANSWER = "answer:"
WAYS = ("up", "down")
HOPS = ("hop-back", "hop-on")


def begin(question: Question, help: Help) -> Attempt:
    return Attempt(question.kind, question.text, help)


def act(attempt: Attempt, action: str) -> Attempt | None:
    """The attempt after this action, or None if it is not on offer."""
    if attempt.solved:
        return None
    attempt = replace(attempt, unread=False, heard="")
    if action in taps_on_offer(attempt):
        return _tap(attempt, action)
    if action == "help" and can_help(attempt):
        return _help(attempt, None)
    typed = action.removeprefix(ANSWER)
    if typed == action or len(typed) > LONGEST_ANSWER:
        return None
    answer, question = read_answer(typed), attempt.question
    if asks_the_way(attempt) and answer != question.answer:
        return None
    if question.choices and answer not in question.choices:
        return None
    return replace(attempt, unread=True) if answer is None else _answer(attempt, answer)


def right_action(attempt: Attempt) -> str:
    """What a child who follows the glow, and gets it right, sends next."""
    if attempt.nudge == "ask-way":
        return way_of(attempt.question)
    step, _ = current_step(attempt)
    if step is None:
        return f"{ANSWER}{attempt.question.answer}"
    return step.tap or f"{ANSWER}{step.answer}"


def taps_on_offer(attempt: Attempt) -> tuple[str, ...]:
    if attempt.nudge == "ask-way":
        return WAYS
    step, _ = current_step(attempt)
    if step is None or not step.tap:
        return ()
    return next((taps for taps in (WAYS, HOPS) if step.tap in taps), (step.tap,))


def asks_the_way(attempt: Attempt) -> bool:
    return taps_on_offer(attempt) == WAYS


def is_shown(attempt: Attempt, step: Step) -> bool:
    """Whether Birdie has told the child this step."""
    return attempt.missed or step.given


def can_help(attempt: Attempt) -> bool:
    """There is more help until the answer itself has been shown."""
    step, last = current_step(attempt)
    return not (step and last and is_shown(attempt, step))


def _tap(attempt: Attempt, tap: str) -> Attempt:
    step, _ = current_step(attempt)
    if attempt.nudge == "ask-way" or step is None:
        return replace(attempt, nudge="right-way" if tap == right_action(attempt) else "wrong-way")
    if tap != step.tap:
        return replace(attempt, missed=True, nudge="")
    return _next_step(attempt, step.deed)


def _answer(attempt: Attempt, answer: int) -> Attempt:
    step, last = current_step(attempt)
    small = step if step and step.answer is not None and not last else None
    # A number that answers both is taken for the one that was asked, so no step is skipped by luck.
    if small and answer == small.answer:
        return _next_step(attempt, "" if attempt.missed else small.deed)
    if answer == attempt.question.answer:
        return replace(attempt, tries=(*attempt.tries, answer), solved=True)
    if small and answer == small.worth:
        return _answer(attempt, small.answer or 0)
    if attempt.nudge and _is_a_part(attempt, answer):
        return replace(attempt, heard="part", nudge="")
    if not can_help(attempt):
        return attempt  # a slip in copying is not another try
    if step and step.tap and mode_of(attempt) != "picture":
        attempt = replace(attempt, heard="not-yet")
    if not (small or attempt.help.together):
        attempt = replace(attempt, tries=(*attempt.tries, answer))
    return _help(attempt, answer)


def _is_a_part(attempt: Attempt, answer: int) -> bool:
    """A nudge may ask what the pair scores, or the ones make. To say so is no second miss."""
    question = attempt.question
    parts = {step.answer for step in script_for(question, "steps", attempt.help.method).steps}
    if question.hand:
        parts |= {group.value for group in question.hand.groups}
    miscounted = abs(answer - question.answer) == 1
    return answer in parts and answer not in attempt.tries and not miscounted


def _help(attempt: Attempt, wrong: int | None) -> Attempt:
    """After a wrong answer, or with None after the help key."""
    step, last = current_step(attempt)
    if step and mode_of(attempt) != "picture":
        # The top of the ladder: show the step, and if that was not enough, do it.
        doing = attempt.missed or step.told is None
        # One small step that was tried and missed leaves the rest of the sum to the child.
        theirs = wrong is None or last or attempt.help.together
        if (doing and step.counts) or (theirs and step.answer is not None):
            # The rung is stored, so a learner rebuilt from its answers knows of the help too.
            attempt = replace(attempt, copied=True, rung=max(attempt.rung, NUDGE))
        return _next_step(attempt, "") if doing else replace(attempt, missed=True)
    if attempt.rung < NUDGE:
        unclear = wrong is not None and way_is_unclear(attempt.question, wrong)
        return replace(attempt, rung=NUDGE, missed=False, nudge="ask-way" if unclear else "plain")
    # A child who had the picture from the start, and has used it, needs more than it again.
    if attempt.rung < PICTURE and not (step and last):
        return replace(attempt, rung=PICTURE, missed=False, nudge="")
    return replace(attempt, rung=STEPS, step=0, missed=False, nudge="")


def _next_step(attempt: Attempt, deed: str) -> Attempt:
    deeds = attempt.deeds if not deed or deed in attempt.deeds else (*attempt.deeds, deed)
    return replace(attempt, step=attempt.step + 1, missed=False, nudge="", deeds=deeds)
