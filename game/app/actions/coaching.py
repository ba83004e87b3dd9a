"""Actions that turn to the coach."""

from game.app.actions.editing import fill
from game.app.credits import Credits, credits_for, credits_in_words
from game.app.editor import Editor
from game.app.phrases import hint_in_words
from game.app.state import State, World
from game.app.text import message


def ask(state: State, _: str, world: World) -> State:
    """The first step is a fact and the second a row. After that they take turns."""
    coach = state.coach
    if state.play.over or state.composer or coach.asked_for:
        return state
    asked_for = "row" if coach.tip and not coach.tip.row else "fact"
    return state._replace(coach=coach._replace(asked_for=asked_for, tip=None))


def use_tip(state: State, _: str, world: World) -> State:
    tip = state.coach.tip
    if not tip or not tip.row:
        return state
    return fill(state, Editor.holding(tip.row), message("spoken.suggestion"))


def explain(state: State, number: str, world: World) -> State:
    """Read out a hint. Once the secret is shown, also mark the pegs that earned it."""
    row, game = int(number), state.play.game
    if row > len(game.rows):
        return state
    pegs, hint = game.history[row - 1]
    lead = message("status.row", row=row)
    if not state.play.over:
        return state.tell(lead, hint_in_words(hint))
    if state.coach.explained_row == row:
        return state._replace(coach=state.coach._replace(explained_row=None, credits=Credits()))
    credits = credits_for(game.secret, pegs)
    state = state._replace(coach=state.coach._replace(explained_row=row, credits=credits))
    return state.tell(lead, credits_in_words(pegs, credits))
