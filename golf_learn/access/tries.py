"""Wrong tries slow down. They are stored, so neither a refresh nor a restart resets them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from golf_learn.records.database import Connection
from golf_learn.records.named import access

FREE_TRIES = 3
FIRST_WAIT = 10  # seconds, doubled by each further wrong try
_FORGOTTEN_AFTER = timedelta(days=1).total_seconds()
_NONE = {"count": 0, "at": 0}


@dataclass(frozen=True)
class Tries:
    name: str
    longest_wait: int  # seconds

    def wait(self, db: Connection, now: datetime) -> int:
        """The seconds until another try is allowed."""
        return self._wait(access.get(db, self.name, _NONE), now)

    def take(self, db: Connection, now: datetime) -> bool:
        """Whether a try is allowed. It counts as wrong until judged, so a rush gains nothing."""
        tried = access.hold(db, self.name, _NONE)
        if self._wait(tried, now):
            return False
        earlier = tried["count"] if now.timestamp() - tried["at"] < _FORGOTTEN_AFTER else 0
        access.put(db, self.name, {"count": earlier + 1, "at": now.timestamp()})
        return True

    def clear(self, db: Connection) -> None:
        access.forget(db, self.name)

    def _wait(self, tried: dict[str, int], now: datetime) -> int:
        if tried["count"] < FREE_TRIES:
            return 0
        wait = min(FIRST_WAIT << (tried["count"] - FREE_TRIES), self.longest_wait)
        # The distance either way, so that a clock put back a year does not lock anyone out.
        return max(0, ceil(wait - abs(now.timestamp() - tried["at"])))
