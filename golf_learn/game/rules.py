"""The rule sets. Everything that differs between the games is a value here."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from golf_learn.game.cards import DECK, RANKS, Card
from golf_learn.game.keeping import Keeping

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
    give: float = 0.2  # the share of the span that a bot can lose by taking chances

    @property
    def span(self) -> float:
        return self.beginner - self.expert


class Sample(NamedTuple):
    """Cards that show a rule. Their points always come from the scorer."""

    rule: str  # its words, in words/en/rules.toml
    cards: str
    each: bool = False  # the points are for any one of them


class Showcase(NamedTuple):
    """How a rule set is put to a child, as a course on the tour."""

    place: str  # names its scenery and its card back
    host: str  # a face
    first_look: tuple[Sample, ...]  # a page each. Its words must tell how its cards score
    scoring: tuple[Sample, ...]  # a line each, on the rules card
    hand: str  # scored in full there
    teaches: tuple[str, ...] = ()  # the ids of the skills that it is for
    invites_after: str | None = None  # the skill that makes a child ready for it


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
    highest_twice: bool = False  # of the cards that match no other
    by_colour: bool = False  # every card needs its suit
    keeping: Keeping = "adding"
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


def _tens_value(card: Card) -> int:
    return usual_value(card) * (10 if card.black else 1)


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
    yardstick=Yardstick(20.3, 5.4, 0.18),
    small_yardstick=Yardstick(4.7, 0.7, 0.34),
    showcase=Showcase(
        place="meadow",
        host="birdie",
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
        teaches=(
            *("add-within-10", "tens-and-ones", "add-within-20", "add-several"),
            *("add-no-regroup", "add-regroup"),
        ),
    ),
    lucky_deals=True,
)
LITTLE = replace(
    FAMILY,
    name="little",
    ranks=("A", "2", "3", "4", "5", "K"),
    most_players=2,
    matches=((4, 0), (3, 0), (2, 0)),
    yardstick=Yardstick(6.5, 1.0, 0.2),  # as a mannerly bot plays: it must keep a 2
    small_yardstick=Yardstick(4.6, 0.7, 0.23),
    showcase=Showcase(
        place="pond",
        host="duckling",
        first_look=(Sample("low", "2H 3S 4D 5C"), Sample("zero", "KH 3S 3D")),
        scoring=(
            *_KING_AND_ACE,
            Sample("number", "4C"),
            Sample("pair", "5H 5S"),
            Sample("match", "2C 2D 2S"),
        ),
        hand="3H 3C 4D AS",
        teaches=("card-values", "add-within-10", "tens-and-ones", "add-within-20"),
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
    yardstick=Yardstick(22.0, 10.0, 0.4),
    small_yardstick=Yardstick(8.4, 4.8, 0.3),
    showcase=Showcase(
        place="wood",
        host="woodpecker",
        first_look=(Sample("no-pairs", "2H 6S 6D"), Sample("jacks", "JS JH JD")),
        scoring=(
            Sample("one_eyed", "JS JH", each=True),
            *_KING_AND_ACE,
            Sample("number", "7C"),
            Sample("tens", "QS JD JC", each=True),
            Sample("no_pair", "8H 8S"),
        ),
        hand="JH 5C 3D KS",
        teaches=FAMILY.showcase.teaches,
        invites_after="add-several",
    ),
    lucky_deals=False,  # its one-eyed Jacks turn up often
)
_MATCHES = FAMILY.showcase.scoring[-3:]
DOUBLES = replace(
    FAMILY,
    name="doubles",
    highest_twice=True,
    yardstick=Yardstick(29.0, 9.2, 0.23),
    small_yardstick=Yardstick(7.6, 1.3, 0.38),
    showcase=Showcase(
        place="lake",
        host="flamingo",
        first_look=(Sample("twice", "2H 4S"), FAMILY.showcase.first_look[1]),
        scoring=(Sample("twice", "7C"), *FAMILY.showcase.scoring),
        hand="9H 9C 4D 6S",
        teaches=("add-within-10", "add-within-20"),
        invites_after="add-within-10",
    ),
    lucky_deals=False,
)
TENS = replace(
    FAMILY,
    name="tens",
    ranks=(*RANKS[:9], "K"),
    most_players=4,
    value=_tens_value,
    by_colour=True,
    yardstick=Yardstick(86.0, 7.0, 0.06),
    small_yardstick=Yardstick(26.5, 1.5, 0.1),
    showcase=Showcase(
        place="castle",
        host="dragon",
        first_look=(Sample("colours", "3S 4H"), Sample("zero", "KH 6S 6D")),
        scoring=(Sample("black", "7C"), Sample("red", "7H"), Sample("king", "KS"), *_MATCHES),
        hand="3S 4H 7C 2D",
        teaches=("tens-and-ones", "add-no-regroup", "add-regroup", "add-past-100"),
        invites_after="add-regroup",
    ),
    lucky_deals=False,
)
COUNTDOWN = replace(
    FAMILY,
    name="countdown",
    keeping="countdown",
    showcase=FAMILY.showcase._replace(
        place="moon",
        host="moon-mouse",
        first_look=(Sample("spend", "2H 3S 9D QC"), FAMILY.showcase.first_look[1]),
        teaches=("subtract-within-20", "subtract-no-regroup", "subtract-regroup"),
        invites_after="subtract-within-20",
    ),
    lucky_deals=False,
)
PAR = replace(
    FAMILY,
    name="par",
    keeping="par",
    showcase=FAMILY.showcase._replace(
        place="iceberg",
        host="seal",
        teaches=("below-zero", "add-negative", "cross-zero"),
        invites_after="subtract-no-regroup",
    ),
    lucky_deals=False,
)
# In the order of the tour.
RULE_SETS = {
    rules.name: rules for rules in (LITTLE, FAMILY, DOUBLES, KNOCK_GOLF, COUNTDOWN, TENS, PAR)
}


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
