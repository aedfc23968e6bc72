"""Keeping the running score: adding hands up, counting down a store, or playing against par."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

Keeping = Literal["adding", "countdown", "par"]


@dataclass(frozen=True)
class Terms:
    """What is settled before the first hole, and holds for the whole game."""

    store: int = 0  # of balls, in a countdown
    pars: tuple[int, ...] = ()  # one for each hole
    below_zero: bool = True  # or else stores are topped up, and under par scores 0

    @property
    def bucket(self) -> int:
        """Balls come by the bucketful, of a size that keeps the sums like those of the store."""
        return 10 if self.store <= 20 else 20 if self.store < 100 else 50


class Posting(NamedTuple):
    """What one hole does to one player's score."""

    before: int  # with this hole's top-up and handicap
    points: int  # of the hand
    change: int
    top_up: int = 0  # balls that everyone was given
    handicap: int = 0  # what it did to the score

    @property
    def total(self) -> int:
        return self.before + self.change


class Holed(NamedTuple):
    """What one player did on one hole."""

    points: int | None  # until it is known, the hole changes nothing for them
    handicap: int = 0


def ledger(
    keeping: Keeping, terms: Terms, holes: Sequence[Sequence[Holed]]
) -> Iterator[tuple[Posting, ...]]:
    """For each hole, a posting for each seat."""
    totals = [terms.store] * len(holes[0])
    for hole, seats in enumerate(holes):
        postings = [
            _posting(keeping, terms, hole, total, holed)
            for total, holed in zip(totals, seats, strict=True)
        ]
        short = -min(min(posting.before, posting.total) for posting in postings)
        if keeping == "countdown" and not terms.below_zero and short > 0:
            # Everyone gets the same, so it never changes who is ahead.
            more = ceil(short / terms.bucket) * terms.bucket
            postings = [one._replace(before=one.before + more, top_up=more) for one in postings]
        totals = [posting.total for posting in postings]
        yield tuple(postings)


def _posting(keeping: Keeping, terms: Terms, hole: int, total: int, holed: Holed) -> Posting:
    if holed.points is None:
        return Posting(total, 0, 0)
    handicap = -holed.handicap if keeping == "countdown" else holed.handicap
    change = _change(keeping, terms, hole, holed.points)
    return Posting(total + handicap, holed.points, change, handicap=handicap)


def _change(keeping: Keeping, terms: Terms, hole: int, points: int) -> int:
    if keeping == "par":
        over = points - terms.pars[hole]
        return over if terms.below_zero else max(over, 0)
    return -points if keeping == "countdown" else points
