"""Actions in the dialogs that lead to a game: the calendar, a size of one's own, a typed code."""

from datetime import date

from game.app.actions.parsing import Action, bare, taking
from game.app.actions.switching import open_game, open_link
from game.app.dialogs import Calendar, SizeForm
from game.app.games.clock import FIRST_DAY
from game.app.kinds.links import Link
from game.app.kinds.ordinary import ORDINARY
from game.app.state import State, World
from game.app.text.errors import Unreadable
from game.app.text.phrases import month_in_words, size_in_words
from game.rules import LEVELS, Level


def turn_month(state: State, world: World, step: int) -> State:
    page = state.dialog
    if not isinstance(page, Calendar):
        return state
    year, month = divmod(page.month.year * 12 + page.month.month - 1 + step, 12)
    first = min(max(date(year, month + 1, 1), FIRST_DAY), state.now.today.replace(day=1))
    return state._replace(dialog=page._replace(month=first, streak=None)).say(month_in_words(first))


def choose_calendar_level(state: State, world: World, level: Level) -> State:
    page = state.dialog
    if not isinstance(page, Calendar):
        return state
    return state._replace(dialog=Calendar(level, page.month, page.behind))


def step_size(state: State, world: World, text: str) -> State:
    """Such as "pegs -1"."""
    form, (part, step) = state.dialog, text.split()
    if not isinstance(form, SizeForm):
        return state
    size = form.size.stepped(part, int(step))
    state = state._replace(dialog=form._replace(size=size))
    try:
        return state.say(size_in_words(size.level()))
    except Unreadable as error:
        return state.say(error.cause)


def play_size(state: State, world: World) -> State:
    size = state.dialog.size if isinstance(state.dialog, SizeForm) else None
    try:
        return open_game(state, world, Link(ORDINARY, size.level())) if size else state
    except Unreadable as error:
        return state.say(error.cause)


def enter_code(state: State, world: World, text: str) -> State:
    """A whole link that is pasted here works too."""
    from game.app.kinds.short_codes import read_short_code

    try:
        linked = open_link(state, world, text.strip()) if "=" in text or "%" in text else None
        return linked or open_game(state, world, read_short_code(text))
    except Unreadable as error:
        return state.tell(error.cause)


ACTIONS: dict[str, Action] = {
    "month": taking(int, turn_month),
    "calendar-level": taking(LEVELS.__getitem__, choose_calendar_level),
    "step-size": step_size,
    "play-size": bare(play_size),
    "enter-code": enter_code,
}
