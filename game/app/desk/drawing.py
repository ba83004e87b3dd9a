"""The parts of a frame that show a desk: its board, and its grid of notes."""

from typing import NamedTuple

from game.app.coach.check import check
from game.app.coach.pages import Fit, Light, Page, Pencil, Table
from game.app.desk.cards import has_card, short_lines
from game.app.desk.coaching import current_check, doubted, is_finished_puzzle
from game.app.desk.desk import Desk, Reading
from game.app.desk.marking import with_marks
from game.app.frame.board import BoardView, Current, Ending, Grid, Legend, Rows
from game.app.playing.credits import Credits
from game.app.playing.notes import Notes
from game.app.text.language import Message, message
from game.rules import History, Level, Row


class Overlay(NamedTuple):
    """What the coach draws over a board to show what it means. The default is nothing."""

    light: Light = Light()  # The rows, pegs and hints that are pointed at.
    fades: bool = False  # Whether the rows that are not pointed at are dimmed.
    chosen: int | None = None  # The row that is being reviewed or corrected.
    credits: Credits = Credits()  # Which pegs of the chosen row earned its hints.
    grades: tuple[str, ...] = ()
    left: tuple[int, ...] | None = None  # The codes that fitted, as in `Rows`.
    fits: tuple[Fit, ...] = ()  # How a checked row stands to each played row.
    check_label: Message | None = None  # Says which row is checked.
    known: Notes | None = None  # Shown on the pegs instead of the player's notes.
    pencil: Pencil | None = None
    table: Table | None = None


def board_of(
    desk: Desk,
    overlay: Overlay | None = None,
    *,
    current: Current | None = None,
    secret: Row | None = None,
    title: Message | None = None,
    icon: str = "",
    legend: Legend | None = None,
    ending: Ending | None = None,
    counts_rows: bool = True,
    opens_verdicts: bool = False,
    is_dense: bool = False,
    is_centred: bool = False,
) -> BoardView:
    """Make the board. `BoardView` and `Rows` explain the arguments.

    Unless others are given, it has the desk's own overlay and current row, and a hidden code. A
    puzzle's board gets its stars, and its ending the solution in short.
    """
    level, overlay = desk.level, overlay or overlay_of(desk)
    if ending and is_finished_puzzle(desk):
        ending = ending._replace(lines=short_lines(desk))
    own_notes = desk.notes if desk.is_solving and not desk.notes.is_empty else None
    rows = Rows(
        desk.history,
        taps="mark" if desk.is_marking else "copy" if desk.is_open else None,
        is_new=desk.has_moved,
        notes=overlay.known or own_notes,
        light=overlay.light,
        fades=overlay.fades,
        fits=overlay.fits,
        grades=overlay.grades,
        left=overlay.left,
        opens_verdicts=opens_verdicts,
        chosen=overlay.chosen,
        credits=overlay.credits,
    )
    return BoardView(
        level,
        (None,) * level.pegs if secret is None else secret,
        rows,
        current or (current_row(desk) if desk.is_open else None),
        limit=level.row_limit if counts_rows else None,
        title=title,
        icon=icon,
        check_label=overlay.check_label,
        pencil=overlay.pencil,
        table=overlay.table,
        is_dense=is_dense or bool(ending) or is_crowded(desk),
        is_centred=is_centred,
        legend=legend,
        ending=ending,
        stars=desk.stars,
    )


def is_crowded(desk: Desk) -> bool:
    """Whether the notes or the coach's card take room from the board."""
    return desk.is_marking or has_card(desk)


def overlay_of(desk: Desk) -> Overlay:
    """Return what the desk's own coach is showing: the check of the row, or a page of a tip."""
    if desk.is_marking:
        return Overlay()
    if checked := current_check(desk):
        return Overlay(fits=checked.fits, check_label=message("check.yours"))
    if (reading := desk.reading) and reading.way:
        if desk.card == "way" and not reading.is_short:
            return _page_overlay(desk, reading.pages[reading.number][1])
        if desk.card == "way" or is_finished_puzzle(desk):
            return _short_overlay(reading)
    # The label keeps its room while the row is empty, so that the first peg moves nothing.
    is_warning = "warn" in desk.aids and desk.is_solving
    return Overlay(check_label=message("check.yours") if is_warning else None)


def current_row(
    desk: Desk, label: Message | None = None, number: int | None = None, can_undo: bool = False
) -> Current:
    """Make the row that is being filled. A screen with undo steps of its own passes `can_undo`."""
    next_row, is_editing = len(desk.history) + 1, not desk.is_marking
    key = {"guess": "board.current", "answer": "board.answer", "code": "board.composing"}
    return Current(
        desk.editor if is_editing else desk.editor._replace(selected=None),
        label or message(key[desk.purpose], row=next_row, rows=desk.level.rows),
        number or (next_row if desk.is_solving else None),
        is_final=desk.purpose == "guess" and next_row == desk.level.row_limit,
        held=desk.draft.held,
        can_drag=is_editing,
        can_undo=is_editing and (can_undo or bool(desk.undo)),
        can_remove=is_editing and any(desk.editor.pegs),
    )


def grid_of(desk: Desk) -> Grid | None:
    """Make the grid of notes, if they are open or have any marks."""
    has_grid = desk.is_solving and (desk.is_marking or not desk.notes.is_empty)
    return Grid(desk.notes, desk.is_marking, doubted(desk)) if has_grid else None


def checked_against(
    level: Level, history: History, row: Row, only: tuple[int, ...]
) -> tuple[Fit, ...]:
    """Check a row against the played rows numbered in `only`, and leave the others unmarked."""
    fits = check(level, history, row).fits if only else ()
    return tuple(fit if number in only else Fit(None) for number, fit in enumerate(fits, 1))


def _short_overlay(reading: Reading) -> Overlay:
    """Show the code, and light the rows of the line whose pages were last read."""
    code = reading.way.row if reading.way and reading.way.is_proof else None
    light = Light(reading.line.rows if reading.line else ())
    return Overlay(light=light, pencil=Pencil(code, (None,) * len(code)) if code else None)


def _page_overlay(desk: Desk, page: Page) -> Overlay:
    """Draw a page of a tip. What is known so far shows on the pegs, even if it is not noted."""
    pencil = page.pencil
    row = tuple(a or b for a, b in zip(pencil.known, pencil.guessed, strict=True)) if pencil else ()
    fits = checked_against(desk.level, desk.history, row, page.check)
    return Overlay(
        light=page.light,
        fades=not fits,
        fits=fits,
        check_label=message("check.pencilled") if fits else None,
        known=with_marks(desk.notes if desk.is_open else Notes(desk.level), page.known),
        pencil=pencil,
        table=page.table,
    )
