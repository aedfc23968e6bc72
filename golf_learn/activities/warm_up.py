"""Typing a number that is shown, which gives the pace that the child's facts are judged against."""

from dataclasses import dataclass, replace
from random import Random

from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import Player
from golf_learn.activities.rounds import Round, RoundItem
from golf_learn.activities.scene import Content, Scene
from golf_learn.tutor.memory.pace import split_time, with_typing
from golf_learn.tutor.messages import message
from golf_learn.tutor.reading import read_answer

_ENOUGH = 3  # times on record. Until then there are two in each round, and after that one.


@dataclass(frozen=True)
class WarmUp(Content):
    template = "warm-up"
    target: int
    missed: bool  # so the keys to press now glow, and the time no longer counts


def warm_ups(player: Player, rng: Random) -> tuple[RoundItem, ...]:
    if not player.settings.timing:
        return ()
    numbers = range(2, 10) if player.settings.age <= 5 else range(6, 20)
    chosen = rng.sample(numbers, 1 if len(player.profile.typing) >= _ENOUGH else 2)
    return tuple(RoundItem("type", text=str(number)) for number in chosen)


def warm_up(state: Round, player: Player) -> Scene[Outcome[Round]]:
    target, missed = int(state.item.text), bool(state.beat)

    def act(action: str) -> Outcome[Round] | None:
        action, took = split_time(action)
        verb, _, typed = action.partition(":")
        if verb == "answer" and read_answer(typed) == target:
            typing = with_typing(player.profile.typing, None if missed else took)
            return Outcome(state.moved_on(), (player.remembering(typing=typing),))
        return (
            Outcome(replace(state, beat=1))
            if verb == "answer" or (action == "help" and not missed)
            else None
        )

    said = message("learn.warm-up.glowing" if missed else "learn.warm-up.type", number=target)
    return Scene(WarmUp(target, missed), said, other=act, wanted=f"answer:{target}")
