"""Actions on the unfinished row. While the notes are being marked, the same taps mark them.

A tap may aim at a board that another tab or a link has just changed, so
numbers are checked against the level.
"""

from game.app.actions import marking
from game.app.actions.parsing import Action, bare, taking
from game.app.games.editor import Editor
from game.app.games.notation import pegs_from
from game.app.modes import Activity, Composing, Marking
from game.app.screen.status import repeated_row
from game.app.state import State, World
from game.app.text.language import Message, message
from game.rules import Colour


def tap_slot(state: State, world: World, slot: int) -> State:
    if not state.editor or slot >= state.level.pegs:
        return state
    if isinstance(state.mode, Marking):
        return marking.choose_place(state, world, slot + 1)
    return _select(state, state.editor.tap(slot))


def place(state: State, world: World, colour: Colour | None) -> State:
    if not state.editor or not colour:
        return state
    if colour not in state.level.palette:
        return state.tell(message("refused.colour", colour=colour))
    if isinstance(state.mode, Marking):
        return marking.mark(state, world, (state.mode.place, colour))
    if state.editor.selected is None:
        return state.tell(message("refused.no-slot"))
    placed = message("spoken.placed", colour=colour, place=state.editor.selected + 1)
    return fill(state, state.editor.place(colour), placed)


def copy_row(state: State, world: World, number: int) -> State:
    rows = [row for row, _ in state.history]
    if not state.editor or number > len(rows):
        return state
    copied = message("spoken.copied", row=number)
    return fill(state, Editor.holding(rows[number - 1]), copied)


def move(state: State, world: World, step: int) -> State:
    if isinstance(state.mode, Marking):
        place = (state.mode.place + step) % (state.level.pegs + 1)
        return marking.choose_place(state, world, place)
    return _select(state, state.editor.move(step)) if state.editor else state


def step_back(state: State, world: World) -> State:
    return _select(state, state.editor.step_back()) if state.editor else state


def clear(state: State, world: World) -> State:
    if not state.editor:
        return state
    if state.editor.selected is None:
        return state.tell(message("refused.no-slot"))
    return _select(state, state.editor.clear())


def put(state: State, world: World, target: tuple[int, Colour]) -> State:
    """A peg that is dragged to a slot."""
    slot, colour = target
    if not state.editor or slot >= len(state.editor.pegs) or colour not in state.level.palette:
        return state
    placed = message("spoken.placed", colour=colour, place=slot + 1)
    return fill(state, state.editor._replace(selected=slot).place(colour), placed)


def remove(state: State, world: World, slot: int) -> State:
    """A peg that is dragged off the row."""
    if not state.editor or slot >= len(state.editor.pegs):
        return state
    return _select(state, state.editor._replace(selected=slot).clear())


def swap(state: State, world: World, slots: tuple[int, int]) -> State:
    if not state.editor or max(slots) >= len(state.editor.pegs):
        return state
    return _swapped(state, state.editor.swap(*slots))


def nudge(state: State, world: World, step: int) -> State:
    """Swap the selected peg with its neighbour. It stays selected, so it can be moved on."""
    editor = state.editor
    if not editor or editor.selected is None or not editor.pegs[editor.selected]:
        return state.tell(message("refused.no-peg")) if editor else state
    target = (editor.selected + step) % len(editor.pegs)
    return _swapped(state, editor.swap(editor.selected, target)._replace(selected=target))


def hold(state: State, world: World) -> State:
    if not state.is_guessing:
        return state
    (pegs, slot), held = state.play.editor, state.play.held
    if slot is None or not pegs[slot]:
        return state.tell(message("refused.no-peg"))
    said = message("status.released" if slot in held else "status.held", colour=pegs[slot])
    state = state.with_held(held ^ {slot})
    return state.with_editor(Editor.holding(pegs)).tell(said)


def undo(state: State, world: World) -> State:
    if not state.editor:
        return state
    if not state.undo:
        return state.tell(message("refused.no-undo"))
    editor, held, notes = state.undo[-1]
    is_row = notes == state.play.notes
    said = message("spoken.undone-row" if is_row else "spoken.undone-note", pegs=list(editor.pegs))
    state = state._replace(undo=state.undo[:-1]).say(said)
    if isinstance(state.mode, Activity | Composing):
        return state._replace(mode=state.mode.with_editor(editor))
    return state._replace(play=state.play._replace(editor=editor, held=held, notes=notes))


def take_draft(state: State, world: World, draft: Editor) -> State:
    """The row that was built while Python started."""
    level = state.level
    fits = len(draft.pegs) == level.pegs and set(draft.pegs) <= {*level.palette, None}
    if not state.is_guessing or not fits:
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
    return state.say(message("spoken.full")) if editor.selected is None else state


def _swapped(state: State, editor: Editor) -> State:
    return state.with_editor(editor).say(message("spoken.now", pegs=list(editor.pegs)))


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


def _slots(text: str) -> tuple[int, int]:
    first, second = map(int, text.split())
    return first, second


def _target(text: str) -> tuple[int, Colour]:
    slot, name = text.split()
    return int(slot), Colour[name.upper()]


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
    "put": taking(_target, put),
    "remove": taking(int, remove),
    "swap": taking(_slots, swap),
    "nudge": taking(int, nudge),
    "hold": bare(hold),
    "undo": bare(undo),
}
