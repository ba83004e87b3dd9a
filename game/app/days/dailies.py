"""A day's two dailies, the code and the puzzle: how they went, and which to offer next."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from game.app import actions as act
from game.app.frame.board import Day, DayMark
from game.app.frame.controls import Button
from game.app.kinds.daily import DAILY, ONE_DAY, daily_id, daily_play
from game.app.kinds.daily_puzzle import puzzle_id
from game.app.playing.clock import FIRST_DAY
from game.app.playing.play import Play
from game.app.playing.sizes import official_level
from game.app.playing.titles import standing
from game.app.shell.effects import Effects, Save
from game.app.shell.screen import App
from game.app.storage.store import Store
from game.app.text.language import Message, message
from game.rules import LEVELS, Level

_BEST_FIRST: tuple[DayMark, ...] = ("won", "playing", "late", "lost", "")


def code_ids(day: date) -> list[str]:
    return [daily_id(level, day) for level in LEVELS.values()]


def daily_ids(day: date) -> list[str]:
    return [*code_ids(day), puzzle_id(day)]


def played(store: Store, game_ids: Iterable[str]) -> list[Play]:
    """Return those of these games that the player has begun, with the best outcome first."""
    plays = (play for play in map(store.find, game_ids) if play and not play.untouched)
    return sorted(plays, key=lambda play: _BEST_FIRST.index(mark_of(play)))


def mark_of(daily: Play) -> DayMark:
    if daily.untouched:
        return ""
    return "late" if daily.is_late and daily.game.won else daily.outcome


def best_mark(store: Store, game_ids: Iterable[str]) -> DayMark:
    """Say how the best of these dailies went. One whose result was cleared is left out."""
    plays = (play for play in played(store, game_ids) if not play.over or store.has_result(play.id))
    return next(map(mark_of, plays), "")


def is_out(store: Store, day: date, today: date) -> bool:
    """Whether a day can be opened. After a flight westwards, tomorrow's may have been played."""
    if day == today + ONE_DAY:
        return bool(played(store, daily_ids(day)))
    return FIRST_DAY <= day <= today


def week_of(store: Store, chosen: date) -> tuple[Day, ...]:
    days = (chosen + timedelta(later - chosen.weekday()) for later in range(7))
    return tuple(Day(day, best_mark(store, daily_ids(day)), day == chosen) for day in days)


def is_over(store: Store, game_id: str) -> bool:
    """Whether a daily is spent. It stays so if the statistics are cleared."""
    return (play := store.find(game_id)) is not None and play.over


def has_ended_code(store: Store, day: date) -> bool:
    return any(is_over(store, game_id) for game_id in code_ids(day))


def can_be_cracked(store: Store, day: date) -> bool:
    return not all(is_over(store, game_id) for game_id in daily_ids(day))


def waits_for_yesterday(store: Store, today: date) -> bool:
    """Whether a streak reaches the day before yesterday, and yesterday's dailies can extend it."""
    yesterday = today - ONE_DAY
    marks = (best_mark(store, daily_ids(day)) for day in (yesterday - ONE_DAY, yesterday))
    return [mark == "won" for mark in marks] == [True, False] and can_be_cracked(store, yesterday)


def code_level(app: App, on_board: Level) -> Level:
    """Return the level of the player's daily code.

    Until one is remembered, as after an import, it is that of a result from today or yesterday, or
    else the level that is on the board.
    """
    if name := app.store.habit().level:
        return LEVELS[name]
    ended = levels_ended(app.store, (app.now.today, app.now.today - ONE_DAY))
    return next(ended, official_level(on_board))


def levels_ended(store: Store, days: Iterable[date]) -> Iterator[Level]:
    """Yield the level of each daily code that has a result on these days."""
    for day in days:
        yield from (level for level in LEVELS.values() if store.has_result(daily_id(level, day)))


def code_on(store: Store, day: date, level: Level) -> Play:
    """Return the code that stands for a day: this level's, unless only others have been played."""
    return _preferred(played(store, code_ids(day)), level) or daily_play(level, day)


def _preferred(plays: list[Play], level: Level) -> Play | None:
    return next((play for play in plays if play.level == level), plays[0] if plays else None)


def todays_code(app: App, on_board: Level) -> Play:
    return code_on(app.store, app.now.today, code_level(app, on_board))


def remembering(app: App, level: Level) -> Effects:
    habit = app.store.habit()
    return () if habit.level == level.name else (Save(habit._replace(level=level.name)),)


def after_a_row(app: App, play: Play) -> Effects:
    """Remember the level of a daily code that is being played in time."""
    return remembering(app, play.level) if play.kind is DAILY and not play.is_late else ()


def offer_of_code(app: App, on_board: Level, days_in_a_row: int = 0) -> Button | None:
    """Make the button that opens today's code, unless that has been played on some level."""
    # Every peg of a game's first row asks, so the games are read once and no new code is made.
    plays = played(app.store, code_ids(app.now.today))
    if any(play.over for play in plays):
        return None
    level = code_level(app, on_board)
    begun = _preferred(plays, level)
    label = message("board.daily-streak" if days_in_a_row else "board.daily", n=days_in_a_row)
    return Button(label, act.DAILY(begun.level if begun else level), icon="calendar")


def next_daily(app: App, on_board: Level, days_in_a_row: int = 0) -> Button | None:
    """Make an ending's offer: today's code, then the puzzle, then a streak that is waiting."""
    store, today = app.store, app.now.today
    if code := offer_of_code(app, on_board, days_in_a_row):
        return _as_next_step(code)
    if not is_over(store, puzzle_id(today)):
        return _as_next_step(Button(message("daily.play-puzzle"), act.DAILY_PUZZLE()))
    if waits_for_yesterday(store, today):
        return _as_next_step(Button(message("daily.play-yesterday"), act.DAY(today - ONE_DAY)))
    return None


def _as_next_step(button: Button) -> Button:
    return button._replace(look="tinted", icon="right")


def when_the_next_come(app: App) -> Message | None:
    """Say when there are new dailies, once both of today's are over."""
    store, now = app.store, app.now
    if not (is_over(store, puzzle_id(now.today)) and has_ended_code(store, now.today)):
        return None
    hours = round(now.minutes_to_midnight / 60)
    return message("daily.next", n=hours) if hours > 1 else message("daily.soon")


def how_it_went(daily: Play) -> Message:
    """Say how a daily ended or how far it has come, with any help and lateness."""
    if daily.kind is DAILY or not daily.game.won:
        how = standing(daily)
    else:
        how = message("daily.solved", n=daily.tries)
    if daily.game.won and daily.assisted:
        how = message("daily.helped", how=how)
    return message("daily.late", how=how) if daily.game.won and daily.is_late else how


def afterword(app: App, of_the_streak: Message | None) -> Message | None:
    """Make the last line of a daily's ending: any news of the streak, and when the next come."""
    later = when_the_next_come(app)
    if of_the_streak and later:
        return message("status.then", first=of_the_streak, then=later)
    return of_the_streak or later
