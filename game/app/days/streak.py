"""The streak: the days in a row on which any daily was cracked in time.

It is never stored. It follows from the results, so two tabs and a backup cannot disagree on it.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.app.days import dailies
from game.app.kinds.daily import ONE_DAY
from game.app.kinds.daily_puzzle import puzzle_id
from game.app.shell.effects import Effects, Save
from game.app.shell.screen import App
from game.app.text.language import Message, message
from game.steps import Steps

_WORTH_NAMING = 2  # A broken streak is named if it had this many days, and the new one has no more.


class Run(NamedTuple):
    last: date
    days: int

    def has(self, day: date) -> bool:
        return 0 <= (self.last - day).days < self.days


class Streak(NamedTuple):
    days: int  # For `data-streak`. A streak that waits for yesterday's dailies is not yet broken.
    best: int
    lead: Message | None  # The streak in words, if there is one.
    detail: Message | None  # What keeps it going, or what became of the last one.
    broken: Run | None = None  # The run that the words name, which `told` must record.

    def told(self, app: App) -> Effects:
        """Return what is to be done when the words are shown: a broken streak is named once."""
        if not self.broken:
            return ()
        return (Save(app.store.habit()._replace(named=self.broken.last.isoformat())),)


def streak_of(app: App) -> Steps[Streak]:
    store, today = app.store, app.now.today
    yesterday, tomorrow = today - ONE_DAY, today + ONE_DAY
    # Tomorrow's may have been played before a flight westwards. Later ones had a wrong clock.
    runs = _runs(day for day in (yield from store.days_cracked()) if day <= tomorrow)
    best = max((run.days for run in runs), default=0)

    def days_through(day: date) -> int:
        return next((run.days for run in runs if run.has(day)), 0)

    is_waiting = dailies.waits_for_yesterday(store, today)
    waiting = days_through(yesterday - ONE_DAY) if is_waiting else 0
    days = days_through(today) or days_through(yesterday) or waiting or days_through(tomorrow)
    lead = message("daily.streak", n=days) if days else None
    if waiting and days_through(today):
        return Streak(days, best, lead, message("streak.join", n=waiting + 1 + days))
    if waiting:
        return Streak(days, best, message("streak.waiting", n=days), message("streak.yesterday"))
    if days <= _WORTH_NAMING and (broken := _untold(app, runs)):
        key = "streak.was-best" if broken.days == best else "streak.was"
        return Streak(days, best, lead, message(key, n=broken.days), broken)
    if not days_through(today):
        return Streak(days, best, lead, _what_counts(app, "keeps" if days else "begins"))
    is_best = days > max((run.days for run in runs if not run.has(today)), default=days) > 1
    return Streak(days, best, lead, message("streak.longest") if is_best else None)


def _runs(days: Iterable[date]) -> list[Run]:
    """Group days into runs without a gap, from the earliest on."""
    runs: list[Run] = []
    for day in sorted(days):
        goes_on = bool(runs) and runs[-1].last == day - ONE_DAY
        runs.append(Run(day, runs.pop().days + 1 if goes_on else 1))
    return runs


def _untold(app: App, runs: list[Run]) -> Run | None:
    """Return the latest streak that is broken for good, unless it has been named."""
    yesterday = app.now.today - ONE_DAY
    broken = [run for run in runs if run.last < yesterday and run.days >= _WORTH_NAMING]
    return broken[-1] if broken and broken[-1].last.isoformat() > app.store.habit().named else None


def _what_counts(app: App, effect: str) -> Message:
    """Say which of today's dailies can still count. `effect` is "keeps" or "begins"."""
    store, today = app.store, app.now.today
    has_code = not dailies.has_ended_code(store, today)
    if not dailies.is_over(store, puzzle_id(today)):
        which = "either" if has_code else "puzzle"
    elif dailies.can_be_cracked(store, today):
        which = "code" if has_code else "level"
    else:
        return message("streak.tomorrow")
    return message(f"streak.{effect}", which=message(f"streak.which.{which}"))
