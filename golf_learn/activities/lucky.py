"""Lucky deals: choosing among honest shuffles, so that what a child is learning comes up.

The deck is chosen before the hole and never touched again. It only offers the cards: whether they
end in the hand still depends on how both players play.
"""

from collections.abc import Callable, Sequence
from random import Random

from golf_learn.activities.player import Player
from golf_learn.game.bots import PlayingStrength
from golf_learn.game.cards import Card
from golf_learn.game.hole import shuffled
from golf_learn.game.rules import NEAR, SLOTS, Rules
from golf_learn.game.scoring import card_value
from golf_learn.tutor.learner import next_skill, ready_for_minus
from golf_learn.tutor.skills import SKILLS

# Shares of holes.
THREE_OF_A_KIND = 0.23
SUITED_CARDS = 0.5

_DISCARD = 2 * len(SLOTS)  # in a deck dealt to two players; the pile starts after it
_IN_PLAY = _DISCARD + 9  # as deep as a hole of four turns each can go
_MOST_SHUFFLES = 1000
_SHUFFLES_COMPARED = 30


def lucky_deck(
    rules: Rules, player: Player, rng: Random, *, seat: int, starter: int
) -> tuple[Card, ...]:
    """The deck for one hole between this child, in `seat`, and Birdie.

    A shuffle is judged by its top cards, so only the one that is kept is shuffled to the bottom.
    """
    top = _lucky_top(rules, player, rng, seat, starter) if player.settings.lucky_deals else ()
    if not top:
        return shuffled(rules, rng)
    rest = [card for card in rules.deck if card not in top]
    return (*top, *rng.sample(rest, len(rest)))


def _lucky_top(
    rules: Rules, player: Player, rng: Random, seat: int, starter: int
) -> Sequence[Card]:
    if not rules.lucky_deals:
        return ()
    settings, learner = player.settings, player.profile.learner
    skill = settings.focus or next_skill(learner, age=settings.age, no_minus=settings.no_minus)
    likes = SKILLS[skill].likes_card if skill in SKILLS else None
    chosen = settings.focus in SKILLS and SKILLS[skill].stretch
    has_minus = not settings.no_minus and "no-minus" not in rules.options
    if has_minus and (chosen or (not likes and ready_for_minus(learner, age=settings.age))):
        # A beginner lets such luck go by. A strong child would run away with every game on it,
        # so Birdie gets more of the same as the child gets stronger.
        strength = min(max(player.profile.forms.get(rules.name, PlayingStrength()).strength, 0), 1)
        shares = (THREE_OF_A_KIND, THREE_OF_A_KIND * strength)
        lucky = rng.choices((seat, 1 - seat, None), (*shares, 1 - sum(shares)))[0]
        return () if lucky is None else _three_of_a_kind(rules, rng, lucky, starts=lucky == starter)
    if likes and rng.random() < SUITED_CARDS:
        return _best_suited(rules, rng, likes)
    return ()


def _three_of_a_kind(rules: Rules, rng: Random, seat: int, *, starts: bool) -> Sequence[Card]:
    """A pair in the near cards, and its third on offer in the first turn."""
    # The second player's first draw is the pile's second card, unless the first took the discard.
    offered = (_DISCARD, _DISCARD + 1) if starts else (_DISCARD + 2,)
    left, right = (len(SLOTS) * seat + slot for slot in NEAR)
    deck = rules.deck
    for _ in range(_MOST_SHUFFLES):
        top = rng.sample(deck, max(offered) + 1)
        if any(top[left].rank == top[right].rank == top[place].rank for place in offered):
            return top
    return ()


def _best_suited(rules: Rules, rng: Random, suits: Callable[[int], float]) -> Sequence[Card]:
    """Both players draw on the same cards, so this favours neither."""
    deck = rules.deck
    worth = {card: suits(card_value(card, rules)) for card in deck}
    tops = (rng.sample(deck, _IN_PLAY) for _ in range(_SHUFFLES_COMPARED))
    return max(tops, key=lambda top: sum(worth[card] for card in top))
