"""The rule sets. Everything that differs between the games is a value here."""

from dataclasses import dataclass, replace
from typing import Literal

from golf_learn.game.cards import DECK, RANKS, Card

# The places in a player's square.
FAR_LEFT, FAR_RIGHT, NEAR_LEFT, NEAR_RIGHT = SLOTS = (0, 1, 2, 3)
FAR = (FAR_LEFT, FAR_RIGHT)
NEAR = (NEAR_LEFT, NEAR_RIGHT)

Option = Literal["no-minus", "pairs-cancel", "queens-zero", "twos-minus-two"]
HOUSE_RULES: tuple[Option, ...] = ("pairs-cancel", "queens-zero", "twos-minus-two")
OPTIONS: tuple[Option, ...] = ("no-minus", *HOUSE_RULES)


@dataclass(frozen=True)
class Rules:
    name: str
    ranks: tuple[str, ...]
    most_players: int
    turns: int  # each, at most
    swaps: tuple[int, int, int, int]  # how often each place in the square may be swapped
    open_play: bool  # drawn cards are shown, kept ones lie face up, a discard turns one up
    knocking: bool
    trick_shots: bool
    one_eyed_jack: int
    matches: tuple[tuple[int, int], ...]  # (cards of one rank, their points), biggest first
    options: frozenset[Option] = frozenset()

    def __str__(self) -> str:
        return "+".join([self.name, *sorted(self.options)])

    @property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if card.rank in self.ranks)

    def with_options(self, *options: Option) -> "Rules":
        matches = self.matches or (((2, 0),) if "pairs-cancel" in options else ())
        return replace(self, options=self.options | set(options), matches=matches)


FAMILY = Rules(
    name="family",
    ranks=RANKS,
    most_players=6,
    turns=4,
    swaps=(1, 1, 1, 1),
    open_play=True,
    knocking=False,
    trick_shots=False,
    one_eyed_jack=10,
    matches=((4, -10), (3, -5), (2, 0)),
)
LITTLE = replace(
    FAMILY,
    name="little",
    ranks=("A", "2", "3", "4", "5", "K"),
    most_players=2,
    matches=((4, 0), (3, 0), (2, 0)),
)
KNOCK = Rules(
    name="knock",
    ranks=RANKS,
    most_players=6,
    turns=10,
    swaps=(0, 1, 10, 10),
    open_play=False,
    knocking=True,
    trick_shots=True,
    one_eyed_jack=-1,
    matches=(),
)
RULE_SETS = {rules.name: rules for rules in (FAMILY, LITTLE, KNOCK)}


def parse_rules(text: str) -> Rules:
    """Read the text form, such as "family" or "knock+no-minus"."""
    name, *options = text.split("+")
    if name not in RULE_SETS:
        raise ValueError(f"Unknown rules {name[:20]!r}. Choose from: {', '.join(RULE_SETS)}.")
    if unknown := set(options).difference(OPTIONS):
        raise ValueError(
            f"Unknown option {min(unknown)[:20]!r}. Choose from: {', '.join(OPTIONS)}."
        )
    return RULE_SETS[name].with_options(*(option for option in OPTIONS if option in options))
