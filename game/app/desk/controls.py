"""The parts of a frame that work a desk: the status line, palette, buttons and keys."""

from functools import lru_cache

from game.app import actions as act
from game.app.coach.pages import FEW_CODES
from game.app.desk.cards import codes_left, has_card
from game.app.desk.coaching import current_check
from game.app.desk.desk import Desk
from game.app.desk.editing import repeated_row
from game.app.frame.controls import Button, Choice, Controls, Keys, Line, Swatch
from game.app.playing.notation import keyed_symbols
from game.app.playing.notes import Notes
from game.app.text.language import message
from game.app.text.phrases import hint_in_words
from game.rules import Level

CONFIRM = Button(message("page.confirm"), act.CONFIRM(), look="primary", is_irreversible=True)

_ALWAYS_KEYS: Keys = {
    "Enter": act.CONFIRM(),
    "Ctrl+z": act.UNDO(),
    "Ctrl+Shift+z": act.REDO(),
    "Ctrl+y": act.REDO(),
}
_ROW_KEYS: Keys = {
    **_ALWAYS_KEYS,
    "ArrowLeft": act.MOVE(-1),
    "ArrowRight": act.MOVE(1),
    "Shift+ArrowLeft": act.NUDGE(-1),
    "Shift+ArrowRight": act.NUDGE(1),
    "Backspace": act.STEP_BACK(),
    "Delete": act.CLEAR(),
}
_MARKING_KEYS: Keys = {**_ALWAYS_KEYS, "n": act.NOTES()}
SOLVING_KEYS: Keys = {**_ROW_KEYS, "n": act.NOTES(), "h": act.HOLD(), "t": act.TIP()}


def keys_of(desk: Desk) -> Keys:
    if not desk.is_open:
        return {}
    keys = _MARKING_KEYS if desk.is_marking else SOLVING_KEYS if desk.is_solving else _ROW_KEYS
    return {**peg_keys(desk.level), **keys}


def peg_keys(level: Level) -> Keys:
    """Return the key for each peg: a digit is its own key, and colours are numbered from 1."""
    return {key: act.COLOUR(peg) for key, peg in keyed_symbols(level).items()}


def controls_of(
    desk: Desk, line: Line | None, buttons: tuple[Button, ...], choices: tuple[Choice, ...] = ()
) -> Controls:
    """Make the controls under an open desk: the line, the palette and the screen's buttons.

    While the notes are open, their own controls replace these.
    """
    if desk.is_marking:
        return _controls_of_notes(desk, buttons)
    pegs, slot = desk.editor
    return Controls(
        line,
        tools=_peg_tools(desk) if slot is not None and pegs[slot] and not desk.card else (),
        choices=choices,
        palette=palette(desk.notes, None if slot is None or desk.notes.is_empty else slot + 1),
        buttons=buttons,
    )


def tip_and_notes(desk: Desk) -> tuple[Button, Button]:
    tip = Button(message("page.tip"), act.TIP(), icon="bulb", is_irreversible=not desk.card)
    return tip, Button(message("page.notes"), act.NOTES(), icon="pencil")


@lru_cache(maxsize=8)
def palette(notes: Notes, place: int | None = None) -> tuple[Swatch, ...]:
    """Make the palette. Each colour shows what the notes say of it, at this place if given."""
    return tuple(
        Swatch(c, notes.look(place, c) if place else "absent" if notes.is_absent(c) else "open")
        for c in notes.level.palette
    )


def status_line(desk: Desk, opening: Line | None = None) -> Line | None:
    """Choose the line under the board. There is none while the coach's card is open.

    A warning comes first, then the screen's `opening`, and otherwise the last row's hints.
    """
    if has_card(desk):
        return None
    played, is_counting = len(desk.history), "remaining" in desk.aids and desk.is_solving
    remaining = len(codes_left(desk.level, desk.history)) if is_counting else 0
    count = message("status.remaining", n=remaining) if is_counting else ""
    if (checked := current_check(desk)) and not checked.can_be_the_code:
        return Line(checked.sentence)
    if repeated := repeated_row(desk):
        return Line(repeated)
    if desk.purpose == "guess" and played + 1 == desk.level.row_limit:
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


def _controls_of_notes(desk: Desk, usual: tuple[Button, ...]) -> Controls:
    """Put Done where Notes was, so that a second tap on either meets the other."""
    undo, redo = (
        Button(message(f"page.{way}"), action() if steps else None, "icon", way)
        for way, action, steps in (("undo", act.UNDO, desk.undo), ("redo", act.REDO, desk.redo))
    )
    clear = None if desk.notes.is_empty else act.CLEAR_NOTES()
    in_place_of: dict[str, tuple[Button, ...]] = {
        act.TIP.name: (undo, redo),
        act.NOTES.name: (Button(message("board.done"), act.NOTES(), look="primary"),),
        act.CONFIRM.name: (Button(message("notes.clear"), clear),),
    }
    buttons = (new for old in usual for new in in_place_of.get(old.action, (old,)))
    return Controls(Line(message("notes.how")), buttons=tuple(buttons))


def _peg_tools(desk: Desk) -> tuple[Button, ...]:
    """Make the buttons that move or hold the selected peg."""
    left, right = (
        Button(message(f"page.move-{way}"), act.NUDGE(step), "icon", way)
        for way, step in (("left", -1), ("right", 1))
    )
    label = message("page.release" if desk.editor.selected in desk.draft.held else "page.hold")
    hold = Button(label, act.HOLD(), icon="lock")
    return (left, hold, right) if desk.is_solving else (left, right)
