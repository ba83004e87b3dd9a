"""What follows from any change of state, so that no action has to remember it."""

from game.app.coaching import Coach, Reading
from game.app.dialogs import Question
from game.app.modes import Activity, Composing, Marking
from game.app.screen.cards import card_of
from game.app.screen.warning import warning_of
from game.app.state import State
from game.app.text.language import message


def with_consequences(before: State, state: State) -> State:
    state = _follow_mode(before, _follow_position(before, state))
    state = _mark_help(_note_what_is_told(_count_codes(state)))
    if state.now.today != before.now.today or state.play.id != before.play.id:
        state = state.with_stale_dialog().with_coach(daily=None)
    return _speak_for_the_coach(before, state)


def _follow_position(before: State, state: State) -> State:
    """What was said or asked of one position does not hold for the next."""
    old, new = before.play, state.play
    if (old.id, old.over, old.game.rows) == (new.id, new.over, new.game.rows):
        return state
    is_asked_before = isinstance(state.dialog, Question) and state.dialog is before.dialog
    state = state._replace(
        coach=Coach(wish=state.coach.wish if state.coach.wish is not before.coach.wish else None),
        welcome=None if new.over and not new.kind.is_practice else state.welcome,
        undo=(),
        has_moved=old.id == new.id,
        dialog=None if is_asked_before else state.dialog,
        notice=None if state.notice is before.notice else state.notice,
    )
    if (old.id, old.over) == (new.id, new.over):
        return state
    # Another tab may have put another level on the board, or ended the game.
    is_stale = state.mode is before.mode and not isinstance(state.mode, Activity | Composing)
    return state._replace(told=frozenset(), tips=(), mode=None if is_stale else state.mode)


def _follow_mode(before: State, state: State) -> State:
    """The coach and undo belong to the game. Marking is the one mode that goes on with it."""
    kinds = {type(before.mode), type(state.mode)}
    if len(kinds) == 1 or kinds == {Marking, type(None)}:
        return state
    wish = state.coach.wish if state.coach.wish is not before.coach.wish else None
    return state._replace(undo=()).with_coach(wish=wish, shown=None)


def _count_codes(state: State) -> State:
    play, remaining = state.play, state.coach.remaining
    if not state.is_guessing or ("remaining" in state.aids) == (remaining is not None):
        return state
    if remaining is not None:
        return state.with_coach(remaining=None)
    from game.solver.codes.position import candidates

    count = len(candidates(play.level, play.game.history))
    return state.with_coach(remaining=count).say(message("status.remaining", n=count))


def _note_what_is_told(state: State) -> State:
    """A fact is told once its conclusion has been on the screen, and no sooner."""
    reading = state.reading
    if not reading or not reading.is_at_conclusion or reading.tip.tells <= state.told:
        return state
    return state._replace(told=state.told | reading.tip.tells, tips=(*state.tips, reading.tip))


def _mark_help(state: State) -> State:
    """All that the coach says is help, if it says anything. So is an aid, once it is at work."""
    play, shown = state.play, state.coach.shown
    has_spoken = shown.tip.is_help if isinstance(shown, Reading) else shown is not None
    aids_at_work = state.aids if any(play.editor.pegs) else state.aids - {"warn"}
    is_helped = has_spoken or (play.game.rows and aids_at_work)
    if not state.is_guessing or play.assisted or not is_helped:
        return state
    return state._replace(play=play._replace(assisted=True))


def _speak_for_the_coach(before: State, state: State) -> State:
    """A screen reader hears each card and each warning as it appears."""
    if state.mode is not before.mode or state.coach is not before.coach:
        card = card_of(state)
        if card and card != card_of(before):
            state = state.say(*card.spoken)
    warning = warning_of(state)
    if warning and state.play.editor.pegs != before.play.editor.pegs:
        state = state.say(message("status.sentence", text=warning.title, count=""))
    return state
