"""Actions on the unfinished row and the notes.

A tap may aim at a board that another tab or a link has just changed, so
numbers are checked against the level.
"""

from game.app.actions.parsing import Action, bare, taking
from game.app.play.editor import Editor
from game.app.play.notation import pegs_from
from game.app.play.notes import NONE, WHOLE_CODE, Count
from game.app.state import State, World
from game.app.words.language import Message, message
from game.app.words.status import repeated_row, shown_tip
from game.rules import Colour


def tap_slot(state: State, world: World, slot: int) -> State:
    if not state.editor or slot >= state.play.level.pegs:
        return state
    return _select(state, state.editor.tap(slot))


def place(state: State, world: World, colour: Colour | None) -> State:
    if not state.editor or not colour:
        return state
    if colour not in state.play.level.palette:
        return state.tell(message("refused.colour", colour=colour))
    if state.editor.selected is None:
        return state.tell(message("refused.no-slot"))
    placed = message("spoken.placed", colour=colour, place=state.editor.selected + 1)
    return fill(state, state.editor.place(colour), placed)


def copy_row(state: State, world: World, number: int) -> State:
    rows = state.play.game.rows
    if not state.editor or number > len(rows):
        return state
    copied = message("spoken.copied", row=number)
    return fill(state, Editor.holding(rows[number - 1]), copied)


def move(state: State, world: World, step: int) -> State:
    return _select(state, state.editor.move(step)) if state.editor else state


def step_back(state: State, world: World) -> State:
    return _select(state, state.editor.step_back()) if state.editor else state


def clear(state: State, world: World) -> State:
    if not state.editor:
        return state
    if state.editor.selected is None:
        return state.tell(message("refused.no-slot"))
    return _select(state, state.editor.clear())


def cycle_note(state: State, world: World, cell: tuple[int, Colour]) -> State:
    place, colour = cell
    if state.play.over or place > state.play.level.pegs or colour > state.play.level.colours:
        return state
    notes = state.play.notes
    if place == WHOLE_CODE:
        notes = notes.with_count(
            colour, Count.any(notes.level) if notes.times(colour) == NONE else NONE
        )
    else:
        notes = notes.with_mark(place, colour, "open" if (place, colour) in notes.out else "out")
    return state._replace(play=state.play._replace(notes=notes))


def take_draft(state: State, world: World, draft: Editor) -> State:
    """The row that was built while Python started."""
    level = state.play.level
    fits = len(draft.pegs) == level.pegs and set(draft.pegs) <= {*level.palette, None}
    if not state.editor or not fits:
        return report_missed_input(state, world)
    return state.with_editor(
        draft if draft.selected in range(level.pegs) else Editor.holding(draft.pegs)
    )


def report_missed_input(state: State, world: World) -> State:
    return state.tell(message("refused.early"))


def fill(state: State, editor: Editor, spoken: Message) -> State:
    """Take a row that has gained pegs, and say so."""
    state = state.with_editor(editor).say(spoken)
    if state.is_guessing:
        state = state.say(repeated_row(state.play))
    if editor.selected is None:
        tip = shown_tip(state)
        state = state.say(message("spoken.full"), *tip.line if tip and tip.is_warning else ())
    return state


def _select(state: State, editor: Editor) -> State:
    slot = editor.selected or 0
    spoken = message("spoken.selected", place=slot + 1, colour=editor.pegs[slot])
    return state.with_editor(editor).say(spoken)


def _peg(name: str) -> Colour | None:
    return Colour.__members__.get(name.upper())


def _draft(text: str) -> Editor:
    """Such as "RY__ 2", or "RYBO -" with no slot selected."""
    letters, slot = text.split()
    return Editor(pegs_from(letters), None if slot == "-" else int(slot))


def _cell(text: str) -> tuple[int, Colour]:
    place, colour = map(int, text.split())
    return place, Colour(colour)


ACTIONS: dict[str, Action] = {
    "slot": taking(int, tap_slot),
    "colour": taking(_peg, place),
    "copy-peg": taking(_peg, place),
    "copy-row": taking(int, copy_row),
    "move": taking(int, move),
    "step-back": bare(step_back),
    "clear": bare(clear),
    "draft": taking(_draft, take_draft),
    "missed-input": bare(report_missed_input),
    "note": taking(_cell, cycle_note),
}
