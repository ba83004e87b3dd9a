"""The daily code: one for each level and date, which is the same for everyone.

The numbering of days, and the rule for being in time, also serve the daily puzzle.
"""

from datetime import date, timedelta
from itertools import count
from random import Random

from game.app.kinds.challenge import challenge_link
from game.app.playing.clock import FIRST_DAY, LAST_DAY
from game.app.playing.play import Kind, Play
from game.app.text.errors import Unreadable
from game.app.text.numerals import digest
from game.rules import LEVELS, Code, Level
from game.rules.secrets import overused_colour

ONE_DAY = timedelta(days=1)


class Daily(Kind):
    name, link_word, icon = "daily", "daily", "calendar"
    group, one_per_level, is_daily = "own", False, True

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        if level.name not in LEVELS:
            raise Unreadable("link-level")
        return resumed(daily_play(level, day_in_link(token, today)), today)

    def link(self, play: Play) -> str:
        # A daily from before the first day was saved with a wrong clock, and has no number.
        is_numbered = day_of(play) >= FIRST_DAY
        return daily_link(play.level, day_of(play)) if is_numbered else challenge_link(play)

    def is_tag(self, tag: str) -> bool:
        return is_day(tag)


DAILY = Daily()


def is_day(tag: str) -> bool:
    try:
        day = date.fromisoformat(tag)
    except ValueError:
        return False
    return day.isoformat() == tag and day <= LAST_DAY + ONE_DAY


def day_in_link(token: str, today: date) -> date:
    """Return the day that a link's number names, or today if it has none. Raises Unreadable."""
    if not token:
        return today
    if not token.isdecimal() or not int(token):
        raise Unreadable("link-no-day")
    if int(token) > daily_number(today) + 1:  # A friend to the east may be a day ahead.
        raise Unreadable("link-day")
    return FIRST_DAY + (int(token) - 1) * ONE_DAY


def is_in_time(play: Play, today: date) -> bool:
    """Whether this is a daily that would count if it were cracked today. Yesterday's still does."""
    return play.kind.is_daily and (today - day_of(play)).days <= 1


def resumed(play: Play, today: date) -> Play:
    """Mark whether an unfinished daily is late. Return any other game as it is.

    A late one is in time again if the date goes back, as when a wrong clock is put right.
    """
    if play.over or not play.kind.is_daily:
        return play
    return play._replace(is_late=not is_in_time(play, today))


def day_of(daily: Play) -> date:
    return date.fromisoformat(daily.tag)


def daily_id(level: Level, day: date) -> str:
    return f"{level.name}.{DAILY.name}.{day}"


def daily_link(level: Level, day: date) -> str:
    return f"#daily={level.name}-{daily_number(day)}"


def daily_number(day: date) -> int:
    """Return the number of a day's dailies. 1 January 2026 is number 1."""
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
