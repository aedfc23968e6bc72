"""A check-up on screen. Nothing in it differs between a right answer and a wrong one."""

from dataclasses import dataclass, replace

from golf_learn.activities.outcome import NewAnswer, Outcome, Source, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.tutor import ladder
from golf_learn.tutor.check_ups import CheckUp, CheckUpQuestion, Given, first_lesson, next_question
from golf_learn.tutor.ladder import Attempt, Board, Help
from golf_learn.tutor.ladder.climbing import ANSWER
from golf_learn.tutor.learner import learn
from golf_learn.tutor.memory.pace import split_time
from golf_learn.tutor.reading import read_answer
from golf_learn.tutor.skills import skill_of

ANSWER_PREFIX = "check-up "
PASS = "pass"
_NO_HELP = Help(values=False)


@dataclass(frozen=True)
class CheckUpBoard(Content):
    template = "check-up"
    board: Board


def answer_id(check_up: CheckUp, asked: CheckUpQuestion) -> str:
    return f"{ANSWER_PREFIX}{check_up.name} {asked.number:02}"


def filed(
    child_id: str, check_up: CheckUp, asked: CheckUpQuestion, answer: int | None, source: Source
) -> NewAnswer:
    question = asked.question
    right = answer is not None and question.accepts(answer)
    return NewAnswer(
        child_id=child_id,
        id=answer_id(check_up, asked),
        source=source,
        source_id=check_up.name,
        kind=question.kind,
        question=question.text,
        skill=skill_of(question),
        tries=() if answer is None else (answer,),
        supports=(),
        rung=0,
        solved=right,
        unaided=right,
    )


def placed(player: Player, check_up: CheckUp, given: Given) -> Player:
    if not check_up.is_opening:
        return player
    return player.remembering(first_lesson=first_lesson(check_up, given))


def ask(
    check_up: CheckUp, given: Given, asked: CheckUpQuestion, player: Player
) -> Scene[Outcome[bool]]:
    """Each tap gives whether the check-up is now over."""
    question, attempt = asked.question, ladder.begin(asked.question, _NO_HELP)

    def act(action: str) -> Outcome[bool] | None:
        action, _ = split_time(action)
        if not action.startswith(ANSWER):
            return None
        answer = read_answer(action.removeprefix(ANSWER))
        if answer is None:  # a minus by itself is no answer, so the question stays
            return Outcome(False)
        is_offered = not question.choices or answer in question.choices
        return _answered(check_up, given, asked, player, answer) if is_offered else None

    board = replace(ladder.board(attempt, question.opening()), can_help=False, may_pass=True)
    return Scene(
        CheckUpBoard(board),
        question.opening(),
        {PASS: lambda: _answered(check_up, given, asked, player, None)},
        other=act,
        attempt=attempt,
        # The opening one's balls would tell a child that it had stopped short.
        progress=None if check_up.is_opening else Progress(len(given), len(check_up.questions)),
    )


def _answered(
    check_up: CheckUp, given: Given, asked: CheckUpQuestion, player: Player, answer: int | None
) -> Outcome[bool]:
    stored = filed(player.id, check_up, asked, answer, "check-up")
    attempt = Attempt(stored.kind, stored.question, _NO_HELP, stored.tries, solved=stored.solved)
    learner = learn(player.profile.learner, attempt, age=player.settings.age)
    player, given = player.remembering(learner=learner), {**given, asked.number: answer}
    if next_question(check_up, given, no_minus=player.settings.no_minus):
        return Outcome(False, (player,), (stored,))
    earned = Sticker(player.id, "check-up")
    return Outcome(True, (placed(player, check_up, given),), (stored,), (earned,))
