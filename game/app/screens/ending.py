"""The end of a game: how it compares, its one lesson, and where to go next."""

from typing import TYPE_CHECKING, NamedTuple

from game.app.games.play import Play
from game.app.games.stats import GROUPS, Result, Statistics, in_order, statistics
from game.app.games.titles import level_name
from game.app.kinds.daily import daily_id, daily_streak
from game.app.model.screen import App
from game.app.text.language import Message, message
from game.app.view.board import Ending
from game.app.view.controls import Button
from game.rules import LEVELS
from game.steps import Steps

if TYPE_CHECKING:
    from game.app.coach.review import Review

_RECENT_WINS = 7


class Afterwards(NamedTuple):
    """`games` are those that this one is compared with, and `totals` what the statistics show."""

    edition: int
    days_in_a_row: int
    games: list[Result]
    totals: Statistics
    coach_average: float | None
    review: "Review"


def look_back(play: Play, app: App) -> Steps[Afterwards]:
    days = yield from daily_streak(play.level, app.now.today, app.store.summary)
    results = (yield from app.store.summaries(play.level)) if play.group in GROUPS else []
    games = in_order((each for each in results if each.group == play.group), app.now.ms)
    from game.solver.suggestions.par import par_for

    yield
    from game.app.coach.advice import coached_rows
    from game.app.coach.review import review

    yield
    level, history = play.level, play.game.history
    coached = (yield from coached_rows(level, history)) if play.assisted else set()
    return Afterwards(
        app.shared.edition,
        days,
        games,
        statistics(games, play.group, app.now.ms),
        par_for(play.level),
        (yield from review(level, history, coached)),
    )


def card(play: Play, found: Afterwards | None, app: App) -> Ending:
    afterword, steps = play.kind.afterword(play, app.now), []
    if play.game.rows and not play.game.won:
        steps.append(Button(message("result.explain"), "explain", "1", "tinted", "right"))
    if found and found.review.lesson:
        steps.append(Button(found.review.lesson.sentence, "review", "", "tinted", "right"))
    if not play.game.won:
        kind_word = message("result.gave-up" if play.gave_up else "result.lost.text")
        return Ending(message("result.lost"), _both(kind_word, afterword), next_steps=tuple(steps))
    heading = message("result.won", n=play.rows_played)
    if not found:
        return Ending(heading, afterword)
    wins, totals = [game for game in found.games if game.won], found.totals
    so_far = wins[: next((n for n, game in enumerate(wins, 1) if game.id == play.id), 0)]
    is_best = totals.best_rows == play.rows_played and totals.wins_by_rows[play.rows_played] == 1
    is_record = play.group == "own" and is_best and len(so_far) > 1
    return Ending(
        heading,
        _both(_praise(play, found.coach_average), afterword),
        _figures(play, found, app),
        tuple(game.rows for game in so_far[-_RECENT_WINS:]) if so_far[1:] else (),
        message("result.record", level=level_name(play.level)) if is_record else None,
        tuple(steps),
    )


def buttons(play: Play, found: Afterwards | None, app: App, onward: Button) -> tuple[Button, ...]:
    others = Button(message("page.review"), "review"), Button(message("page.share"), "share")
    if not _is_daily_waiting(play, app):
        return *others, onward._replace(look="primary")
    days = found.days_in_a_row if found else 0
    label = message("board.daily-streak" if days else "board.daily", n=days)
    return *others, onward, Button(label, "daily", play.level.name, "wide", "calendar")


def _is_daily_waiting(play: Play, app: App) -> bool:
    todays = app.store.find(daily_id(play.level, app.now.today))
    return play.level.name in LEVELS and not (todays and todays.over)


def _both(first: Message | None, then: Message | None) -> Message | None:
    return message("status.then", first=first, then=then) if first and then else first or then


def _praise(play: Play, par: float | None) -> Message | None:
    """A comparison with a friend says enough by itself."""
    is_earned = par and play.rows_played < par and play.group == play.kind.group and not play.rival
    return message("result.under-par") if is_earned else None


def _figures(play: Play, found: Afterwards, app: App) -> tuple[tuple[float, Message], ...]:
    totals, days = found.totals, found.days_in_a_row
    values = {
        "coach": found.coach_average,
        play.group: totals.average_rows if totals.won > 1 else 0,
    }
    if days > 1 and play.kind.has_streak_of_days and not _is_daily_waiting(play, app):
        values["days"] = days
    elif play.group == "own" and totals.streak > 1 and found.games[-1].id == play.id:
        values["wins"] = totals.streak
    return tuple((value, message(f"result.{name}")) for name, value in values.items() if value)
