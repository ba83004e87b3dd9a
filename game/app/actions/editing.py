"""Actions on the unfinished row and the notes.

A tap may aim at a board that another tab or a link has just changed, so
numbers are checked against the level.
"""

from game.app.play.editor import Editor
from game.app.state import State, World
from game.app.words.language import Message, message
from game.app.words.status import shown_tip
from game.rules import Colour


def tap_slot(state: State, slot: str, world: World) -> State:
    if not state.editor or int(slot) >= state.play.level.pegs:
        return state
    return _select(state, state.editor.tap(int(slot)))


def place(state: State, name: str, world: World) -> State:
    colour = Colour.__members__.get(name.upper())
    if not state.editor or not colour:
        return state
    if colour not in state.play.level.palette:
        return state.tell(message("refused.colour", colour=colour))
    if state.editor.selected is None:
        return state.tell(message("refused.no-slot"))
    placed = message("spoken.placed", colour=colour, place=state.editor.selected + 1)
    return fill(state, state.editor.place(colour), placed)


def copy_row(state: State, number: str, world: World) -> State:
    rows = state.play.game.rows
    if not state.editor or int(number) > len(rows):
        return state
    copied = message("spoken.copied", row=int(number))
    return fill(state, Editor.holding(rows[int(number) - 1]), copied)


def move(state: State, step: str, world: World) -> State:
    return _select(state, state.editor.move(int(step))) if state.editor else state


def step_back(state: State, _: str, world: World) -> State:
    return _select(state, state.editor.step_back()) if state.editor else state


def clear(state: State, _: str, world: World) -> State:
    if not state.editor:
        return state
    if state.editor.selected is None:
        return state.tell(message("refused.no-slot"))
    return _select(state, state.editor.clear())


def cycle_note(state: State, cell: str, world: World) -> State:
    place, number = map(int, cell.split())
    if state.play.over or place > state.play.level.pegs or number > state.play.level.colours:
        return state
    notes = state.play.notes.cycle(place, Colour(number))
    state = state._replace(play=state.play._replace(notes=notes))
    return state.say(notes.in_words(place, Colour(number)))


def report_missed_input(state: State, _: str, world: World) -> State:
    return state.tell(message("refused.early"))


def fill(state: State, editor: Editor, spoken: Message) -> State:
    """Take a row that has gained pegs, and say so."""
    state = state.with_editor(editor).say(spoken)
    if editor.selected is None:
        tip = shown_tip(state)
        state = state.say(message("spoken.full"), *tip.line if tip and tip.is_warning else ())
    return state


def _select(state: State, editor: Editor) -> State:
    slot = editor.selected or 0
    spoken = message("spoken.selected", place=slot + 1, colour=editor.pegs[slot])
    return state.with_editor(editor).say(spoken)
