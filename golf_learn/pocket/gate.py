"""The gate before the grown-ups' pages. It stops a wandering finger, and is no lock.

A sum would not do, since the children are here to get good at those. Nor would a PIN, because with
no command to reset it, a forgotten one would shut a family out of its own backups.
"""

from dataclasses import dataclass
from datetime import datetime

from golf_learn.access.pin import IDLE

GROWN_UP_AGES = range(16, 116)


@dataclass
class Gate:
    open_until: datetime | None = None

    def try_year(self, typed: str, now: datetime) -> None:
        """The year of birth, which is not kept."""
        year = typed.strip()
        if len(year) == 4 and year.isdecimal() and now.year - int(year) in GROWN_UP_AGES:
            self.open_until = now + IDLE

    def lets_in(self, now: datetime) -> bool:
        """Each time that it does, the idle minutes start again."""
        is_open = self.open_until is not None and now < self.open_until
        self.open_until = now + IDLE if is_open else None
        return is_open

    def shut(self) -> None:
        self.open_until = None
