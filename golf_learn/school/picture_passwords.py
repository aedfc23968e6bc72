"""A child's way in to a classroom: three pictures, in order. A teacher can read them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from random import SystemRandom

from golf_learn.pictures.stickers import PASSWORD_PICTURES
from golf_learn.records import browsers, children
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.school.tries import Tries

LENGTH = 3


def ensure_picture_passwords(db: Connection, some: Iterable[Child]) -> dict[str, tuple[str, ...]]:
    """Each child's pictures by their id, made now for any who lack them, so `db` must write."""
    return {child.id: pictures_of(child) or _give(db, child) for child in some}


def pictures_of(child: Child) -> tuple[str, ...]:
    """Empty until the child has been given some."""
    pictures = tuple((child.picture_password or "").split())
    return pictures if len(pictures) == LENGTH and {*pictures} <= {*PASSWORD_PICTURES} else ()


def reset(db: Connection, child: Child) -> None:
    """New pictures. Whoever got in with the old ones is signed out."""
    _give(db, child)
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


def _give(db: Connection, child: Child) -> tuple[str, ...]:
    pictures = old = pictures_of(child)
    while pictures == old:
        pictures = tuple(SystemRandom().sample(PASSWORD_PICTURES, LENGTH))
    children.change(db, child.id, picture_password=" ".join(pictures))
    return pictures
