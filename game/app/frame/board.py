"""The board: the hidden code, the played rows, the current row, and what fills the rest."""

from datetime import date
from typing import Literal, NamedTuple

from game.app.coach.pages import Fit, Light, Pencil, Table
from game.app.frame.controls import Button
from game.app.playing.credits import Credits
from game.app.playing.editor import Editor
from game.app.playing.notes import Note, Notes
from game.app.playing.stats import Result
from game.app.text.language import Message
from game.rules import History, Level, Row


class Rows(NamedTuple):
    """The played rows. It stays the same from tap to tap, so they are seldom drawn."""

    history: History = ()
    taps: Literal["copy", "mark"] | None = None  # What a tap on a played peg does.
    is_new: bool = False  # The last row, or the ending, has just come.
    notes: Notes | None = None
    light: Light = Light()
    fades: bool = False  # The rows that are not lit.
    fits: tuple[Fit, ...] = ()  # While a row is being checked.
    grades: tuple[str, ...] = ()
    opens_verdicts: bool = False  # A tap on a graded row opens its verdict.
    chosen: int | None = None
    credits: Credits = Credits()  # Of the chosen row.


class Current(NamedTuple):
    """The row that is being filled."""

    editor: Editor
    label: Message
    number: int | None = None
    is_final: bool = False
    held: frozenset[int] = frozenset()
    credits: tuple[str, ...] = ()
    takes_taps: bool = True  # If False, the row is only there to be looked at.
    can_drag: bool = False
    can_undo: bool = False
    can_remove: bool = False


class Grid(NamedTuple):
    """The notes. A wide screen shows them even while they are not open."""

    notes: Notes
    is_open: bool
    doubted: frozenset[Note] = frozenset()


class Day(NamedTuple):
    """In the week of a daily."""

    date: date
    result: Result | None
    is_chosen: bool


class Ending(NamedTuple):
    heading: Message
    remark: Message | None = None
    is_flawless: bool = False  # The remark is a celebration.
    record: Message | None = None
    week: tuple[Day, ...] = ()
    run: Message | None = None  # Of days or wins.
    afterword: Message | None = None
    next_steps: tuple[Button, ...] = ()


class Legend(NamedTuple):
    """What the hints mean, for a newcomer. A bare one has only its buttons."""

    form: Literal["full", "brief", "bare"]
    buttons: tuple[Button, ...] = ()


class BoardView(NamedTuple):
    level: Level
    secret: Row  # Blanks while it is hidden. With no pegs at all, `title` stands in its place.
    rows: Rows = Rows()
    current: Current | None = None
    limit: int | None = None  # Of the rows, if they are counted.
    title: Message | None = None
    icon: str = ""
    check_label: Message | None = None  # Says whose hints stand beside the real ones.
    pencil: Pencil | None = None  # In the hidden code's place.
    table: Table | None = None  # In the unused rows.
    is_dense: bool = False  # Something else needs the room.
    is_centred: bool = False  # It never has more than a few rows.
    legend: Legend | None = None
    ending: Ending | None = None
