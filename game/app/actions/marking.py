"""Actions on the notes. Only the player ever marks them."""

from game.app.actions.parsing import Action, bare, taking
from game.app.games.notes import NONE, WHOLE_CODE, Cell, Count, Notes, counts_to_mark
from game.app.modes import Marking, Pen
from game.app.screen.status import marking_line, note_in_words
from game.app.state import State, World
from game.app.text.language import message
from game.rules import Colour


def toggle(state: State, world: World) -> State:
    if isinstance(state.mode, Marking):
        return state._replace(mode=None).say(message("spoken.not-marking"))
    return choose_place(state, world, WHOLE_CODE)


def choose_place(state: State, world: World, place: int) -> State:
    if not state.is_guessing or place > state.play.level.pegs:
        return state
    return _with_mode(state, Marking(place))


def switch_pen(state: State, world: World) -> State:
    """Between crossing out, and saying what is there."""
    if not isinstance(mode := state.mode, Marking):
        return state
    other: Pen = counts_to_mark(state.play.level)[0] if mode.place == WHOLE_CODE else "sure"
    return _with_mode(state, mode._replace(pen=other if mode.pen == "out" else "out"))


def choose_count(state: State, world: World, number: int) -> State:
    counts = counts_to_mark(state.play.level)
    if not isinstance(state.mode, Marking) or number >= len(counts):
        return state
    return _with_mode(state, Marking(WHOLE_CODE, counts[number]))


def mark(state: State, world: World, cell: Cell) -> State:
    """Mark with the pen in hand. The same mark again takes it away."""
    (place, colour), notes, mode = cell, state.play.notes, state.mode
    if not state.is_guessing or place > notes.level.pegs or colour not in notes.level.palette:
        return state
    pen = mode.pen if isinstance(mode, Marking) else "out"
    if place == WHOLE_CODE:
        count = pen if isinstance(pen, Count) else NONE
        is_again = notes.times(colour) == count
        notes = notes.with_count(colour, Count.any(notes.level) if is_again else count)
    elif pen == "sure":
        notes = notes.with_mark(*cell, "open" if cell in notes.sure else "sure")
        state = state._replace(mode=Marking(place))  # A place has one colour, so that is done.
    elif cell in notes.out | notes.sure:
        notes = notes.with_mark(*cell, "open")
    elif notes.mark(*cell) == "open":
        notes = notes.with_mark(*cell, "out")
    else:
        return _say_why_it_is_out(state, cell)
    return _with_notes(state, notes, cell)


def next_count(state: State, world: World, colour: Colour) -> State:
    """The grid's button for a count goes through them all in turn."""
    notes = state.play.notes
    if not state.is_guessing or colour not in notes.level.palette:
        return state
    counts, now = [Count.any(notes.level), NONE, *counts_to_mark(notes.level)], notes.times(colour)
    following = counts[(counts.index(now) + 1) % len(counts)] if now in counts else counts[0]
    return _with_notes(state, notes.with_count(colour, following), (WHOLE_CODE, colour))


def _say_why_it_is_out(state: State, cell: Cell) -> State:
    place, colour = cell
    if rivals := state.play.notes.certain_at(place):
        return state.tell(message("notes.taken", place=place, colour=rivals[0]))
    return state.tell(message("notes.absent", colour=colour))


def _with_notes(state: State, notes: Notes, cell: Cell) -> State:
    return state.with_notes(notes).say(note_in_words(notes, *cell))


def _with_mode(state: State, mode: Marking) -> State:
    return state._replace(mode=mode).say(*marking_line(mode, state.play.level).sentences)


def _cell(text: str) -> Cell:
    place, colour = map(int, text.split())
    return place, Colour(colour)


ACTIONS: dict[str, Action] = {
    "notes": bare(toggle),
    "place": taking(int, choose_place),
    "pen": bare(switch_pen),
    "count": taking(int, choose_count),
    "note": taking(_cell, mark),
    "next-count": taking(lambda text: Colour(int(text)), next_count),
}
