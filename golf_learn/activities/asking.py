"""Asking one child one question. Games, lessons and practice all ask through here."""

from dataclasses import dataclass, replace

from golf_learn.activities.kit import Kit
from golf_learn.activities.outcome import NewAnswer, Outcome, Source
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder import Attempt, Board
from golf_learn.tutor.learner import help_for, learn
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.memory import fact_of
from golf_learn.tutor.memory.pace import is_prompt, split_time
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.ways import quickest

PRAISE_SECONDS = 1.9
STICKER_SECONDS = 3.2


@dataclass(frozen=True)
class AnswerLabel:
    """Where an answer is filed."""

    id: str
    source: Source
    source_id: str | None


@dataclass(frozen=True)
class SumToDo(Content):
    template = "sum"
    board: Board
    whose: tuple[str, ...] = ()  # a face for its corner, or none
    kit: Kit | None = None  # of the child who answers


def begin(
    player: Player, question: Question, *, falling: bool = False, taught: bool = False
) -> Attempt:
    """With the help that the child is due. If it has just been `taught`, more is within reach.

    A `falling` score is spoken of as a hop back, so it is shown on the line whatever the method.
    """
    settings = player.settings
    method = "line" if falling else settings.method
    support = help_for(
        player.profile.learner, question, age=settings.age, method=method, taught=taught
    )
    if settings.quiet and not taught:
        # Where the answer is made on the picture, there is none to hold back.
        support = replace(support, picture=False, together=False, on_request=not question.is_made)
    way = "" if falling else quickest(question, player.profile.ways)
    return ladder.begin(question, replace(support, way=way))


def ask(
    player: Player,
    attempt: Attempt,
    label: AnswerLabel,
    prompt: Message | None = None,
    whose: tuple[str, ...] = (),
    pattern: tuple[str, ...] = (),
) -> Scene[Outcome[Attempt | None]]:
    """Each tap gives the attempt as it then stands, or None once the child has moved on.

    `whose` is the faces of the players whose numbers these are.
    """
    timed = player.settings.timing and not attempt.rung and bool(fact_of(attempt.question))
    board = replace(ladder.board(attempt, prompt), pattern=pattern, timed=timed)
    # Two numbers to compare each have their own face beside them.
    shows = SumToDo(replace(board, owners=whose)) if len(whose) > 1 else SumToDo(board, whose)
    shows = replace(shows, kit=player.profile.kit)
    if attempt.solved:
        taps: Taps[Outcome[Attempt | None]] = {"next": lambda: Outcome(None)}
        return Scene(shows, board.say, taps, attempt=attempt, mood=board.mood, wait=PRAISE_SECONDS)

    def act(action: str) -> Outcome[Attempt | None] | None:
        action, took = split_time(action)
        after = ladder.act(attempt, action)
        return None if after is None else _recorded(player, after, label, took)

    return Scene(
        shows, board.say, other=act, mood=board.mood, aloud=_aloud(attempt, board), attempt=attempt
    )


def _aloud(attempt: Attempt, board: Board) -> Message | None:
    """A story fills the bubble, so what else a child who cannot read must hear is only spoken."""
    question = attempt.question
    if not question.episodes:
        return None
    if attempt.nudge:
        return then(board.say, question.opening())
    if board.mat and board.next_move and not (attempt.rung or attempt.tried):
        return then(board.say, message(f"hint.begin.{board.mat.name}"))
    return None


def with_sticker(praise: Message) -> Message:
    return message("praise.sticker", praise=praise)


def _recorded(
    player: Player, attempt: Attempt, label: AnswerLabel, took: int | None
) -> Outcome[Attempt | None]:
    if not (attempt.tries or attempt.rung or attempt.solved):
        return Outcome(attempt)
    supports = ("values", "picture", "together")
    in_time = not player.settings.timing or is_prompt(took, player.profile.typing)
    answer = NewAnswer(
        child_id=player.id,
        id=label.id,
        source=label.source,
        source_id=label.source_id,
        kind=attempt.kind,
        question=attempt.text,
        skill=skill_of(attempt.question),
        tries=attempt.tries,
        supports=tuple(name for name in supports if getattr(attempt.help, name)),
        rung=attempt.rung,
        solved=attempt.solved,
        unaided=attempt.unaided,
        prompt=attempt.unaided and in_time and bool(fact_of(attempt.question)),
    )
    if not attempt.solved:
        return Outcome(attempt, answers=(answer,))
    learner = learn(player.profile.learner, attempt, age=player.settings.age)
    return Outcome(attempt, (player.remembering(learner=learner),), (answer,))
