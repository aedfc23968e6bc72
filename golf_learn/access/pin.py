"""The grown-ups' PIN, and which browsers it has opened the pages in."""

import unicodedata
from datetime import datetime, timedelta
from math import ceil

from golf_learn.access.tries import Tries
from golf_learn.records import browsers
from golf_learn.records.database import Connection, Database
from golf_learn.records.named import access
from golf_learn.words import translate

SHORTEST = 4
SHORTEST_FOR_A_NETWORK = 6
LONGEST = 200
IDLE = timedelta(minutes=10)
_WORTH_SAVING = timedelta(seconds=5)
# Counted apart, so that a child guessing on a tablet cannot shut the teacher out of the computer.
_TRIES = {True: Tries("tries:pin:here", 900), False: Tries("tries:pin:network", 900)}


class PinError(ValueError):
    """The message is a sentence for the grown-up."""


def is_set(db: Connection) -> bool:
    return bool(access.get(db, "pin"))


def suits_a_network(db: Connection) -> bool:
    return bool(access.get(db, "pin", {}).get("long"))


def choose(database: Database, pin: str, *, network: bool = False, first: bool = False) -> None:
    """Set the PIN and sign every grown-up out. With `first`, only if nobody has set one yet."""
    from argon2 import PasswordHasher

    pin = _tidy(pin)
    shortest = SHORTEST_FOR_A_NETWORK if network else SHORTEST
    if len(pin) < shortest:
        code = "pin.refused.too-short-for-network" if network else "pin.refused.too-short"
        raise PinError(translate(code, shortest=shortest))
    if len(pin) > LONGEST:
        raise PinError(translate("pin.refused.too-long", longest=LONGEST))
    stored = {"hash": PasswordHasher().hash(pin), "long": len(pin) >= SHORTEST_FOR_A_NETWORK}
    with database.write() as db:
        if access.hold(db, "pin", {}) and first:
            raise PinError(translate("pin.refused.just-set"))
        access.put(db, "pin", stored)
        browsers.lock_all(db)
        for tries in _TRIES.values():
            tries.clear(db)


def unlock(database: Database, browser_id: str, pin: str, now: datetime, *, here: bool) -> None:
    """Open the pages in this browser, or raise PinError. `here` means on the serving computer."""
    tries = _TRIES[here]
    with database.write() as db:
        stored = access.get(db, "pin", {})
        if not (here or stored.get("long")):
            raise PinError(translate("pin.refused.only-here"))
        allowed = tries.take(db, now)
        wait = tries.wait(db, now)
    if not allowed:
        raise _wrong_try(translate("pin.refused.too-many-tries"), wait)
    # Hashing is slow on purpose, so it happens outside the transaction that children wait for.
    if not _matches(stored.get("hash"), _tidy(pin)):
        raise _wrong_try(translate("pin.refused.wrong"), wait)
    with database.write() as db:
        if access.hold(db, "pin", {}) != stored:
            raise PinError(translate("pin.refused.just-changed"))
        tries.clear(db)
        browsers.mark(db, browser_id, now, grown_up_until=now + IDLE)


def is_open(database: Database, browser_id: str, now: datetime, *, active: bool = False) -> bool:
    """With `active`, the grown-up has just done something, so the idle minutes start again."""
    with database.read() as db:
        until = browsers.load(db, browser_id).grown_up_until
    if until is None or until <= now:
        return False
    if active and abs(now + IDLE - until) > _WORTH_SAVING:
        with database.write() as db:
            browsers.keep_open(db, browser_id, now, now + IDLE)
    return True


def lock(database: Database, browser_id: str, now: datetime) -> None:
    if is_open(database, browser_id, now):
        with database.write() as db:
            browsers.mark(db, browser_id, now, grown_up_until=None)


def _matches(hashed: str | None, pin: str) -> bool:
    from argon2 import PasswordHasher
    from argon2.exceptions import InvalidHashError, VerificationError

    try:
        return hashed is not None and len(pin) <= LONGEST and PasswordHasher().verify(hashed, pin)
    except (VerificationError, InvalidHashError):
        return False


def _tidy(pin: str) -> str:
    """A tablet's keyboard may add a space, or write an accent in another way than a computer's."""
    return unicodedata.normalize("NFKC", pin).strip()


def _wrong_try(sentence: str, seconds: int) -> PinError:
    if not seconds:
        return PinError(sentence)
    if seconds > 90:
        wait = translate("pin.wait.minutes", minutes=ceil(seconds / 60))
    elif seconds > 1:
        wait = translate("pin.wait.seconds", seconds=seconds)
    else:
        wait = translate("pin.wait.a-second")
    return PinError(f"{sentence} {wait}")
