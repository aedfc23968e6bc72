"""Keeping the running score: adding hands up, counting down a store, or playing against par."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Keeping = Literal["adding", "countdown", "par"]


@dataclass(frozen=True)
class Terms:
    """What is settled before the first hole, and holds for the whole game."""

    head_start: int = 0  # how far behind each gentle bot begins
    store: int = 0  # of balls, in a countdown
    pars: tuple[int, ...] = ()  # one for each hole
    below_zero: bool = True  # or else stores are topped up, and under par scores 0

    @property
    def bucket(self) -> int:
        """Balls come by the bucketful, of a size that keeps the sums like those of the store."""
        return 10 if self.store <= 20 else 20 if self.store < 100 else 50


class Posting(NamedTuple):
    """What one hole does to one player's score."""

    before: int  # with any balls that everyone has just been given
    points: int  # of the hand
    change: int
    top_up: int = 0

    @property
    def total(self) -> int:
        return self.before + self.change


def opening(keeping: Keeping, terms: Terms, *, behind: bool) -> int:
    handicap = terms.head_start if behind else 0
    return terms.store - handicap if keeping == "countdown" else handicap


def ledger(
    keeping: Keeping, terms: Terms, openings: Sequence[int], holes: Sequence[Sequence[int | None]]
) -> Iterator[tuple[Posting, ...]]:
    """For each hole, a posting for each seat. A hand that is not yet known changes nothing."""
    totals = openings
    for hole, hands in enumerate(holes):
        changes = [0 if hand is None else _change(keeping, terms, hole, hand) for hand in hands]
        top_up = 0
        if keeping == "countdown" and not terms.below_zero:
            short = max(-total - change for total, change in zip(totals, changes, strict=True))
            # Everyone gets the same, so it never changes who is ahead.
            top_up = max(-(-short // terms.bucket), 0) * terms.bucket
        postings = tuple(
            Posting(total + top_up, hand or 0, change, top_up)
            for total, hand, change in zip(totals, hands, changes, strict=True)
        )
        totals = [posting.total for posting in postings]
        yield postings


def _change(keeping: Keeping, terms: Terms, hole: int, points: int) -> int:
    if keeping == "par":
        over = points - terms.pars[hole]
        return over if terms.below_zero else max(over, 0)
    return -points if keeping == "countdown" else points
