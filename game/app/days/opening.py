"""What the game opens on when the last board is left over from an earlier day."""

from datetime import timedelta

from game.app import actions as act
from game.app.days import dailies
from game.app.kinds.daily import DAILY, day_of
from game.app.kinds.daily_puzzle import DAILY_PUZZLE, puzzle_id
from game.app.playing.sizes import official_level
from game.app.routes import Route
from game.app.shell.effects import Do, Effects
from game.app.shell.screen import App, Screen
from game.app.shell.switching import ended_on_an_earlier_day, play_on

# Someone plays dailies if the last board was one, or if they finished one this many days before.
_RECENT_DAYS = 3
# After a longer absence, everyone who plays dailies gets the code. The first paint needs a picture
# of each day's puzzle, which is drawn in advance.
MOST_DAYS_TO_A_PUZZLE = 7
_ABOUT_AN_ENDING = (Route.REVIEW, Route.HINTS)


def is_left_over(app: App) -> bool:
    """Whether the board in view ended on an earlier day, or is an earlier day's unplayed daily.

    `app` must have the whole stack below it.
    """
    play, date_of = app.play, app.world.date_of
    is_unplayed = play.kind.is_daily and play.untouched and day_of(play) < app.now.today
    # A daily that was opened today was chosen today, whichever day it is from.
    is_stale = is_unplayed and date_of(play.added_ms) < date_of(app.now.ms)
    return (is_stale or ended_on_an_earlier_day(app, play)) and shows_its_game(app.below)


def shows_its_game(stack: tuple[Screen, ...]) -> bool:
    """Whether the player is at a game or its review, and not at other work, as on an own board."""
    in_view = next(screen for screen in reversed(stack) if screen.covers)
    return in_view.stored_game() is not None or in_view.route in _ABOUT_AN_ENDING


def fresh_board(app: App) -> Effects:
    """Open today's daily for someone who plays dailies, and otherwise an ordinary game."""
    store, today, last = app.store, app.now.today, app.play
    left_on = min(today, app.world.date_of(last.ended_ms or last.added_ms or app.now.ms))
    days = {day - timedelta(ago) for day in (left_on, today) for ago in range(_RECENT_DAYS + 1)}
    code_levels = dailies.levels_ended(store, sorted(days, reverse=True))
    code_level = last.level if last.kind is DAILY else next(code_levels, None)
    plays_puzzle = last.kind is DAILY_PUZZLE or any(map(store.has_result, map(puzzle_id, days)))
    own = last if last.kind.one_per_level else store.last_own_game()
    level = own.level if own else official_level(last.level)

    code_waits = not dailies.has_ended_code(store, today)
    puzzle_waits = plays_puzzle and not dailies.is_over(store, puzzle_id(today))
    is_soon = (today - left_on).days <= MOST_DAYS_TO_A_PUZZLE
    if puzzle_waits and is_soon and not (code_level and code_waits):
        return (Do(act.DAILY_PUZZLE()),)
    if code_waits and (code_level or plays_puzzle):
        return (Do(act.DAILY(dailies.todays_code(app, code_level or level).level)),)
    return play_on(app, level)
