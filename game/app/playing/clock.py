"""The time, as the player's device tells it."""

from datetime import date
from typing import NamedTuple

FIRST_DAY = date(2026, 1, 1)  # The day of daily code number 1.
LAST_DAY = date(6000, 1, 1)  # Well before the year 9999, where arithmetic on dates overflows.
LATEST_MS = 2**47 - 1  # In the year 6429, so still a date that can be shown.


class Now(NamedTuple):
    """The present moment. Times are in milliseconds since 1970, and `today` is the local date."""

    ms: int
    today: date
    midnight_ms: int

    def within_reason(self) -> "Now":
        """Return the nearest time that the game can handle. A clock can be set to anything."""
        ms, today = min(max(self.ms, 0), LATEST_MS), min(max(self.today, FIRST_DAY), LAST_DAY)
        return Now(ms, today, self.midnight_ms + ms - self.ms)

    @property
    def minutes_to_midnight(self) -> int:
        """The minutes until the next daily code, rounded up."""
        return -((self.ms - self.midnight_ms) // 60_000)
