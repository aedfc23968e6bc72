"""The driving range: a bucket of sums, each chosen once the one before it has been answered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.rounds import Round, RoundItem, ask
from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.activities.scoring_rules import before_adding
from golf_learn.tutor.messages import message
from golf_learn.tutor.practice import pick

SUMS = 8


@dataclass(frozen=True)
class PracticeDone(Content):
    template = "range"


def start(round_id: str, player: Player, rng: Random) -> Round:
    return _with_next_sum(Round(round_id, ()), player, rng)


def carry_on(state: Round, new_id: str, player: Player, rng: Random) -> Round:
    """If a grown-up has changed what is to be practised, the waiting sum is chosen again."""
    if (state.focus, state.no_minus) == (player.settings.focus, player.settings.no_minus):
        return state
    # Answers are filed under the id, and the old sum may already have a try on record.
    return _with_next_sum(replace(state, id=new_id, attempt=None), player, rng)


def _with_next_sum(state: Round, player: Player, rng: Random) -> Round:
    items = (*state.items[: state.at], next_item(player, state.items, rng))
    settings = player.settings
    return replace(state, items=items, focus=settings.focus, no_minus=settings.no_minus)


def next_item(player: Player, so_far: Sequence[RoundItem], rng: Random) -> RoundItem:
    settings = player.settings
    question, unaided = pick(
        player.profile.learner,
        rng,
        age=settings.age,
        no_minus=settings.no_minus,
        focus=settings.focus,
        asked=[item.question for item in so_far],
    )
    return RoundItem.of("alone" if unaided else "practise", question)


def scene(state: Round, player: Player, rng: Random) -> Scene[Outcome[Round]]:
    if state.finished:
        return Scene(
            PracticeDone(),
            message("learn.range.done", count=SUMS),
            mood="cheering",
            rewarded=(player.id,),
            progress=Progress(SUMS, SUMS),
        )

    def follow(outcome: Outcome[Round]) -> Outcome[Round]:
        after = outcome.state
        if not after.finished:
            return outcome
        if after.at >= SUMS:
            return replace(outcome, stickers=(Sticker(player.id, "practice"),))
        return outcome.with_state(_with_next_sum(after, player, rng))

    rule = None if state.attempt else before_adding([state.item.question.hand], [player], state)
    return replace(rule or ask(state, player).then(follow), progress=Progress(state.at, SUMS))
