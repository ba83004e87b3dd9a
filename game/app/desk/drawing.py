"""What a desk looks like: its board, its notes, the controls and the keys."""

from functools import lru_cache

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.pages import FEW_CODES, Check, Fit, Page
from game.app.desk.cards import card_of, codes_left
from game.app.desk.coaching import current_check, doubted
from game.app.desk.desk import Desk
from game.app.desk.editing import repeated_row
from game.app.desk.marking import with_marks
from game.app.frame.board import BoardView, Current, Grid, Rows
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls, Keys, Line, Swatch
from game.app.frame.frame import Chip, Frame
from game.app.playing.notation import is_wide
from game.app.playing.notes import Notes
from game.app.text.language import message
from game.app.text.phrases import hint_in_words
from game.rules import History, Level, Row
from game.rules.pegs import PALETTE

CONFIRM = Button(message("page.confirm"), act.CONFIRM(), look="primary")
_ALWAYS_KEYS: Keys = {
    "Enter": act.CONFIRM(),
    "Ctrl+z": act.UNDO(),
    "Ctrl+Shift+z": act.REDO(),
    "Ctrl+y": act.REDO(),
}
ROW_KEYS: Keys = {
    **_ALWAYS_KEYS,
    "ArrowLeft": act.MOVE(-1),
    "ArrowRight": act.MOVE(1),
    "Shift+ArrowLeft": act.NUDGE(-1),
    "Shift+ArrowRight": act.NUDGE(1),
    "Backspace": act.STEP_BACK(),
    "Delete": act.CLEAR(),
}
_MARKING_KEYS: Keys = {**_ALWAYS_KEYS, "n": act.NOTES()}
SOLVING_KEYS: Keys = {**ROW_KEYS, "n": act.NOTES(), "h": act.HOLD(), "t": act.TIP()}


def frame_of(desk: Desk, chip: Chip, opening: Line | None = None) -> Frame:
    """`opening` is said under the board in place of the last row's hints."""
    card, checked = card_of(desk), current_check(desk)
    board = _board(desk, card, checked)
    has_grid = desk.is_solving and (desk.is_marking or not desk.notes.is_empty)
    keys = _MARKING_KEYS if desk.is_marking else SOLVING_KEYS if desk.is_solving else ROW_KEYS
    return Frame(
        chip,
        board,
        _controls(desk, None if card else _line(desk, opening, checked)),
        card,
        Grid(desk.notes, desk.is_marking, doubted(desk)) if has_grid else None,
        keys={**peg_keys(desk.level), **keys} if desk.is_open else {},
    )


def peg_keys(level: Level) -> Keys:
    """A digit is its own key, and a colour has its number."""
    pegs = enumerate(level.palette if is_wide(level) else PALETTE, 0 if level.has_digits else 1)
    return {str(key): act.COLOUR(peg) for key, peg in pegs}


def checked_against(
    level: Level, history: History, row: Row, only: tuple[int, ...]
) -> tuple[Fit, ...]:
    """The check of a row, drawn on these rows alone."""
    fits = check(level, history, row).fits if only else ()
    return tuple(fit if number in only else Fit(None) for number, fit in enumerate(fits, 1))


@lru_cache(maxsize=8)
def palette(notes: Notes, place: int = 0) -> tuple[Swatch, ...]:
    """Each colour shows what the notes say of it in the selected place, if any."""
    return tuple(
        Swatch(c, notes.look(place, c) if place else "absent" if notes.is_absent(c) else "open")
        for c in notes.level.palette
    )


def _board(desk: Desk, card: Card | None, checked: Check | None) -> BoardView:
    level, reading = desk.level, desk.reading
    rows = Rows(
        desk.history,
        taps="mark" if desk.is_marking else "copy" if desk.is_open else None,
        is_new=desk.has_moved,
        notes=desk.notes if desk.is_solving and not desk.notes.is_empty else None,
    )
    is_warning = "warn" in desk.aids and desk.is_solving and not desk.is_marking
    board = BoardView(
        level,
        (None,) * level.pegs,
        rows._replace(fits=checked.fits) if checked and not desk.is_marking else rows,
        _current(desk) if desk.is_open else None,
        limit=level.rows if desk.purpose == "guess" else None,
        is_dense=bool(card or desk.is_marking),
        check_label=message("check.yours") if checked or is_warning else None,
    )
    if desk.is_marking:
        return board._replace(check_label=None)
    if desk.card == "way" and reading and reading.way and not checked:
        return _with_page(board, reading.pages[reading.number][1], desk.notes)
    return board


