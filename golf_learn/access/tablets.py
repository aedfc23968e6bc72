"""Playing on a tablet at home: the switch, the code that lets a device in, and the devices."""

import hmac
import secrets
from datetime import datetime, timedelta

from golf_learn.records import browsers
from golf_learn.records.database import Connection
from golf_learn.records.named import access
from golf_learn.words import translate

DIGITS = 8
CODE_LASTS = timedelta(minutes=10)
WRONG_TRIES = 5  # in all, from everyone, and then the code is spent
LONGEST_LABEL = 40


def is_on(db: Connection) -> bool:
    return bool(access.get(db, "share"))


def switch(db: Connection, on: bool) -> None:
    access.put(db, "share", on)
    access.forget(db, "code")


def new_code(db: Connection, now: datetime) -> str:
    code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
    access.put(db, "code", {"code": code, "made": now.timestamp(), "wrong": 0})
    return code


def code(db: Connection, now: datetime) -> str | None:
    """The code that would let a device in now, if there is one."""
    offer = access.get(db, "code")
    fresh = offer and abs(now.timestamp() - offer["made"]) < CODE_LASTS.total_seconds()
    return str(offer["code"]) if fresh and offer["wrong"] < WRONG_TRIES else None


def join(db: Connection, browser_id: str, typed: str, label: str, now: datetime) -> bool:
    """A code lets one device in. A wrong one adds no row, so strangers cannot fill the disk."""
    if code(db, now) is None:
        return False
    offer = access.hold(db, "code", {})
    wanted = code(db, now)  # again, now that no other try can run beside this one
    if wanted is None:
        return False
    digits = "".join(filter(str.isdigit, typed))
    if not hmac.compare_digest(digits.encode(), wanted.encode()):
        access.put(db, "code", {**offer, "wrong": offer["wrong"] + 1})
        return False
    access.forget(db, "code")
    label = "".join(filter(str.isprintable, label)).strip()[:LONGEST_LABEL]
    browsers.mark(
        db, browser_id, now, paired_at=now, label=label or translate("devices.home.unnamed")
    )
    return True
