"""The desk's actions for notes, and conversion between the player's notes and the coach's marks."""

from dataclasses import replace

from game.app import actions as act
from game.app.coach.pages import Marks
from game.app.commands import Handlers
from game.app.desk.desk import Desk
from game.app.playing.notes import Note, Notes
from game.app.playing.titles import note_in_words
from game.app.shell.effects import Changed, Say, Tell
from game.app.text.language import Message, message
from game.rules import Symbol
from game.rules.levels import most_times

ACTIONS = Handlers[Desk, Changed[Desk]]()
# While the notes are open, these actions mean something else than usual.
WHILE_OPEN = Handlers[Desk, Changed[Desk]]()


@WHILE_OPEN.on(act.CONFIRM)
@WHILE_OPEN.on(act.BACK)
@ACTIONS.on(act.NOTES)
def toggle(desk: Desk) -> Changed[Desk]:
    said = message("notes.closed" if desk.is_marking else "notes.how")
    return replace(desk, is_marking=not desk.is_marking), Say(said)


@WHILE_OPEN.on(act.COLOUR)
def tap_colour(desk: Desk, colour: Symbol | None) -> Changed[Desk]:
    """Mark a colour as not in the code, or take that mark back."""
    return tap(desk, Note("absent", colour)) if colour else desk


@ACTIONS.on(act.NOTE)
def tap(desk: Desk, note: Note) -> Changed[Desk]:
    """Tap a cell. A place goes from open to crossed out to "it is here"; other cells toggle."""
    if not _is_in_grid(desk, note):
        return desk
    notes, sure = desk.notes, note._replace(kind="sure")
    if note.kind == "out" and sure in notes.marks:
        return _marked(desk, notes.changed(remove=[sure]), note)
    if note.kind == "out" and note in notes.marks:
        return _marked(desk, notes.changed([sure]), note)
    return _marked(desk, _crossed(notes, note, not _is_crossed(notes, note)), note)


@ACTIONS.on(act.STROKE)
def stroke(desk: Desk, cells: tuple[Note, ...]) -> Changed[Desk]:
    """A drag crosses out all that it passes, or takes the crosses back if it begins on one."""
    crosses = [cell for cell in cells if _is_in_grid(desk, cell)]
    notes = desk.notes
    for note in crosses:
        if note.kind != "out" or note._replace(kind="sure") not in notes.marks:
            notes = _crossed(notes, note, not _is_crossed(desk.notes, crosses[0]))
    return desk.with_draft(notes=notes), Say(change_in_words(desk.notes, notes))


@ACTIONS.on(act.CLEAR_NOTES)
def clear(desk: Desk) -> Changed[Desk]:
    return desk.with_draft(notes=Notes(desk.level)), Tell(message("notes.cleared"))


def change_in_words(old: Notes, new: Notes) -> Message:
    """Describe how the notes changed: the cell if it was only one, and otherwise how many."""
    changed = {n._replace(kind="out") if n.kind == "sure" else n for n in old.marks ^ new.marks}
    if len(changed) != 1:
        return message("notes.changed", n=len(changed))
    [cell] = changed
    return message("panel.title", title=note_in_words(cell, new.look_of(cell)))


def _is_in_grid(desk: Desk, cell: Note) -> bool:
    """Whether this board has the cell. The tap may have been aimed at a board of another size."""
    most = desk.level.pegs if cell.kind == "out" else most_times(desk.level)
    return cell.colour in desk.level.palette and cell.number <= most


def _is_crossed(notes: Notes, note: Note) -> bool:
    if note.kind == "absent":
        return notes.is_absent(note.colour)
    if note.kind == "count":
        return note.number not in notes.counts(note.colour)
    return note in notes.marks


def _crossed(notes: Notes, note: Note, is_crossed: bool) -> Notes:
    """Add or remove a cross.

    "Red is not in the code" means the same as crossing out red's counts 1, 2 and so on. Taking back
    one of those counts therefore replaces the whole colour's cross by crosses on the other counts.
    """
    if is_crossed:
        return notes.changed([note])
    absent = Note("absent", note.colour)
    some = {Note("count", note.colour, n) for n in range(1, most_times(notes.level) + 1)}
    if note in some and absent in notes.marks:
        notes = notes.changed(some, [absent])
    return notes.changed(remove=[note, *(some if note == absent and some <= notes.marks else ())])


def _marked(desk: Desk, notes: Notes, note: Note) -> Changed[Desk]:
    said = message("panel.title", title=note_in_words(note, notes.look_of(note)))
    return desk.with_draft(notes=notes), Tell(said) if desk.is_marking else Say(said)


def as_marks(notes: Notes) -> Marks:
    def cells(kind: str) -> frozenset[tuple[int, Symbol]]:
        return frozenset((each.number, each.colour) for each in notes.marks if each.kind == kind)

    level, every = notes.level, range(most_times(notes.level) + 1)
    crossed = frozenset((c, n) for c in level.palette for n in every if n not in notes.counts(c))
    return Marks(cells("out"), crossed, cells("sure"))


def with_marks(notes: Notes, marks: Marks) -> Notes:
    """Add the coach's marks to the notes, leaving out those that the notes already imply."""
    known = Notes(notes.level, frozenset(notes_in(marks)))
    absent = {Note("absent", c) for c in notes.level.palette if known.is_absent(c)}
    notes = notes.changed([*absent, *(each for each in known.marks if each.kind == "sure")])
    return notes.changed(
        note
        for note in known.marks
        if (note.kind == "count" and not _is_crossed(notes, note))
        or (note.kind == "out" and notes.look(note.number, note.colour) in ("open", "sure"))
    )


def wrong_notes(notes: Notes, erases: Marks) -> frozenset[Note]:
    named = notes_in(erases)
    whole = {Note("absent", each.colour) for each in named if each.kind == "count" and each.number}
    return notes.marks & (named | whole)


def notes_in(marks: Marks) -> set[Note]:
    return (
        {Note("out", colour, place) for place, colour in marks.not_at}
        | {Note("sure", colour, place) for place, colour in marks.at}
        | {Note("count", colour, n) for colour, n in marks.not_times}
    )
