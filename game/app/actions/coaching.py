"""Actions that turn to the coach."""

from typing import Literal

from game.app.actions.editing import fill
from game.app.actions.parsing import Action, bare, taking
from game.app.play.credits import Credits, credits_for, credits_in_words
from game.app.play.editor import Editor
from game.app.state import State, World
from game.app.words.language import message
from game.app.words.phrases import hint_in_words


def next_tip(state: State, world: World) -> State:
    """The first step is a fact and the second a row. After that they take turns."""
    tip = state.coach.tip
    return _ask_for(state, "row" if tip and not tip.row else "fact")


def another_fact(state: State, world: World) -> State:
    return _ask_for(state, "fact")


def use_tip(state: State, world: World) -> State:
    tip = state.coach.tip
    if not tip or not tip.row:
        return state
    return fill(state, Editor.holding(tip.row), message("spoken.suggestion"))


def explain(state: State, world: World, row: int) -> State:
    """Read out a hint. Once the secret is shown, also mark the pegs that earned it."""
    game = state.play.game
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


def _ask_for(state: State, wish: Literal["fact", "row"]) -> State:
    if not state.is_guessing or state.coach.asked_for:
        return state
    return state._replace(coach=state.coach._replace(asked_for=wish, tip=None))


ACTIONS: dict[str, Action] = {
    "tip": bare(next_tip),
    "another-fact": bare(another_fact),
    "use-tip": bare(use_tip),
    "explain": taking(int, explain),
}
