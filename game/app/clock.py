"""The time, as the player's device tells it."""

from datetime import date
from typing import NamedTuple


class Now(NamedTuple):
    ms: int
    today: date
    midnight_ms: int

    @property
    def minutes_to_midnight(self) -> int:
        return -((self.ms - self.midnight_ms) // 60_000)
