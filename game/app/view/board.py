"""The board: the hidden code, the played rows, the current row, and what fills the rest."""

from typing import NamedTuple

from game.app.coach.pages import Light
from game.app.games.credits import Credits
from game.app.games.editor import Editor
from game.app.games.notes import Notes
from game.app.text.language import Message
from game.app.view.controls import Button
from game.rules import History, Level, Row


class Rows(NamedTuple):
    """The played rows. It stays the same from tap to tap, so they are seldom drawn."""

    history: History = ()
    can_copy: bool = False
    is_new: bool = False  # The last row, or the ending, has just come.
    notes: Notes | None = None
    light: Light = Light()
    fades: bool = False  # The rows that are not lit.
    grades: tuple[str, ...] = ()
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
    can_drag: bool = False
    can_undo: bool = False
    can_remove: bool = False


class Ending(NamedTuple):
    heading: Message
    remark: Message | None = None
    figures: tuple[tuple[float, Message], ...] = ()
    recent: tuple[int, ...] = ()
    record: Message | None = None
    next_steps: tuple[Button, ...] = ()


class Legend(NamedTuple):
    """What the hints mean, for a newcomer."""

    is_brief: bool
    buttons: tuple[Button, ...] = ()


class Board(NamedTuple):
    level: Level
    secret: Row  # Blanks while it is hidden. With no pegs at all, `title` stands in its place.
    rows: Rows = Rows()
    current: Current | None = None
    limit: int | None = None  # Of the rows, if they are counted.
    title: Message | None = None
    icon: str = ""
    marked_place: int | None = None
    is_dense: bool = False  # Something else needs the room.
    is_centred: bool = False  # It never has more than a few rows.
    legend: Legend | None = None
    ending: Ending | None = None
