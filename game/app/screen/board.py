"""The board: the hidden code, the played rows and the row that takes input."""

from typing import NamedTuple

from game.app.coach.pages import Light
from game.app.coaching import Reading
from game.app.games.credits import Credits, credits_for
from game.app.games.editor import Editor
from game.app.games.notes import Notes
from game.app.modes import Activity, Composing, Explaining, Marking, Reviewing
from game.app.screen.cards import Card
from game.app.screen.warning import warning_of
from game.app.state import State
from game.rules import Colour, Hint, History, Level, Row


class Rows(NamedTuple):
    """The played rows. It stays the same from tap to tap, so they are seldom drawn."""

    history: History = ()
    can_copy: bool = False
    is_new: bool = False  # The last row, or the ending, has just come.
    notes: Notes | None = None
    light: Light = Light()
    grades: tuple[str, ...] = ()
    chosen: int | None = None
    credits: Credits = Credits()  # Of the chosen row.


class Board(NamedTuple):
    level: Level
    secret: Row  # Blanks while it is hidden.
    rows: Rows = Rows()
    editor: Editor | None = None
    held: frozenset[int] = frozenset()
    marked_place: int | None = None
    has_limit: bool = True  # Whether the rows are counted, and those to come are shown.
    is_code: bool = False  # The row that takes input is the player's own code.
    credits: tuple[str, ...] = ()  # Of the row that takes input.
    pointed_at: Colour | None = None  # In the palette.
    hint: Hint | None = None  # The one that the player is giving.


def board_of(state: State, card: Card | None) -> Board:
    play, mode, level = state.play, state.mode, state.play.level
    hidden = (None,) * level.pegs
    if isinstance(mode, Activity):
        return mode.board() or Board(level, hidden)
    if isinstance(mode, Composing):
        return Board(level, hidden, editor=mode.editor, is_code=True)
    has_limit = not play.kind.is_practice
    warning = None if card else warning_of(state)
    light = card.light if card else warning.pages[0].light if warning else Light()
    rows = Rows(play.game.history, is_new=state.has_moved, light=light)
    way = _notes_on_the_way(state.reading, level)
    if play.over:
        rows = rows._replace(notes=way)
        # While the way to the code is shown, the code is hidden again.
        return Board(
            level,
            hidden if state.reading else play.game.secret,
            _looking_back(rows, state),
            has_limit=has_limit,
        )
    place = mode.place if isinstance(mode, Marking) else None
    rows = rows._replace(
        can_copy=place is None, notes=way or (None if play.notes.is_empty else play.notes)
    )
    return Board(level, hidden, rows, play.editor, play.held, place, has_limit)


def _notes_on_the_way(reading: Reading | None, level: Level) -> Notes | None:
    """While the way to the code is shown, the board shows what has been found so far."""
    while reading and not reading.is_way:
        reading = reading.behind if isinstance(reading.behind, Reading) else None
    if not reading:
        return None
    notes = Notes.empty(level)
    for tip in reading.tips[: reading.tip_number + reading.is_at_conclusion]:
        notes = notes.ruling_out(*tip.marks)
    return notes


def _looking_back(rows: Rows, state: State) -> Rows:
    game = state.play.game
    match state.mode:
        case Explaining(row):
            return rows._replace(chosen=row, credits=credits_for(game.secret, game.rows[row - 1]))
        case Reviewing(row):
            grades = tuple(card.mark for card in state.coach.review or ())
            return rows._replace(chosen=None if state.reading else row, grades=grades)
    return rows
