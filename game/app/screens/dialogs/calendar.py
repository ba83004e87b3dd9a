"""A month of dailies. Each day shows its puzzle, and the best of its codes on any level."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.app import actions as act
from game.app.days import dailies
from game.app.frame.board import DayMark
from game.app.frame.panel import Content, Parts, part
from game.app.kinds.daily_puzzle import puzzle_id
from game.app.playing.clock import FIRST_DAY
from game.app.routes import Route
from game.app.shell.effects import Say
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.text.language import message
from game.app.text.phrases import month_in_words
from game.steps import Steps


class Marks(NamedTuple):
    code: DayMark = ""
    puzzle: DayMark = ""


class _Read(NamedTuple):
    subject: object
    days: Mapping[date, Marks]


@dataclass(frozen=True)
class Calendar(Dialog):
    route = Route.CALENDAR
    month: date  # Its first day.
    read: _Read | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(date.fromisoformat(place[0]) if place else app.now.today.replace(day=1))

    def place(self) -> tuple[str, ...]:
        return (self.month.isoformat(),)

    @property
    def _days(self) -> list[date]:
        days = (self.month + timedelta(days=later) for later in range(31))
        return [day for day in days if day.month == self.month.month]

    def job(self, app: App) -> Job | None:
        subject = self.month, app.shared.edition
        if self.read and self.read.subject == subject:
            return None
        return Job(subject, partial(self._read, app, subject), lambda r: replace(self, read=r))

    def _read(self, app: App, subject: object) -> Steps[_Read]:
        days = {}
        for day in self._days:
            code = dailies.best_mark(app.store, dailies.code_ids(day))
            days[day] = Marks(code, dailies.best_mark(app.store, [puzzle_id(day)]))
            yield
        return _Read(subject, days)

    def parts(self, app: App) -> Parts:
        today, marks = app.now.today, self.read.days if self.read else {}
        return {
            "month": month_in_words(self.month),
            "earlier": part(aria_disabled=self.month <= FIRST_DAY and "true"),
            "later": part(aria_disabled=self.month >= today.replace(day=1) and "true"),
            "weekdays": [message(f"weekday.{number}") for number in range(1, 8)],
            "days": part(
                [self._day(app, day, marks.get(day, Marks())) for day in self._days],
                style={"weekday": self.month.isoweekday()},
                aria_busy=self.job(app) is not None and "true",
            ),
        }

    def _day(self, app: App, day: date, marks: Marks) -> Content:
        today = app.now.today
        is_out = dailies.is_out(app.store, day, today)
        code, puzzle = (message(f"calendar.{mark or 'new'}") for mark in marks)
        how = message("calendar.new" if is_out else "calendar.future")
        how = message("calendar.both", code=code, puzzle=puzzle) if any(marks) else how
        return part(
            {
                "number": day.day,
                "code": part(data_went=marks.code or None),
                "puzzle": part(data_went=marks.puzzle or None),
            },
            act.DAY(day),
            data_counts="won" in marks,
            disabled=not is_out,
            tabindex=0 if day == min(today, self._days[-1]) else -1,  # The arrow keys do the rest.
            aria_current=day == today and "date",
            aria_label=message("calendar.day", day=day, how=how),
        )

    @takes(act.MONTH)
    def on_month(self, app: App, step: int) -> Update:
        year, month = divmod(self.month.year * 12 + self.month.month - 1 + step, 12)
        first = min(max(date(year, month + 1, 1), FIRST_DAY), app.now.today.replace(day=1))
        return replace(self, month=first), Say(month_in_words(first))
