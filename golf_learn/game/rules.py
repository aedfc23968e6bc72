"""The rule sets. Everything that differs between the games is a value here."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from golf_learn.game.cards import DECK, RANKS, Card

# The places in a player's square: far left, far right, near left, near right.
SLOTS = (0, 1, 2, 3)
NEAR = (2, 3)

Option = Literal["no-minus", "pairs-cancel", "queens-zero", "twos-minus-two"]
HOUSE_RULES: tuple[Option, ...] = ("pairs-cancel", "queens-zero", "twos-minus-two")
OPTIONS: tuple[Option, ...] = ("no-minus", *HOUSE_RULES)


class Yardstick(NamedTuple):
    """The average hand of the weakest and the strongest model player, by simulation."""

    beginner: float
    expert: float

    @property
    def span(self) -> float:
        return self.beginner - self.expert


class Sample(NamedTuple):
    """Cards that show a rule. Their points always come from the scorer."""

    rule: str  # its words, in words/en/rules.toml
    cards: str
    each: bool = False  # the points are for any one of them


class Showcase(NamedTuple):
    """How a rule set is put to a child."""

    icon: str
    first_look: tuple[Sample, ...]  # a page each. Its words must tell how its cards score
    scoring: tuple[Sample, ...]  # a line each, on the rules card
    hand: str  # scored in full there


@dataclass(frozen=True)
class Rules:
    """Its words are a table in words/en/rules.toml."""

    name: str
    ranks: tuple[str, ...]
    most_players: int
    turns: int  # each, at most
    swaps: tuple[int, int, int, int]  # how often each place in the square may be swapped
    open_play: bool  # drawn cards are shown, kept ones lie face up, a discard turns one up
    knocking: bool
    trick_shots: bool
    value: Callable[[Card], int]  # of a card that matches no other, before any option
    matches: tuple[tuple[int, int], ...]  # (cards of one rank, their points), biggest first
    yardstick: Yardstick = field(compare=False)
    showcase: Showcase = field(compare=False)
    lucky_deals: bool = False  # whether the tutor may choose among shuffles, past a gentle start
    options: frozenset[Option] = frozenset()
    # With the smallest cards of a gentle start, where half of the usual one does not serve.
    small_yardstick: Yardstick | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return "+".join([self.name, *sorted(self.options)])

    @property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if card.rank in self.ranks)

    def with_options(self, *options: Option) -> "Rules":
        matches = self.matches or (((2, 0),) if "pairs-cancel" in options else ())
        return replace(self, options=self.options | set(options), matches=matches)


_PICTURE_VALUES = {"A": 1, "J": 10, "Q": 10, "K": 0}


def usual_value(card: Card) -> int:
    return _PICTURE_VALUES[card.rank] if card.rank in _PICTURE_VALUES else int(card.rank)


def _knock_value(card: Card) -> int:
    return -1 if card.one_eyed else usual_value(card)


_KING_AND_ACE = (Sample("king", "KS"), Sample("ace", "AH"))

FAMILY = Rules(
    name="family",
    ranks=RANKS,
    most_players=6,
    turns=4,
    swaps=(1, 1, 1, 1),
    open_play=True,
    knocking=False,
    trick_shots=False,
    value=usual_value,
    matches=((4, -10), (3, -5), (2, 0)),
    yardstick=Yardstick(19.0, 5.4),
    small_yardstick=Yardstick(5.0, 0.5),
    showcase=Showcase(
        icon="full-deck",
        first_look=(Sample("low", "2H 3S 9D QC"), Sample("zero", "KH 6S 6D")),
        scoring=(
            *_KING_AND_ACE,
            Sample("number", "7C"),
            Sample("court", "JD QS", each=True),
            Sample("pair", "6H 6S"),
            Sample("three", "8C 8D 8S"),
            Sample("four", "3S 3H 3D 3C"),
        ),
        hand="9H 9C 4D QS",
    ),
    lucky_deals=True,
)
LITTLE = replace(
    FAMILY,
    name="little",
    ranks=("A", "2", "3", "4", "5", "K"),
    most_players=2,
    matches=((4, 0), (3, 0), (2, 0)),
    yardstick=Yardstick(6.6, 0.7),
    small_yardstick=None,
    showcase=Showcase(
        icon="little",
        first_look=(Sample("low", "2H 3S 4D 5C"), Sample("zero", "KH 3S 3D")),
        scoring=(
            *_KING_AND_ACE,
            Sample("number", "4C"),
            Sample("pair", "5H 5S"),
            Sample("match", "2C 2D 2S"),
        ),
        hand="3H 3C 4D AS",
    ),
    lucky_deals=False,  # its deck already keeps sums small
)
KNOCK_GOLF = Rules(
    name="knock",
    ranks=RANKS,
    most_players=6,
    turns=10,
    swaps=(0, 1, 10, 10),
    open_play=False,
    knocking=True,
    trick_shots=True,
    value=_knock_value,
    matches=(),
    yardstick=Yardstick(21.4, 10.7),
    small_yardstick=Yardstick(7.5, 4.3),
    showcase=Showcase(
        icon="knock",
        first_look=(Sample("no-pairs", "2H 6S 6D"), Sample("jacks", "JS JH JD")),
        scoring=(
            Sample("one_eyed", "JS JH", each=True),
            *_KING_AND_ACE,
            Sample("number", "7C"),
            Sample("tens", "QS JD JC", each=True),
            Sample("no_pair", "8H 8S"),
        ),
        hand="JH 5C 3D KS",
    ),
    lucky_deals=False,  # its one-eyed Jacks turn up often
)
# In the order in which they are offered.
RULE_SETS = {rules.name: rules for rules in (LITTLE, FAMILY, KNOCK_GOLF)}


def parse_rules(text: str) -> Rules:
    """Read the text form, such as "family" or "knock+no-minus"."""
    name, *options = text.split("+")
    if name not in RULE_SETS:
        raise ValueError(f"Unknown rules {name[:20]!r}. Choose from: {', '.join(RULE_SETS)}.")
    if not options:
        return RULE_SETS[name]
    if unknown := set(options).difference(OPTIONS):
        raise ValueError(
            f"Unknown option {min(unknown)[:20]!r}. Choose from: {', '.join(OPTIONS)}."
        )
    return RULE_SETS[name].with_options(*(option for option in OPTIONS if option in options))
