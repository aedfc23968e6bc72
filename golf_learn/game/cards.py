"""Playing cards and their text form: "QH", "10C", or a bare rank when the suit does not matter."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧,", "SHDCSHDC ", "\ufe0f")


class Card(NamedTuple):
    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def black(self) -> bool:
        return self.suit in ("S", "C")

    @property
    def one_eyed(self) -> bool:
        return self.rank == "J" and self.suit in ("S", "H")


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_TEXT = {str(card): card for card in (*DECK, *map(Card, RANKS))}


def parse_cards(text: str) -> tuple[Card, ...]:
    try:
        return tuple(_BY_TEXT[word] for word in text.translate(_SUIT_SIGNS).upper().split())
    except KeyError as error:
        raise ValueError(
            f"{error.args[0][:20]!r} is not a card. Write A, 2 to 10, J, Q or K, "
            "with S, H, D or C after it if you want a suit."
        ) from None


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
