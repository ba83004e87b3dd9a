"""The optional warning that the unfinished row cannot be the code."""

from game.app.coach.pages import Suggestion, Tip
from game.app.state import State


def warning_of(state: State) -> Tip | None:
    play, shown = state.play, state.coach.shown
    if "warn" not in state.aids or not state.is_guessing or not any(play.editor.pegs):
        return None
    if isinstance(shown, Suggestion) and shown.row == play.editor.pegs:
        return None  # The coach does not object to its own row.
    from game.app.coach.rows import warning

    return warning(play.level, play.game.history, play.editor.pegs)
