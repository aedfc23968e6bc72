"""Lucky deals: choosing among honest shuffles, so that what a child is learning comes up.

The deck is chosen before the hole and never touched again. It only offers the cards: whether they
end in the hand still depends on how both players play. A gentle start comes before any other luck.
"""

from collections.abc import Callable, Sequence
from random import Random

from golf_learn.activities.player import OLDER, Player
from golf_learn.activities.small_cards import can_avoid_minus, has_minus, reach, small_top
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
_MOST_SHUFFLES = 1000
_SHUFFLES_COMPARED = 30


def lucky_deck(
    rules: Rules, player: Player, rng: Random, *, seat: int, starter: int
) -> tuple[Card, ...]:
    """The deck for one hole between this child, in `seat`, and Birdie.

    A shuffle is judged by its top cards, so only the one that is kept is shuffled to the bottom.
    """
    top = _lucky_top(rules, player, rng, seat, starter)
    if not top:
        return shuffled(rules, rng)
    rest = [card for card in rules.deck if card not in top]
    return (*top, *rng.sample(rest, len(rest)))


def ranks_held_back(rules: Rules, player: Player) -> int:
    """How many of the highest ranks to keep out of this child's next deal."""
    settings = player.settings
    if settings.age >= OLDER or not (settings.lucky_deals and can_avoid_minus(rules)):
        return 0
    # Small cards have no minus among them, so they give way when somebody has asked for one.
    asked_for = _focus_on_minus(player) or "twos-minus-two" in rules.options
    return 0 if asked_for and _allows_minus(rules, player) else player.start.held_back


def _lucky_top(
    rules: Rules, player: Player, rng: Random, seat: int, starter: int
) -> Sequence[Card]:
    held_back = ranks_held_back(rules, player)
    # A first game stays above zero even with lucky deals off.
    if held_back or (player.is_newcomer and has_minus(rules)):
        return small_top(rules, held_back, rng)
    if not (rules.lucky_deals and player.settings.lucky_deals):
        return ()
    likes = _liking(player)
    ready = not likes and ready_for_minus(player.profile.learner, age=player.settings.age)
    if _allows_minus(rules, player) and (ready or _focus_on_minus(player)):
        # A beginner lets such luck go by. A strong child would run away with every game on it,
        # so Birdie gets more of the same as the child gets stronger.
        strength = min(max(player.form(rules.name).strength, 0), 1)
        shares = (THREE_OF_A_KIND, THREE_OF_A_KIND * strength)
        lucky = rng.choices((seat, 1 - seat, None), (*shares, 1 - sum(shares)))[0]
        return () if lucky is None else _three_of_a_kind(rules, rng, lucky, starts=lucky == starter)
    if likes and rng.random() < SUITED_CARDS:
        return _best_suited(rules, rng, likes)
    return ()


def _liking(player: Player) -> Callable[[int], float] | None:
    """How well a card's value suits what the child is working on, if that matters."""
    settings, learner = player.settings, player.profile.learner
    skill = settings.focus or next_skill(learner, age=settings.age, no_minus=settings.no_minus)
    return SKILLS[skill].likes_card if skill in SKILLS else None


def _allows_minus(rules: Rules, player: Player) -> bool:
    return has_minus(rules) and not (player.is_newcomer or player.settings.no_minus)


def _focus_on_minus(player: Player) -> bool:
    focus = player.settings.focus
    return focus in SKILLS and SKILLS[focus].stretch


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
    tops = (rng.sample(deck, reach(rules)) for _ in range(_SHUFFLES_COMPARED))
    return max(tops, key=lambda top: sum(worth[card] for card in top))
