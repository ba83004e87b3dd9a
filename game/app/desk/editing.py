"""Actions on the unfinished row.

A tap may aim at a board that another tab or a link has just changed, so numbers are checked.
"""

from dataclasses import replace

from game.app import actions as act
from game.app.commands import Handlers
from game.app.desk.desk import Desk
from game.app.desk.marking import change_in_words
from game.app.playing.editor import Editor
from game.app.shell.effects import Changed, Say, Tell
from game.app.text.language import Message, message
from game.rules import Row, Symbol

ACTIONS = Handlers[Desk, Changed[Desk]]()


@ACTIONS.on(act.SLOT)
def tap_slot(desk: Desk, slot: int) -> Changed[Desk]:
    return _select(desk, desk.editor.tap(slot)) if slot < desk.level.pegs else desk


@ACTIONS.on(act.MOVE)
def move_selection(desk: Desk, step: int) -> Changed[Desk]:
    return _select(desk, desk.editor.move(step))


@ACTIONS.on(act.STEP_BACK)
def step_back(desk: Desk) -> Changed[Desk]:
    return _select(desk, desk.editor.step_back())


@ACTIONS.on(act.COLOUR)
def place(desk: Desk, colour: Symbol | None) -> Changed[Desk]:
    if not colour:
        return desk
    if colour not in desk.level.palette:
        return desk, Tell(message("refused.colour", colour=colour))
    if desk.editor.selected is None:
        return desk, Tell(message("refused.no-slot"))
    placed = message("spoken.placed", colour=colour, place=desk.editor.selected + 1)
    return fill(desk, desk.editor.place(colour), placed)


@ACTIONS.on(act.COPY_PEG)
def copy_peg(desk: Desk, colour: Symbol | None) -> Changed[Desk]:
    """Copy a played peg, and say so, since a stray tap through a closing dialog can do it too."""
    slot = desk.editor.selected
    is_coach_speaking = desk.card or "warn" in desk.aids  # Its words about the row come first.
    if not colour or colour not in desk.level.palette or slot is None or is_coach_speaking:
        return place(desk, colour)
    editor = desk.editor.place(colour)
    copied = message("status.copied", colour=colour, place=slot + 1)
    full = message("spoken.full") if editor.selected is None else None
    return _edited(desk, editor, Tell(copied, repeated_row(desk.with_editor(editor))), Say(full))


@ACTIONS.on(act.PUT)
def put(desk: Desk, slot: int, colour: Symbol | None) -> Changed[Desk]:
    """Place a peg that was dragged to a slot."""
    if not colour or colour not in desk.level.palette or slot >= desk.level.pegs:
        return desk
    placed = message("spoken.placed", colour=colour, place=slot + 1)
    return fill(desk, desk.editor._replace(selected=slot).place(colour), placed)


@ACTIONS.on(act.COPY_ROW)
def copy_row(desk: Desk, number: int) -> Changed[Desk]:
    if number > len(desk.history):
        return desk
    row, _ = desk.history[number - 1]
    return fill(desk, Editor.holding(row), message("spoken.copied", row=number))


@ACTIONS.on(act.CLEAR)
def clear(desk: Desk) -> Changed[Desk]:
    if desk.editor.selected is None:
        return desk, Tell(message("refused.no-slot"))
    return _select(desk, desk.editor.clear())


@ACTIONS.on(act.REMOVE)
def remove(desk: Desk, slot: int) -> Changed[Desk]:
    """Remove a peg that was dragged off the row."""
    if slot >= desk.level.pegs:
        return desk
    return _select(desk, desk.editor._replace(selected=slot).clear())


@ACTIONS.on(act.SWAP)
def swap(desk: Desk, first: int, second: int) -> Changed[Desk]:
    if max(first, second) >= desk.level.pegs:
        return desk
    return _swapped(desk, desk.editor.swap(first, second))


@ACTIONS.on(act.NUDGE)
def nudge(desk: Desk, step: int) -> Changed[Desk]:
    """Swap the selected peg with its neighbour. It stays selected, so it can be moved on."""
    pegs, slot = desk.editor
    if slot is None or not pegs[slot]:
        return desk, Tell(message("refused.no-peg"))
    target = (slot + step) % len(pegs)
    return _swapped(desk, desk.editor.swap(slot, target)._replace(selected=target))


