"""The end of a game: how it went, its one lesson, and where to go next."""

from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

from game.app import actions as act
from game.app.frame.board import Day, Ending
from game.app.frame.controls import Button
from game.app.kinds.challenge import against_friend
from game.app.kinds.daily import (
    DAILY,
    daily_id,
    daily_streak,
    day_of,
    is_current_daily,
    time_to_next_daily,
)
from game.app.playing.play import Play
from game.app.playing.sizes import official_level
from game.app.playing.stats import in_order, statistics
from game.app.playing.titles import level_name
from game.app.shell.screen import App
from game.app.text.language import Message, message
from game.steps import Steps

if TYPE_CHECKING:
    from game.app.coach.review import Review

# On a first win, any other summary gives way to a plain "You found the code".
_KIND_ENOUGH = ("summary.flawless", "summary.first-row")


class Standing(NamedTuple):
    """How a finished game compares with the player's other games: records and streaks."""

    edition: int | None = None  # The `Shared.edition` that was counted.
    is_first: bool = False
    is_record: bool = False
    wins_in_a_row: int = 0  # Up to this game, if it is the latest.
    days_in_a_row: int = 0
    week: tuple[Day, ...] = ()


UNCOUNTED = Standing()


def standing_of(play: Play, app: App) -> Steps[Standing]:
    store, now = app.store, app.now
    days = yield from daily_streak(official_level(play.level), now.today, store.summary)
    week = _week(play, app) if play.kind is DAILY else ()
    is_first = not play.is_mine and store.games_ended() == 1
    standing = Standing(app.shared.edition, is_first, days_in_a_row=days, week=week)
    if play.group != "own" or not play.game.won:
        return standing
    results = yield from store.summaries(play.level)
    games = in_order((each for each in results if each.group == "own"), now.ms)
    wins = [game for game in games if game.won]
    as_quick = [game.id for game in wins if game.rows <= play.rows_played]
    is_latest = bool(games) and games[-1].id == play.id
    return standing._replace(
        is_record=as_quick == [play.id] and wins[0].id != play.id,
        wins_in_a_row=statistics(games, "own", now.ms).streak * is_latest,
    )


def review_of(play: Play) -> "Steps[Review]":
    from game.app.coach.advice import coached_rows

    yield
    from game.app.coach.review import review

    yield
    level, history = play.level, play.game.history
    coached = (yield from coached_rows(level, history)) if play.assisted else set()
    return (yield from review(level, history, coached))


def card(play: Play, standing: Standing, review: "Review | None", app: App) -> Ending:
    won, summary = play.game.won, review and review.summary
    is_flawless = bool(summary and summary.key == "summary.flawless" and not play.assisted)
    is_found = won and standing.is_first and not play.assisted
    if summary and is_found and summary.key not in _KIND_ENOUGH:
        summary = message("result.found")
    is_todays = is_current_daily(play, app.now.today)
    steps = (
        review and _lesson(play, review, standing),
        None
        if play.is_mine
        else todays_code(play, app, standing.days_in_a_row),  # Not for a guest.
    )
    return Ending(
        message("result.won", n=play.rows_played) if won else message("result.lost"),
        summary if play.rows_played else message("result.gave-up"),
        is_flawless,
        message("result.record", level=level_name(play.level)) if standing.is_record else None,
        standing.week,
        _run(play, standing, app),
        time_to_next_daily(app.now) if is_todays else against_friend(play),
        tuple(filter(None, steps)),
    )


def buttons(play: Play, onward: Button) -> tuple[Button, ...]:
    """Make the ending's buttons. Share is the main one after a daily or a friend's challenge."""
    review = (Button(message("page.review"), act.REVIEW()),) if play.rows_played else ()
    share = Button(message("page.share"), act.SHARE())
    other, main = (share, onward) if play.kind.one_per_level or play.is_mine else (onward, share)
    return *review, other, main._replace(look="primary")


def todays_code(play: Play, app: App, days_in_a_row: int = 0) -> Button | None:
    """Make the button that opens today's code, unless that has been played."""
    level = official_level(play.level)
    if app.store.summary(daily_id(level, app.now.today)):
        return None
    label = message("board.daily-streak" if days_in_a_row else "board.daily", n=days_in_a_row)
    return Button(label, act.DAILY(level), icon="calendar")


def _lesson(play: Play, review: "Review", standing: Standing) -> Button | None:
    if review.lesson and not standing.is_first:
        return Button(review.lesson.sentence, act.REVIEW(), "tinted", "right")
    is_puzzled = play.rows_played and not play.game.won
    return Button(message("result.explain"), act.EXPLAIN(1), icon="bulb") if is_puzzled else None


def _week(daily: Play, app: App) -> tuple[Day, ...]:
    its_day = day_of(daily)
    days = (its_day + timedelta(later - its_day.weekday()) for later in range(7))
    return tuple(
        Day(day, app.store.summary(daily_id(daily.level, day)), day == its_day) for day in days
    )


def _run(play: Play, standing: Standing, app: App) -> Message | None:
    """Put the streak into words, unless the button for today's code already shows it."""
    days, wins = standing.days_in_a_row, standing.wins_in_a_row
    if standing.week:
        return message("daily.streak", n=days) if days and not todays_code(play, app) else None
    return message("result.wins", n=wins) if wins > 1 else None
