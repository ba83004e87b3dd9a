"""What follows from any change of state, so that no action has to remember it."""

from datetime import date

from game.app.coach import count_codes
from game.app.kinds.daily import daily_play, daily_streak
from game.app.play.play import play_id
from game.app.state import Coach, Menu, State, World
from game.app.words.language import message


def with_consequences(before: State, state: State, world: World) -> State:
    state = _follow_position(before, state)
    state = _apply_aids(state)
    return _tidy_dialogs(state, world)


def _follow_position(before: State, state: State) -> State:
    """What was said or asked of one position does not hold for the next."""
    old, new = before.play, state.play
    if (old.id, old.over, old.game.rows) == (new.id, new.over, new.game.rows):
        return state
    dialog = None if state.dialog == "ask" else state.dialog
    state = state._replace(coach=Coach(), dialog=dialog, notice=None)
    if (old.id, old.over) != (new.id, new.over):
        state = state._replace(told=frozenset(), panel=None)
    return state


def _apply_aids(state: State) -> State:
    """Count the codes, if asked to. Once there is a row to learn from, either aid is help."""
    play, settings, remaining = state.play, state.settings, state.coach.remaining
    if play.over:
        return state
    if not settings.remaining:
        remaining = None
    elif remaining is None:
        remaining = count_codes(play.level, play.game.history)
        state = state.say(message("status.remaining", n=remaining))
    if play.game.rows and (settings.remaining or settings.warn):
        play = play._replace(assisted=True)
    return state._replace(play=play, coach=state.coach._replace(remaining=remaining))


def _tidy_dialogs(state: State, world: World) -> State:
    question = state.question if state.dialog == "ask" else None
    return state._replace(
        question=question,
        menu=_menu(state, world) if state.dialog == "levels" else None,
        stats=state.stats if state.dialog == "stats" or question == "clear-stats" else None,
        composed=state.composed if state.dialog in ("composed", "copy") else None,
    )


def _menu(state: State, world: World) -> Menu:
    level, today = state.play.level, state.now.today

    def won_on(day: date) -> bool | None:
        result = world.store.result(play_id(level, "daily", day.isoformat()))
        return result.game.won if result else None

    daily = world.store.daily(level, today) or daily_play(level, today)
    unfinished = tuple(play for play in world.store.unfinished() if play.id != daily.id)
    return Menu(daily, daily_streak(today, won_on), unfinished)
