"""What follows from any change of state, so that no action has to remember it."""

from game.app.dialogs import Question
from game.app.modes import Panel
from game.app.state import Coach, State
from game.app.words.language import message


def with_consequences(before: State, state: State) -> State:
    state = _mark_help(_count_codes(_follow_position(before, state)))
    if state.coach.asked_for and not state.is_guessing:
        state = state._replace(coach=state.coach._replace(asked_for=None))
    if state.now.today != before.now.today or state.play.id != before.play.id:
        state = state.with_stale_dialog()
    return state


def _follow_position(before: State, state: State) -> State:
    """What was said or asked of one position does not hold for the next."""
    old, new = before.play, state.play
    if (old.id, old.over, old.game.rows) == (new.id, new.over, new.game.rows):
        return state
    dialog = None if isinstance(state.dialog, Question) else state.dialog
    notice = None if state.notice is before.notice else state.notice
    state = state._replace(coach=Coach(), dialog=dialog, notice=notice, has_moved=old.id == new.id)
    if (old.id, old.over) != (new.id, new.over):
        mode = None if isinstance(state.mode, Panel) else state.mode
        state = state._replace(told=frozenset(), mode=mode)
    return state


def _count_codes(state: State) -> State:
    play, coach = state.play, state.coach
    if play.over or ("remaining" in state.aids) == (coach.remaining is not None):
        return state
    if coach.remaining is not None:
        return state._replace(coach=coach._replace(remaining=None))
    from game.solver import candidates

    count = len(candidates(play.level, play.game.history))
    state = state._replace(coach=coach._replace(remaining=count))
    return state.say(message("status.remaining", n=count))


def _mark_help(state: State) -> State:
    """A tip is help, if it says anything. So is either aid, once there is a row to learn from."""
    play, tip = state.play, state.coach.tip
    is_helped = (tip and tip.row) or (play.game.rows and (tip or state.aids))
    if is_helped and not play.over and not play.assisted:
        return state._replace(play=play._replace(assisted=True))
    return state