def _with_page(board: BoardView, page: Page, notes: Notes) -> BoardView:
    """What is known so far shows on the pegs, whether or not it is in the notes."""
    level, history, pencil = board.level, board.rows.history, page.pencil
    row = tuple(a or b for a, b in zip(pencil.known, pencil.guessed, strict=True)) if pencil else ()
    known = with_marks(notes if board.current else Notes(level), page.known)
    fits = checked_against(level, history, row, page.check)
    return board._replace(
        rows=board.rows._replace(notes=known, light=page.light, fades=not fits, fits=fits),
        pencil=pencil,
        table=page.table,
        check_label=message("check.pencilled") if fits else None,
    )


def _current(desk: Desk) -> Current:
    number, rows, is_editing = len(desk.history) + 1, desk.level.rows, not desk.is_marking
    key = {"guess": "board.current", "answer": "board.answer", "code": "board.composing"}
    return Current(
        desk.editor if is_editing else desk.editor._replace(selected=None),
        message(key[desk.purpose], row=number, rows=rows),
        number if desk.is_solving else None,
        is_final=desk.purpose == "guess" and number == rows,
        held=desk.draft.held,
        can_drag=is_editing,
        can_undo=is_editing and bool(desk.undo),
        can_remove=is_editing and any(desk.editor.pegs),
    )


def _controls(desk: Desk, line: Line | None) -> Controls:
    if not desk.is_open:
        return Controls()
    if desk.is_marking:
        undo, redo = (
            Button(message(f"page.{way}"), action() if steps else None, "icon", way, repeats=True)
            for way, action, steps in (("undo", act.UNDO, desk.undo), ("redo", act.REDO, desk.redo))
        )
        clear = Button(message("notes.clear"), None if desk.notes.is_empty else act.CLEAR_NOTES())
        done = Button(message("board.done"), act.NOTES(), look="primary")
        return Controls(Line(message("notes.how")), buttons=(undo, redo, clear, done))
    pegs, slot = desk.editor
    tip = Button(message("page.tip"), act.TIP(), icon="bulb", repeats=desk.card is not None)
    buttons = tip, Button(message("page.notes"), act.NOTES(), icon="pencil"), CONFIRM
    return Controls(
        line,
        tools=_tools(desk) if slot is not None and pegs[slot] and not desk.card else (),
        palette=palette(desk.notes, 0 if slot is None or desk.notes.is_empty else slot + 1),
        buttons=buttons if desk.is_solving else (CONFIRM,),
    )


def _tools(desk: Desk) -> tuple[Button, ...]:
    left, right = (
        Button(message(f"page.move-{way}"), act.NUDGE(step), "icon", way, repeats=True)
        for way, step in (("left", -1), ("right", 1))
    )
    label = message("page.release" if desk.editor.selected in desk.draft.held else "page.hold")
    return (
        (left, Button(label, act.HOLD(), icon="lock"), right) if desk.is_solving else (left, right)
    )


def _line(desk: Desk, opening: Line | None, checked: Check | None) -> Line | None:
    played, is_counting = len(desk.history), "remaining" in desk.aids and desk.is_solving
    remaining = len(codes_left(desk.level, desk.history)) if is_counting else 0
    count = message("status.remaining", n=remaining) if is_counting else ""
    if checked and not checked.can_be_the_code:
        return Line(checked.sentence)
    if repeated := repeated_row(desk):
        return Line(repeated)
    if desk.purpose == "guess" and played == desk.level.rows - 1:
        line = Line(message("status.final"), message("status.fill", count=count))
    elif opening:
        detail = message("status.then", first=opening.detail or "", then=count)
        line = opening._replace(detail=detail)
    elif played:
        hint = message("status.sentence", text=hint_in_words(desk.history[-1][1]), count=count)
        line = Line(message("status.row", row=played), hint)
    else:
        return None
    show = Button(message("status.show"), act.CODES(), look="tinted")
    return line._replace(button=show) if 0 < remaining <= FEW_CODES else line
