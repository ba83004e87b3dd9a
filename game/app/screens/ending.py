"""The end of a game: how it went, its one lesson, and where to go next."""

from typing import TYPE_CHECKING, NamedTuple

from game.app import actions as act
from game.app.days import dailies
from game.app.frame.board import Day, Ending
from game.app.frame.controls import Button
from game.app.kinds.challenge import against_friend
from game.app.kinds.daily import DAILY, day_of
from game.app.playing.play import Play
from game.app.playing.stats import in_order, statistics
from game.app.playing.titles import level_name
from game.app.shell.screen import App
from game.app.text.language import Message, message
from game.steps import Steps

if TYPE_CHECKING:
    from game.app.coach.review import Review
    from game.app.days.streak import Streak

# On a first win, any other summary gives way to a plain "You found the code".
_KIND_ENOUGH = ("summary.flawless", "summary.first-row")


class Standing(NamedTuple):
    """How a finished game compares with the player's other games: records and streaks."""

    edition: int | None = None  # The `Shared.edition` that was counted.
    is_first: bool = False
    is_record: bool = False
    wins_in_a_row: int = 0  # Up to this game, if it is the latest.
    streak: "Streak | None" = None
    week: tuple[Day, ...] = ()


UNCOUNTED = Standing()


def standing_of(play: Play, app: App) -> Steps[Standing]:
    from game.app.days.streak import streak_of

    store, now = app.store, app.now
    streak = yield from streak_of(app)
    week = dailies.week_of(store, day_of(play)) if play.kind is DAILY else ()
    is_first = not play.is_mine and store.games_ended() == 1
    standing = Standing(app.shared.edition, is_first, streak=streak, week=week)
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
    is_daily, streak = play.kind is DAILY, standing.streak
    days = streak.days if streak and not is_daily else 0  # A daily's ending tells them itself.
    steps = (
        review and _lesson(play, review, standing),
        None if play.is_mine else dailies.next_daily(app, play.level, days),  # Not for a guest.
    )
    return Ending(
        message("result.won", n=play.rows_played) if won else message("result.lost"),
        summary if play.rows_played else message("result.gave-up"),
        is_flawless,
        message("result.record", level=level_name(play.level)) if standing.is_record else None,
        standing.week,
        streak and streak.lead if is_daily else _wins(standing),
        dailies.afterword(app, streak and streak.detail) if is_daily else against_friend(play),
        tuple(filter(None, steps)),
        streak=streak.days if streak and is_daily else None,
    )


def buttons(play: Play, onward: Button) -> tuple[Button, ...]:
    """Make the ending's buttons. Share is the main one after a daily or a friend's challenge."""
    review = (Button(message("page.review"), act.REVIEW()),) if play.rows_played else ()
    share = Button(message("page.share"), act.SHARE())
    other, main = (share, onward) if play.kind.one_per_level or play.is_mine else (onward, share)
    return *review, other, main._replace(look="primary")


def _lesson(play: Play, review: "Review", standing: Standing) -> Button | None:
    if review.lesson and not standing.is_first:
        return Button(review.lesson.sentence, act.REVIEW(), "tinted", "right")
    is_puzzled = play.rows_played and not play.game.won
    return Button(message("result.explain"), act.EXPLAIN(1), icon="bulb") if is_puzzled else None


def _wins(standing: Standing) -> Message | None:
    wins = standing.wins_in_a_row
    return message("result.wins", n=wins) if wins > 1 else None
