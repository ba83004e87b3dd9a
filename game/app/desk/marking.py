"""Actions on the notes. Only the player ever marks them."""

from dataclasses import replace

from game.app.desk.desk import Action, Desk, Marking, Pen
from game.app.games.notation import colour_named
from game.app.games.notes import NONE, WHOLE_CODE, Cell, Count, Notes, counts_to_mark
from game.app.games.titles import count_in_words, note_in_words
from game.app.model.effects import Changed, Say, Tell
from game.app.text.language import message
from game.app.view.controls import Line
from game.rules import Colour, Level


def toggle(desk: Desk, _: str) -> Changed[Desk]:
    if desk.marking:
        return replace(desk, marking=None), Say(message("spoken.not-marking"))
    return choose_place(desk, WHOLE_CODE)


def choose_place(desk: Desk, place: int) -> Changed[Desk]:
    return _with_mode(desk, Marking(place)) if place <= desk.level.pegs else desk


def switch_pen(desk: Desk, _: str) -> Changed[Desk]:
    """Between crossing out, and saying what is there."""
    if not (mode := desk.marking):
        return desk
    other: Pen = counts_to_mark(desk.level)[0] if mode.place == WHOLE_CODE else "sure"
    return _with_mode(desk, mode._replace(pen=other if mode.pen == "out" else "out"))


def choose_count(desk: Desk, number: str) -> Changed[Desk]:
    counts = counts_to_mark(desk.level)
    if not desk.marking or int(number) >= len(counts):
        return desk
    return _with_mode(desk, Marking(WHOLE_CODE, counts[int(number)]))


def mark(desk: Desk, cell: Cell) -> Changed[Desk]:
    """Mark with the pen in hand. The same mark again takes it away."""
    (place, colour), notes = cell, desk.notes
    if colour not in desk.level.palette:
        return desk, Tell(message("refused.colour", colour=colour))
    if place > desk.level.pegs:
        return desk
    pen = desk.marking.pen if desk.marking else "out"
    if place == WHOLE_CODE:
        count = pen if isinstance(pen, Count) else NONE
        is_again = notes.times(colour) == count
        notes = notes.with_count(colour, Count.any(notes.level) if is_again else count)
    elif pen == "sure":
        notes = notes.with_mark(*cell, "open" if cell in notes.sure else "sure")
        desk = replace(desk, marking=Marking(place))  # A place has one colour, so that is done.
    elif cell in notes.out | notes.sure:
        notes = notes.with_mark(*cell, "open")
    elif notes.mark(*cell) == "open":
        notes = notes.with_mark(*cell, "out")
    elif rivals := notes.certain_at(place):
        return desk, Tell(message("notes.taken", place=place, colour=rivals[0]))
    else:
        return desk, Tell(message("notes.absent", colour=colour))
    return _with_notes(desk, notes, cell)


def next_count(desk: Desk, number: str) -> Changed[Desk]:
    """The grid's button for a count goes through them all in turn."""
    notes, colour = desk.notes, Colour(int(number))
    if colour not in notes.level.palette:
        return desk
    counts, now = [Count.any(notes.level), NONE, *counts_to_mark(notes.level)], notes.times(colour)
    following = counts[(counts.index(now) + 1) % len(counts)] if now in counts else counts[0]
    return _with_notes(desk, notes.with_count(colour, following), (WHOLE_CODE, colour))


def marking_line(mode: Marking, level: Level) -> Line:
    place, pen = mode
    lead = message("notes.whole" if place == WHOLE_CODE else "notes.place", place=place)
    if isinstance(pen, Count):
        return Line(lead, message("notes.pen.count", count=count_in_words(pen, level)))
    return Line(lead, message("notes.pen.none" if place == WHOLE_CODE else f"notes.pen.{pen}"))


def _with_notes(desk: Desk, notes: Notes, cell: Cell) -> Changed[Desk]:
    return desk.with_draft(notes=notes), Say(note_in_words(notes, *cell))


def _with_mode(desk: Desk, mode: Marking) -> Changed[Desk]:
    return replace(desk, marking=mode), Say(*marking_line(mode, desk.level)[:2])


def _mark_cell(desk: Desk, text: str) -> Changed[Desk]:
    place, colour = map(int, text.split())
    return mark(desk, (place, Colour(colour)))


def _mark_colour(desk: Desk, name: str) -> Changed[Desk]:
    colour = colour_named(name)
    return mark(desk, (desk.marking.place, colour)) if desk.marking and colour else desk


def _move(desk: Desk, step: str) -> Changed[Desk]:
    place = desk.marking.place if desk.marking else WHOLE_CODE
    return choose_place(desk, (place + int(step)) % (desk.level.pegs + 1))


ACTIONS: dict[str, Action] = {
    "notes": toggle,
    "place": lambda desk, place: choose_place(desk, int(place)),
    "pen": switch_pen,
    "count": choose_count,
    "note": _mark_cell,
    "next-count": next_count,
}
# While the notes are being marked, these taps mark them.
INSTEAD: dict[str, Action] = {
    "slot": lambda desk, slot: choose_place(desk, int(slot) + 1),
    "colour": _mark_colour,
    "copy-peg": _mark_colour,
    "move": _move,
    "confirm": toggle,
    "back": toggle,
}
