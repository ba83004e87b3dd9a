"""Today: the week, the streak and the day's two dailies. It shows any earlier day as well."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import NamedTuple, Self

from game.app import actions as act
from game.app.days import dailies
from game.app.days.streak import Streak, streak_of
from game.app.frame.board import Day
from game.app.frame.panel import Content, Parts, part, tile
from game.app.kinds.daily import ONE_DAY, daily_link, daily_play
from game.app.kinds.daily_puzzle import daily_puzzle, puzzle_id, puzzle_link, stars_on
from game.app.playing.play import Play
from game.app.playing.titles import level_name
from game.app.routes import Route
from game.app.shell.effects import Say
from game.app.shell.screen import App, Dialog, Gone, Job, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import day_in_words, dotted, stars_as_text
from game.rules import LEVELS, Level


class _Read(NamedTuple):
    """What the sheet has read from the store about its day."""

    subject: object
    week: tuple[Day, ...]
    code: Play
    codes: dict[Level, Play]  # Those that have been begun, by their levels.
    puzzle: Play
    waits_for_yesterday: bool


@dataclass(frozen=True)
class Today(Dialog):
    route = Route.TODAY
    chosen: date | None = None  # With none, the sheet follows the clock past midnight.
    level: Level | None = None  # The level that was picked here, if any.
    read: _Read | None = None
    streak: Streak | None = None
    edition: int | None = None  # The `Shared.edition` that the streak was counted from.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        day, level = place or ("", "")
        if day and not dailies.is_out(app.store, date.fromisoformat(day), app.now.today):
            raise Gone(day)
        return cls(date.fromisoformat(day) if day else None, LEVELS.get(level))

    def place(self) -> tuple[str, ...]:
        return str(self.chosen or ""), self.level.name if self.level else ""

    def _day(self, app: App) -> date:
        return self.chosen or app.now.today

    def shown_again(self, app: App) -> Self:
        store, day, subject = app.store, self._day(app), (self.place(), app.shared.edition)
        if self.read and self.read.subject == subject:
            return self
        codes = {play.level: play for play in dailies.played(store, dailies.code_ids(day))}
        if self.level:
            code = codes.get(self.level) or daily_play(self.level, day)
        else:
            code = dailies.code_on(store, day, dailies.code_level(app, app.level))
        puzzle = store.find(puzzle_id(day)) or daily_puzzle(day)
        is_waiting = dailies.waits_for_yesterday(store, app.now.today)
        week = dailies.week_of(store, day)
        return replace(self, read=_Read(subject, week, code, codes, puzzle, is_waiting))

    def job(self, app: App) -> Job | None:
        if self.edition == (edition := app.shared.edition):
            return None

        def counted(streak: Streak) -> Update:
            return replace(self, streak=streak, edition=edition), streak.told(app)

        return Job(edition, partial(streak_of, app), counted)

    def parts(self, app: App) -> Parts:
        if not (read := self.read):
            return {}
        day, today = self._day(app), app.now.today
        when = {0: "today", 1: "yesterday"}.get((today - day).days, "other")
        is_waiting = read.waits_for_yesterday and day == today
        yesterday = part(True, act.DAY(today - ONE_DAY))
        return {
            "title": day_in_words(day, today),
            "week": [_week_day(app, each) for each in read.week],
            "streak": self._streak(day, today),
            "code": self._code(read.code, message(f"today.code.{when}"), day, today),
            "levels": [_option(level, read) for level in LEVELS.values()],
            "puzzle": self._puzzle(read.puzzle, message(f"today.puzzle.{when}"), day, today),
            "next": dailies.when_the_next_come(app) if day == today else None,
            "yesterday": yesterday if is_waiting else None,
            "earlier": self._earlier_days(app),
        }

    def _streak(self, day: date, today: date) -> Content:
        streak = self.streak
        lead, detail = (streak.lead, streak.detail) if streak else (None, None)
        if day < today - ONE_DAY:
            detail = message("today.too-late")
        texts: Parts = {"lead": lead or "", "detail": detail or ""}
        return part(texts, data_streak=streak and streak.days)

    def _code(self, code: Play, name: Message, day: date, today: date) -> Content:
        how = message("today.for-all") if code.untouched else dailies.how_it_went(code)
        command = act.DAILY(code.level) if day == today else act.LINK(daily_link(code.level, day))
        return tile(name, how, command, data_went=dailies.mark_of(code) or "new")

    def _puzzle(self, puzzle: Play, name: Message, day: date, today: date) -> Content:
        task = message("today.lock" if puzzle.level.has_digits else "today.rows", n=puzzle.given)
        stars = stars_on(day)
        texts: Parts = {
            "name": name,
            "grade": part(stars_as_text(stars), aria_label=message("today.stars", n=stars)),
            "detail": task if puzzle.untouched else dailies.how_it_went(puzzle),
        }
        command = act.DAILY_PUZZLE() if day == today else act.LINK(puzzle_link(day))
        return part(texts, command, data_went=dailies.mark_of(puzzle) or "new")

    def _earlier_days(self, app: App) -> Content:
        if app.below[-1].route is Route.CALENDAR:  # Closing the sheet leads back there.
            return None
        best = self.streak.best if self.streak and self.streak.best > 1 else 0
        best_in_words = message("streak.best", n=best) if best else None
        return {"detail": dotted(message("calendar.title"), best_in_words)}

    @takes(act.DAY)
    def on_day(self, app: App, day: date) -> Update | None:
        if not dailies.is_out(app.store, day, app.now.today):
            return None
        chosen = None if day == app.now.today else day
        return replace(self, chosen=chosen, level=None), Say(day_in_words(day, app.now.today))

    @takes(act.DAILY_LEVEL)
    def on_daily_level(self, app: App, level: Level) -> Update | None:
        if level.name not in LEVELS:
            return None
        return replace(self, level=level), () if self.chosen else dailies.remembering(app, level)


def _week_day(app: App, day: Day) -> Content:
    is_out = dailies.is_out(app.store, day.date, app.now.today)
    how = message(f"calendar.{day.mark or 'new'}" if is_out else "calendar.future")
    label = message("calendar.day", day=day_in_words(day.date, app.now.today), how=how)
    return part(
        {"name": message(f"weekday.{day.date.isoweekday()}"), "label": label},
        act.DAY(day.date),
        data_went=day.mark or None,
        disabled=not is_out,
        aria_pressed=str(day.is_chosen).lower(),
        aria_current=day.date == app.now.today and "date",
    )


def _option(level: Level, read: _Read) -> Content:
    is_chosen, play = level == read.code.level, read.codes.get(level)
    is_ticked = play and play.game.won and not is_chosen
    name = message("today.ticked", level=level_name(level)) if is_ticked else level_name(level)
    return part(name, value=level.name, selected=is_chosen)
