"""Actions on the unfinished row.

A tap may aim at a board that another tab or a link has just changed, so numbers are checked.
"""

from dataclasses import replace

from game.app.desk.desk import Action, Desk
from game.app.desk.marking import change_in_words
from game.app.playing.editor import Editor
from game.app.playing.notation import colour_named, pegs_from
from game.app.shell.effects import Changed, Say, Tell
from game.app.text.language import Message, message


def tap_slot(desk: Desk, slot: str) -> Changed[Desk]:
    return _select(desk, desk.editor.tap(int(slot))) if int(slot) < desk.level.pegs else desk


def place(desk: Desk, name: str) -> Changed[Desk]:
    if not (colour := colour_named(name)):
        return desk
    if colour not in desk.level.palette:
        return desk, Tell(message("refused.colour", colour=colour))
    if desk.editor.selected is None:
        return desk, Tell(message("refused.no-slot"))
    placed = message("spoken.placed", colour=colour, place=desk.editor.selected + 1)
    return fill(desk, desk.editor.place(colour), placed)


def put(desk: Desk, target: str) -> Changed[Desk]:
    """A peg that is dragged to a slot, such as "2 red"."""
    slot, name = target.split()
    colour = colour_named(name)
    if not colour or colour not in desk.level.palette or int(slot) >= desk.level.pegs:
        return desk
    placed = message("spoken.placed", colour=colour, place=int(slot) + 1)
    return fill(desk, desk.editor._replace(selected=int(slot)).place(colour), placed)


def copy_row(desk: Desk, number: str) -> Changed[Desk]:
    if int(number) > len(desk.history):
        return desk
    row, _ = desk.history[int(number) - 1]
    return fill(desk, Editor.holding(row), message("spoken.copied", row=int(number)))


def clear(desk: Desk, _: str) -> Changed[Desk]:
    if desk.editor.selected is None:
        return desk, Tell(message("refused.no-slot"))
    return _select(desk, desk.editor.clear())


def remove(desk: Desk, slot: str) -> Changed[Desk]:
    """A peg that is dragged off the row."""
    if int(slot) >= desk.level.pegs:
        return desk
    return _select(desk, desk.editor._replace(selected=int(slot)).clear())


def swap(desk: Desk, slots: str) -> Changed[Desk]:
    first, second = map(int, slots.split())
    if max(first, second) >= desk.level.pegs:
        return desk
    return _swapped(desk, desk.editor.swap(first, second))


def nudge(desk: Desk, step: str) -> Changed[Desk]:
    """Swap the selected peg with its neighbour. It stays selected, so it can be moved on."""
    pegs, slot = desk.editor
    if slot is None or not pegs[slot]:
        return desk, Tell(message("refused.no-peg"))
    target = (slot + int(step)) % len(pegs)
    return _swapped(desk, desk.editor.swap(slot, target)._replace(selected=target))


def hold(desk: Desk, _: str) -> Changed[Desk]:
    (pegs, slot), held, _notes = desk.draft
    if not desk.is_solving:
        return desk
    if slot is None or not pegs[slot]:
        return desk, Tell(message("refused.no-peg"))
    said = message("status.released" if slot in held else "status.held", colour=pegs[slot])
    return desk.with_draft(editor=Editor.holding(pegs), held=held ^ {slot}), Tell(said)


def undo(desk: Desk, _: str) -> Changed[Desk]:
    if not desk.undo:
        stays = message("refused.row-stays") if desk.has_moved else None
        return desk, Tell(message("refused.no-undo"), stays)
    earlier = replace(desk, draft=desk.undo[-1], undo=desk.undo[:-1], redo=(*desk.redo, desk.draft))
    return earlier, Tell(message("status.undone"), _change(desk, earlier))


def redo(desk: Desk, _: str) -> Changed[Desk]:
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


def take_draft(desk: Desk, text: str) -> Changed[Desk]:
    """The row that was built while Python started: "RY__ 2", or "RYBO -1" with no slot selected."""
    letters, slot = text.split()
    pegs, level = pegs_from(letters), desk.level
    if len(pegs) != level.pegs or not set(pegs) <= {*level.palette, None}:
        return desk, Tell(message("refused.early"))
    is_selected = int(slot) in range(level.pegs)
    return desk.with_editor(Editor(pegs, int(slot)) if is_selected else Editor.holding(pegs))


def fill(desk: Desk, editor: Editor, spoken: Message | None) -> Changed[Desk]:
    """Take a row that has gained pegs, and say so."""
    full = message("spoken.full") if editor.selected is None else None
    return _edited(desk, editor, Say(spoken), Say(repeated_row(desk.with_editor(editor)), full))


def repeated_row(desk: Desk) -> Message | None:
    """Anyone can see this, so it is no help from the coach."""
    rows, draft = [row for row, _ in desk.history], desk.editor.pegs
    is_repeated = desk.is_solving and draft in rows
    return message("status.repeated", row=rows.index(draft) + 1) if is_repeated else None


def _swapped(desk: Desk, editor: Editor) -> Changed[Desk]:
    return _edited(desk, editor, Say(message("spoken.now", pegs=list(editor.pegs))))


def _select(desk: Desk, editor: Editor) -> Changed[Desk]:
    slot = editor.selected or 0
    spoken = message("spoken.selected", place=slot + 1, colour=editor.pegs[slot])
    return _edited(desk, editor, Say(spoken))


def _edited(desk: Desk, editor: Editor, *said: Say) -> Changed[Desk]:
    """A held peg never loses its lock unsaid."""
    edited = desk.with_editor(editor)
    let_go = [desk.editor.pegs[slot] for slot in sorted(desk.draft.held - edited.draft.held)]
    if not let_go:
        return edited, said
    return edited, said, Tell(message("status.let-go", colours=let_go, n=len(let_go)))


ACTIONS: dict[str, Action] = {
    "slot": tap_slot,
    "colour": place,
    "copy-peg": place,
    "copy-row": copy_row,
    "move": lambda desk, step: _select(desk, desk.editor.move(int(step))),
    "step-back": lambda desk, _: _select(desk, desk.editor.step_back()),
    "clear": clear,
    "draft": take_draft,
    "put": put,
    "remove": remove,
    "swap": swap,
    "nudge": nudge,
    "hold": hold,
    "undo": undo,
    "redo": redo,
}
