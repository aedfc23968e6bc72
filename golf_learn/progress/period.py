"""Days as a grown-up counts them: on the local calendar."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo


@dataclass(frozen=True)
class Period:
    """From the first day to the last, both included. With neither, all time."""

    first: date | None = None
    last: date | None = None
    zone: tzinfo | None = None  # None is this computer's

    @property
    def since(self) -> datetime | None:
        return self._midnight(self.first) if self.first else None

    @property
    def before(self) -> datetime | None:
        return self._midnight(self.last + timedelta(days=1)) if self.last else None

    def _midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone).astimezone(self.zone)


ALL_TIME = Period()


def day_of(moment: datetime, zone: tzinfo | None) -> date:
    return moment.astimezone(zone).date()
