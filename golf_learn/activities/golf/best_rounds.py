"""A child's own best round. It is worked out from their games, so a correction flows on."""

from collections.abc import Iterable
from typing import NamedTuple

from golf_learn.activities.golf.state import Game
from golf_learn.activities.player import LENGTHS


class RoundScore(NamedTuple):
    """The least is the best."""

    # Missed sums keep the cards small, and small cards score low. So that missing never pays, a
    # round with bigger cards always ranks first.
    held_back: int
    score: int  # of the hands alone, since stores and pars differ from game to game


def round_score(game: Game, child_id: str) -> RoundScore:
    seat = [sitting.child_id for sitting in game.seats].index(child_id)
    score = sum(game.points(seat, hole) for hole in range(len(game.holes)))
    return RoundScore(game.holes[0].held_back, score)


def best_rounds(finished: Iterable[Game], child_id: str) -> dict[str, RoundScore]:
    """By the name of the rules."""
    best: dict[str, RoundScore] = {}
    for game in finished:
        name, scored = game.rules.partition("+")[0], round_score(game, child_id)
        best[name] = min(best.get(name, scored), scored)
    return best


def beats_the_rest(game: Game, finished: Iterable[Game], child_id: str) -> bool:
    """Whether it is a new best that the child can see is one, by its lower score."""
    others = best_rounds((other for other in finished if other.id != game.id), child_id)
    before, now = others.get(game.rules.partition("+")[0]), round_score(game, child_id)
    whole = game.length in LENGTHS
    return whole and before is not None and now < before and now.score < before.score
