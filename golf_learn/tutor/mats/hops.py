"""What the hop buttons do, on any number line."""

from itertools import groupby

from golf_learn.tutor.mats.mat import parts_of

LONGEST_DRAG = 9  # a drag of the ball is so many hops of one


def next_ten(at: int, way: int) -> int:
    """How far it is, with its sign, to the next ten or to zero."""
    return way * (-way * at % 10 or 10)


def hops_of(move: str, at: int) -> tuple[int, ...]:
    verb, number = parts_of(move)
    if verb == "ones":
        return (1 if number > 0 else -1,) * abs(number)
    return (next_ten(at, number) if verb == "ten" else number,)


def drags() -> tuple[str, ...]:
    return tuple(f"ones:{way * size}" for way in (-1, 1) for size in range(2, LONGEST_DRAG + 1))


def with_hop(hops: tuple[int, ...], hop: int, *, keep: int = 0) -> tuple[int, ...]:
    """A hop straight back rubs out the one before, unless that is among the first `keep`."""
    return hops[:-1] if len(hops) > keep and hops[-1] == -hop else (*hops, hop)


def strides(start: int, hops: tuple[int, ...]) -> tuple[int, ...]:
    """With each run of ones joined up as far as a ten, for a line too long to show them singly."""
    joined: list[int] = []
    at, last = start, 0
    for hop in hops:
        if abs(hop) == 1 and hop == last and at % 10:
            joined[-1] += hop
        else:
            joined.append(hop)
        at, last = at + hop, hop
    return tuple(joined)


def in_short(hops: tuple[int, ...]) -> tuple[int, ...]:
    """Three hops of 10 as one of 30."""
    return tuple(sum(run) for _, run in groupby(hops))
