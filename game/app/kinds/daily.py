"""The daily puzzle: one code for each level and date, for everyone and for ever."""

from collections.abc import Callable
from datetime import date, timedelta
from hashlib import sha256
from itertools import count

from game.app.play.play import Play
from game.rules import Code, Level
from game.rules.secrets import overused_colour

FIRST_DAY = date(2026, 1, 1)
_ONE_DAY = timedelta(days=1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def daily_secret(level: Level, day: date) -> Code:
    # A hash rather than `random`, whose methods may change between Python versions.
    def draw(attempt: int) -> Code:
        seed = f"code-breaker daily 1 {level.name} {day.isoformat()} {attempt}"
        number = int.from_bytes(sha256(seed.encode()).digest())
        digits = (number // level.colours**place % level.colours for place in range(level.pegs))
        return tuple(level.palette[digit] for digit in digits)

    return next(code for code in map(draw, count()) if not overused_colour(level, code))


def daily_play(level: Level, day: date) -> Play:
    return Play.begin("daily", day.isoformat(), level, daily_secret(level, day))


def daily_streak(today: date, won_on: Callable[[date], bool | None]) -> int:
    """Dates won in a row. `won_on` is None for a date with no finished puzzle."""
    # After a flight westwards the latest puzzle is tomorrow's; and today's may be yet to come.
    recent = (today + _ONE_DAY, today, today - _ONE_DAY)
    latest = next((day for day in recent if won_on(day) is not None), today)
    return next(days for days in count() if not won_on(latest - days * _ONE_DAY))
