"""The daily: a game with one code for each level and date, which is the same for everyone."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import count
from random import Random

from game.app.kinds.challenge import challenge_link
from game.app.playing.clock import FIRST_DAY, LAST_DAY, Now
from game.app.playing.play import Kind, Play
from game.app.playing.stats import Result
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.app.text.numerals import digest
from game.rules import LEVELS, Code, Level
from game.rules.secrets import overused_colour
from game.steps import Steps

_ONE_DAY = timedelta(days=1)


class Daily(Kind):
    name, link_word, icon = "daily", "daily", "calendar"
    group, one_per_level = "own", False

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        if level.name not in LEVELS:
            raise Unreadable("link-level")
        if not token:
            return daily_play(level, today)
        if not token.isdecimal() or not int(token):
            raise Unreadable("link-no-day")
        if int(token) > daily_number(today) + 1:  # A friend to the east may be a day ahead.
            raise Unreadable("link-day")
        day = FIRST_DAY + (int(token) - 1) * _ONE_DAY
        return daily_play(level, day)._replace(is_late=day < today)

    def link(self, play: Play) -> str:
        # A daily from before the first day was saved with a wrong clock, and has no number.
        is_numbered = day_of(play) >= FIRST_DAY
        return daily_link(play.level, day_of(play)) if is_numbered else challenge_link(play)

    def is_tag(self, tag: str) -> bool:
        try:
            day = date.fromisoformat(tag)
        except ValueError:
            return False
        return day.isoformat() == tag and day <= LAST_DAY + _ONE_DAY


DAILY = Daily()


def resumed(daily: Play, today: date) -> Play:
    """Mark an unfinished daily as late if its time has run out.

    A daily that was begun on its own day may be finished on the next, as happens at midnight.
    """
    is_late = (today - day_of(daily)).days > (0 if daily.untouched else 1)
    return daily._replace(is_late=True) if is_late and not daily.over else daily


def renewed(daily: Play, today: date) -> Play:
    """Swap a daily that was left untouched overnight for today's. Return any other unchanged."""
    is_stale = daily.untouched and not daily.is_late and day_of(daily) < today
    return daily_play(daily.level, today) if is_stale else daily


def is_current_daily(play: Play, today: date) -> bool:
    """Whether the game is today's daily, or tomorrow's after a flight westwards."""
    return play.kind is DAILY and day_of(play) >= today


def day_of(daily: Play) -> date:
    return date.fromisoformat(daily.tag)


def daily_id(level: Level, day: date) -> str:
    return f"{level.name}.{DAILY.name}.{day}"


def daily_link(level: Level, day: date) -> str:
    return f"#daily={level.name}-{daily_number(day)}"


def time_to_next_daily(now: Now) -> Message:
    hours, minutes = divmod(now.minutes_to_midnight, 60)
    key = "daily.soon" if not hours else "daily.next" if minutes else "daily.hours"
    return message(key, hours=hours, minutes=minutes)


def daily_number(day: date) -> int:
    """Return the number of a day's daily. 1 January 2026 is number 1."""
    return (day - FIRST_DAY).days + 1


def daily_secret(level: Level, day: date) -> Code:
    """Derive a day's code from a hash of the level and the date. This may never change."""

    def draw(attempt: int) -> Code:
        number = digest("code-breaker daily 1", level.name, day.isoformat(), attempt)
        digits = (number // level.colours**place % level.colours for place in range(level.pegs))
        return tuple(level.palette[digit] for digit in digits)

    return next(code for code in map(draw, count()) if not overused_colour(level, code))


def daily_play(level: Level, day: date) -> Play:
    return Play.begin(DAILY, day.isoformat(), level, daily_secret(level, day))


def daily_streak(
    level: Level, today: date, result_of: Callable[[str], Result | None]
) -> Steps[int]:
    """Count the days in a row whose daily was won in time. One played later counts as missed."""

    def won_on(day: date) -> bool | None:
        result = result_of(daily_id(level, day))
        return result.won if result and not result.is_late else None

    # The streak may end yesterday, if today's is unplayed, or tomorrow, after a flight westwards.
    recent = (today + _ONE_DAY, today, today - _ONE_DAY)
    latest, days = next((day for day in recent if won_on(day) is not None), today), 0
    while won_on(latest - days * _ONE_DAY):
        days += 1
        yield
    return days
