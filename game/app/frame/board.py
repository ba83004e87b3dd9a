"""The board: the hidden code, the played rows, the current row, and what fills the rest."""

from datetime import date
from typing import Literal, NamedTuple

from game.app.coach.pages import Fit, Light, Pencil, Table
from game.app.frame.card import ShortLine
from game.app.frame.controls import Button
from game.app.playing.credits import Credits
from game.app.playing.editor import Editor
from game.app.playing.notes import Note, Notes
from game.app.playing.play import Score
from game.app.text.language import Message
from game.rules import History, Level, Row


class Rows(NamedTuple):
    """The played rows. Placing a peg leaves this value unchanged, so they are not drawn again."""

    history: History = ()
    taps: Literal["copy", "mark"] | None = None  # What a tap on a played peg does.
    is_new: bool = False  # The last row or the ending has just come, and is animated.
    notes: Notes | None = None
    light: Light = Light()
    fades: bool = False  # Dim the rows that `light` does not name.
    fits: tuple[Fit, ...] = ()  # While a row is being checked.
    grades: tuple[str, ...] = ()
    opens_verdicts: bool = False  # A tap on a graded row opens its verdict.
    # After a game: how many codes fitted at the start and after each row. Empty until it is known.
    left: tuple[int, ...] | None = None
    chosen: int | None = None
    credits: Credits = Credits()  # Which pegs of the chosen row earned its hints.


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

    @property
    def new_pegs(self) -> int:
        """How many pegs the row has besides those that are held."""
        return sum(bool(peg) for slot, peg in enumerate(self.editor.pegs) if slot not in self.held)


class Grid(NamedTuple):
    """The notes. A wide screen shows them even while they are not open."""

    notes: Notes
    is_open: bool
    doubted: frozenset[Note] = frozenset()


# How a day's dailies went. "late" is a win that came too late to count, and "" is unplayed.
DayMark = Literal["won", "playing", "late", "lost", ""]


class Day(NamedTuple):
    """One day in the week that is shown after a daily, and in Today."""

    date: date
    mark: DayMark
    is_chosen: bool


class Duel(NamedTuple):
    """The player against the coach, on the same code."""

    own: Score
    coachs: Score | None  # None while the coach plays.
    is_won: bool = False


class Ending(NamedTuple):
    heading: Message
    remark: Message | None = None
    record: Message | None = None  # News that is celebrated, such as a milestone.
    week: tuple[Day, ...] = ()
    run: Message | None = None  # The streak of days, in words.
    afterword: Message | None = None
    next_steps: tuple[Button, ...] = ()
    lines: tuple[ShortLine, ...] = ()  # After a puzzle: the solution in short.
    streak: int | None = None  # After a daily: the days in a row, once they are counted.
    duel: Duel | None = None  # After a game, but not after a puzzle.
    aside: Message | None = None  # A quiet word, in the place of a record.
    turn: Button | None = None  # In the same place: a link to where a lost daily could have turned.


class Legend(NamedTuple):
    """The box in the unused rows that tells a newcomer the rules. "bare" has only the buttons."""

    form: Literal["full", "brief", "bare"]
    buttons: tuple[Button, ...] = ()


class BoardView(NamedTuple):
    level: Level
    secret: Row  # Blanks while it is hidden. With no pegs at all, `title` stands in its place.
    rows: Rows = Rows()
    current: Current | None = None
    # The number of rows in the counter, as in "3/8". None shows no counter.
    limit: int | None = None
    title: Message | None = None
    icon: str = ""
    # Names the checked row, whose hints stand beside the real ones.
    check_label: Message | None = None
    pencil: Pencil | None = None  # The coach's pencilled pegs, drawn over the hidden code.
    table: Table | None = None  # The coach's list of cases, drawn in the unused rows.
    is_dense: bool = False  # Draw the rows smaller, since a card or the notes need room.
    is_centred: bool = False  # For boards that never have more than a few rows.
    legend: Legend | None = None
    ending: Ending | None = None
    stars: int | None = None  # The grade of a puzzle.
