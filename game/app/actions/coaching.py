"""Actions that turn to the coach. Its thinking is in jobs."""

from game.app.actions.editing import fill
from game.app.actions.parsing import Action, bare, taking
from game.app.coach.pages import Suggestion
from game.app.coaching import Reading, Way, Why, Wish
from game.app.games.editor import Editor
from game.app.modes import Activity, Explaining, Reviewing
from game.app.screen.cards import notes_after
from game.app.screen.warning import warning_of
from game.app.state import State, World
from game.app.text.language import message
from game.app.text.phrases import hint_in_words


def tip(state: State, world: World) -> State:
    """The next step of the tip that is open, or else a new tip."""
    is_reading = state.reading and not state.reading.is_aside
    return turn(state, world, 1) if is_reading else _wish(state, "tip")


def turn(state: State, world: World, step: int) -> State:
    if not (reading := state.reading):
        return state
    if turned := reading.turned(step):
        return state.with_coach(shown=turned, wish=None)
    if step < 0:
        return state
    return close_card(state, world) if reading.is_aside else _wish(state, "tip")


def close_card(state: State, world: World) -> State:
    if not state.coach.shown:
        return state._replace(mode=None)
    return state.with_coach(shown=state.reading and state.reading.behind, wish=None)


def note_tip(state: State, world: World) -> State:
    if not state.reading or not state.reading.is_at_conclusion or not state.is_guessing:
        return state
    notes = notes_after(state.reading.tip, state.play.notes)
    return state.with_notes(notes).say(message("spoken.noted"))


def why(state: State, world: World, number: int) -> State:
    known = state.reading.page.known[number : number + 1] if state.reading else ()
    return state.with_coach(wish=Why(known[0].facts)) if known and known[0].facts else state


def use_row(state: State, world: World) -> State:
    """Put a suggestion, or the code that has just been worked out, in the current row."""
    match state.coach.shown:
        case Suggestion(row=row):
            return fill(state, Editor.holding(row), message("spoken.suggestion"))
        case Reading(answer=code) if code and state.is_guessing:
            said = message("spoken.now", pegs=list(code))
            return fill(close_card(state, world), Editor.holding(code), said)
    return state


def open_warning(state: State, world: World) -> State:
    warning = warning_of(state)
    return state.with_coach(shown=Reading((warning,), is_aside=True)) if warning else state


def explain(state: State, world: World, row: int) -> State:
    """Read out a hint. Once the secret is shown, mark the pegs that earned it."""
    if row > len(state.history):
        return state
    if not state.play.over or isinstance(state.mode, Activity):
        hint = state.history[row - 1][1]
        return state.tell(message("status.row", row=row), hint_in_words(hint))
    mode = Reviewing if isinstance(state.mode, Reviewing) else Explaining
    return state._replace(mode=mode(row)).with_coach(shown=None, wish=None)


def review(state: State, world: World) -> State:
    """It opens on the game's one lesson, which jobs/endings.py turns to if it is not known yet."""
    if not state.play.over or state.play.kind.is_practice:
        return state
    if not state.play.game.rows:
        return state.tell(message("panel.no-rows"))
    return state._replace(mode=Reviewing(state.coach.lessons[0].row if state.coach.lessons else 1))


def next_row(state: State, world: World, step: int) -> State:
    if not isinstance(state.mode, Explaining | Reviewing):
        return state
    return explain(state, world, max(1, state.mode.row + step))


def toggle_codes(state: State, world: World) -> State:
    if not isinstance(mode := state.mode, Reviewing):
        return state
    return state._replace(mode=mode._replace(shows_codes=not mode.shows_codes))


def show_way(state: State, world: World, rows: int) -> State:
    return state.with_coach(wish=Way(rows)) if state.play.over else state


def _wish(state: State, wish: Wish) -> State:
    if not state.is_guessing or (state.play.kind.is_practice and wish != "tip"):
        return state
    return state._replace(mode=None).with_coach(wish=wish)


ACTIONS: dict[str, Action] = {
    "tip": bare(tip),
    "turn": taking(int, turn),
    "note-tip": bare(note_tip),
    "why": taking(int, why),
    "suggest": bare(lambda state, _: _wish(state, "row")),
    "use-tip": bare(use_row),
    "codes": bare(lambda state, _: _wish(state, "codes")),
    "warning": bare(open_warning),
    "explain": taking(int, explain),
    "review": bare(review),
    "next-row": taking(int, next_row),
    "review-codes": bare(toggle_codes),
    "way": taking(int, show_way),
}
