"""A month of dailies."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.app import actions as act
from game.app.frame.panel import Content, Parts, level_radios, part
from game.app.kinds.daily import (
    daily_id,
    daily_link,
    daily_streak,
    time_to_next_daily,
)
from game.app.playing.clock import FIRST_DAY
from game.app.playing.play import Play
from game.app.playing.sizes import official_level
from game.app.playing.titles import standing
from game.app.routes import Route
from game.app.shell.effects import Say
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import month_in_words
from game.rules import LEVELS, Level
from game.steps import Steps


class _Read(NamedTuple):
    subject: object
    days: Mapping[date, Play]
    streak: Message


@dataclass(frozen=True)
class Calendar(Dialog):
    route = Route.CALENDAR
    level: Level
    month: date  # Its first day.
    read: _Read | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        if place:
            return cls(LEVELS[place[0]], date.fromisoformat(place[1]))
        return cls(official_level(app.play.level), app.now.today.replace(day=1))

    def place(self) -> tuple[str, ...]:
        return self.level.name, self.month.isoformat()

    @property
    def _days(self) -> list[date]:
        days = (self.month + timedelta(days=later) for later in range(31))
        return [day for day in days if day.month == self.month.month]

    def job(self, app: App) -> Job | None:
        subject = self.place(), app.shared.edition
        if self.read and self.read.subject == subject:
            return None
        return Job(subject, partial(self._read, app, subject), lambda r: replace(self, read=r))

    def _read(self, app: App, subject: object) -> Steps[_Read]:
        days = {}
        for day in self._days:
            if (play := app.store.find(daily_id(self.level, day))) and not play.untouched:
                days[day] = play
            yield
        streak = yield from daily_streak(self.level, app.now.today, app.store.summary)
        is_spent = app.store.summary(daily_id(self.level, app.now.today))
        key = "daily.streak" if streak else "daily.tomorrow" if is_spent else "daily.no-streak"
        return _Read(subject, days, message(key, n=streak))

    def parts(self, app: App) -> Parts:
        today, read = app.now.today, self.read
        days = [self._day(day, today, read.days.get(day) if read else None) for day in self._days]
        return {
            "levels": level_radios(LEVELS.values(), act.CALENDAR_LEVEL, self.level),
            "month": month_in_words(self.month),
            "earlier": part(aria_disabled=self.month <= FIRST_DAY and "true"),
            "later": part(aria_disabled=self.month >= today.replace(day=1) and "true"),
            "weekdays": [message(f"weekday.{number}") for number in range(1, 8)],
            "days": part(
                days,
                style={"weekday": self.month.isoweekday()},
                aria_busy=self.job(app) is not None and "true",
            ),
            "streak": read.streak if read else "",
            "next": time_to_next_daily(app.now),
        }

    def _day(self, day: date, today: date, play: Play | None) -> Content:
        # After a flight westwards, tomorrow's may have been played.
        is_out = day <= today or (play is not None and (day - today).days == 1)
        how = standing(play) if play else message("standing.new" if is_out else "calendar.future")
        is_late = play is not None and play.is_late
        return part(
            day.day,
            act.LINK(daily_link(self.level, day)),
            data_ending=play and play.outcome,
            data_rows=play and play.score.rows,
            data_late=is_late,
            disabled=not is_out,
            tabindex=0 if day == min(today, self._days[-1]) else -1,  # The arrow keys do the rest.
            aria_current=day == today and "date",
            aria_label=message(
                "calendar.late" if is_late else "calendar.day", day=day, standing=how
            ),
        )

    @takes(act.MONTH)
    def on_month(self, app: App, step: int) -> Update:
        year, month = divmod(self.month.year * 12 + self.month.month - 1 + step, 12)
        first = min(max(date(year, month + 1, 1), FIRST_DAY), app.now.today.replace(day=1))
        return replace(self, month=first), Say(month_in_words(first))

    @takes(act.CALENDAR_LEVEL)
    def on_calendar_level(self, app: App, level: Level) -> Update:
        return Calendar(level, self.month)
