"""A child's way in to a classroom: three pictures, in order. A teacher can read them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import permutations
from random import SystemRandom

from golf_learn.access.tries import Tries
from golf_learn.pictures.stickers import PASSWORD_PICTURES
from golf_learn.records import browsers, children
from golf_learn.records.children import Child
from golf_learn.records.database import Connection

LENGTH = 3


def ensure_picture_passwords(db: Connection, some: Iterable[Child]) -> dict[str, tuple[str, ...]]:
    """Each child's pictures by their id, made now for any who lack them, so `db` must write."""
    taken_in = cache(partial(_taken_in, db))
    return {
        child.id: pictures_of(child) or _give(db, child, taken_in(child.class_id)) for child in some
    }


def pictures_of(child: Child) -> tuple[str, ...]:
    """Empty until the child has been given some."""
    pictures = tuple((child.picture_password or "").split())
    return pictures if len(pictures) == LENGTH and {*pictures} <= {*PASSWORD_PICTURES} else ()


def reset(db: Connection, child: Child) -> None:
    """New pictures. Whoever got in with the old ones is signed out."""
    _give(db, child, _taken_in(db, child.class_id))
    tries_of(child).clear(db)
    browsers.sign_out(db, child.id)


def tries_of(child: Child) -> Tries:
    return Tries(f"tries:child:{child.id}", longest_wait=300)


def admits(db: Connection, child: Child, tapped: Sequence[str], now: datetime) -> bool:
    tries = tries_of(child)
    if not tries.take(db, now) or tuple(tapped) != pictures_of(child):
        return False
    tries.clear(db)
    return True


def _taken_in(db: Connection, class_id: str | None) -> set[tuple[str, ...]]:
    return {pictures_of(child) for child in children.in_class(db, class_id)}


def _give(db: Connection, child: Child, taken: set[tuple[str, ...]]) -> tuple[str, ...]:
    """Unlike any classmate's while there are enough, or tapping the wrong name would still work."""
    possible = set(permutations(PASSWORD_PICTURES, LENGTH)) - {pictures_of(child)}
    pictures = SystemRandom().choice(list(possible - taken or possible))
    taken.add(pictures)
    children.change(db, child.id, picture_password=" ".join(pictures))
    return pictures