@ACTIONS.on(act.HOLD)
def hold(desk: Desk) -> Changed[Desk]:
    (pegs, slot), held, _notes = desk.draft
    if not desk.is_solving:
        return desk
    if slot is None or not pegs[slot]:
        return desk, Tell(message("refused.no-peg"))
    said = message("status.released" if slot in held else "status.held", colour=pegs[slot])
    return desk.with_draft(editor=Editor.holding(pegs), held=held ^ {slot}), Tell(said)


@ACTIONS.on(act.UNDO)
def undo(desk: Desk) -> Changed[Desk]:
    if not desk.undo:
        stays = message("refused.row-stays") if desk.has_moved else None
        return desk, Tell(message("refused.no-undo"), stays)
    earlier = replace(desk, draft=desk.undo[-1], undo=desk.undo[:-1], redo=(*desk.redo, desk.draft))
    return earlier, Tell(message("status.undone"), _change(desk, earlier))


@ACTIONS.on(act.REDO)
def redo(desk: Desk) -> Changed[Desk]:
    if not desk.redo:
        return desk, Tell(message("refused.no-redo"))
    later = replace(desk, draft=desk.redo[-1], redo=desk.redo[:-1], undo=(*desk.undo, desk.draft))
    return later, Tell(message("status.redone"), _change(desk, later))


def _change(before: Desk, desk: Desk) -> Message:
    if desk.notes != before.notes:
        return change_in_words(before.notes, desk.notes)
    slots = desk.draft.held ^ before.draft.held
    if slots and desk.editor.pegs == before.editor.pegs:
        key = "status.held" if desk.draft.held > before.draft.held else "status.released"
        return message(key, colour=desk.editor.pegs[min(slots)])
    pegs = list(desk.editor.pegs)
    return message("spoken.now" if any(pegs) else "status.row-empty", pegs=pegs)


@ACTIONS.on(act.DRAFT)
def take_draft(desk: Desk, pegs: Row, slot: int) -> Changed[Desk]:
    """Take over the row that the player built while Python was starting."""
    level = desk.level
    if len(pegs) != level.pegs or not set(pegs) <= {*level.palette, None}:
        return desk, Tell(message("refused.early"))
    is_selected = slot in range(level.pegs)
    return desk.with_editor(Editor(pegs, slot) if is_selected else Editor.holding(pegs))


def fill(desk: Desk, editor: Editor, spoken: Message | None) -> Changed[Desk]:
    """Put in a row that has gained pegs, and tell a screen reader, also if it is now full."""
    full = message("spoken.full") if editor.selected is None else None
    return _edited(desk, editor, Say(spoken), Say(repeated_row(desk.with_editor(editor)), full))


def repeated_row(desk: Desk) -> Message | None:
    """Say which played row the current one repeats, if any. That does not count as help."""
    rows, draft = [row for row, _ in desk.history], desk.editor.pegs
    is_repeated = desk.is_solving and draft in rows
    return message("status.repeated", row=rows.index(draft) + 1) if is_repeated else None


def _swapped(desk: Desk, editor: Editor) -> Changed[Desk]:
    return _edited(desk, editor, Say(message("spoken.now", pegs=list(editor.pegs))))


def _select(desk: Desk, editor: Editor) -> Changed[Desk]:
    slot = editor.selected or 0
    spoken = message("spoken.selected", place=slot + 1, colour=editor.pegs[slot])
    return _edited(desk, editor, Say(spoken))


def _edited(desk: Desk, editor: Editor, *said: Say | Tell) -> Changed[Desk]:
    """Apply an edit. If it lets go of a held peg, tell the player so."""
    edited = desk.with_editor(editor)
    let_go = [desk.editor.pegs[slot] for slot in sorted(desk.draft.held - edited.draft.held)]
    if not let_go:
        return edited, said
    return edited, said, Tell(message("status.let-go", colours=let_go, n=len(let_go)))
