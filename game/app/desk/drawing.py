"""What a desk looks like: its board, the coach's card, the controls and the keys."""

from functools import lru_cache

from game.app.coach.pages import FEW_CODES, Light, Suggestion
from game.app.desk.coaching import notes_after, warning_of
from game.app.desk.desk import Desk, Marking
from game.app.desk.editing import repeated_row
from game.app.desk.marking import marking_line
from game.app.desk.reading import CodesLeft, Reading
from game.app.games.notes import NONE, WHOLE_CODE, Count, Notes, counts_to_mark
from game.app.games.titles import count_in_words
from game.app.text.language import Message, colour_name, message
from game.app.text.phrases import hint_in_words
from game.app.view.board import Board, Current, Rows
from game.app.view.card import Bar, Card
from game.app.view.controls import Button, Choice, Controls, Keys, Line, Segment, Swatch
from game.app.view.frame import Chip, Frame
from game.rules import Colour, Level
from game.rules.levels import most_times

MOST_BARS = 7
CONFIRM = Button(message("page.confirm"), "confirm", look="primary")
ROW_KEYS: Keys = {
    "ArrowLeft": ("move", "-1"),
    "ArrowRight": ("move", "1"),
    "Shift+ArrowLeft": ("nudge", "-1"),
    "Shift+ArrowRight": ("nudge", "1"),
    "Backspace": ("step-back", ""),
    "Delete": ("clear", ""),
    "Enter": ("confirm", ""),
    "Ctrl+z": ("undo", ""),
    **{str(colour.value): ("colour", colour_name(colour)) for colour in Colour},
    **{"h": ("hold", ""), "n": ("notes", ""), "s": ("pen", "")},
}


def frame_of(desk: Desk, chip: Chip, opening: Line | None = None) -> Frame:
    """`opening` is said under the board in place of the last row's hints."""
    card = card_of(desk)
    board = _board(desk, card)
    has_notes = desk.is_solving and (desk.marking or not desk.notes.is_empty)
    return Frame(
        chip,
        board,
        _controls(desk, board, opening, card) if desk.is_open else Controls(),
        card,
        is_thinking=desk.coach.wish is not None,
        notes=desk.notes if has_notes else None,
        keys=ROW_KEYS if desk.is_open else {},
    )


def card_of(desk: Desk) -> Card | None:
    match desk.coach.shown:
        case Reading() as reading:
            return _page(reading, desk)
        case Suggestion() as suggestion:
            return _suggestion(suggestion)
        case CodesLeft(codes):
            return Card(message("panel.codes", n=len(codes)), codes=codes, takes_focus=True)
    return None


@lru_cache(maxsize=8)
def palette(notes: Notes, place: int = WHOLE_CODE, is_marking: bool = False) -> tuple[Swatch, ...]:
    swatches, level = [], notes.level
    for colour in level.palette:
        count, label = notes.times(colour), message("board.colour", colour=colour)
        mark: str = notes.mark(place, colour) if place else "out" if count == NONE else "open"
        has_count = count not in (NONE, Count.any(level))
        if mark != "open":
            label = message("board.noted", colour=label, mark=message(f"notes.{mark}"))
        if has_count:
            label = message("board.noted", colour=label, mark=count_in_words(count, level))
        if mark == "out" and count != NONE and not is_marking:
            mark = "elsewhere"
        text = count.text(level) if has_count else ""
        swatches.append(Swatch(colour, label, "" if mark == "open" else mark, text))
    return tuple(swatches)


def _board(desk: Desk, card: Card | None) -> Board:
    level, reading = desk.level, desk.coach.reading
    warning = None if card else warning_of(desk)
    light = reading.page.light if reading else warning.pages[0].light if warning else Light()
    own_notes = desk.notes if desk.is_solving and not desk.notes.is_empty else None
    rows = Rows(
        desk.history,
        can_copy=desk.is_open and not desk.marking,
        is_new=desk.has_moved,
        notes=_notes_on_the_way(reading, level) or own_notes,
        light=light,
        fades=card is not None,
    )
    return Board(
        level,
        (None,) * level.pegs,
        rows,
        _current(desk) if desk.is_open else None,
        limit=level.rows if desk.purpose == "guess" else None,
        marked_place=desk.marking and desk.marking.place,
        is_dense=bool(card or desk.marking),
    )


def _current(desk: Desk) -> Current:
    number, rows, is_editing = len(desk.history) + 1, desk.level.rows, not desk.marking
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


def _controls(desk: Desk, board: Board, opening: Line | None, card: Card | None) -> Controls:
    notes, (pegs, slot) = board.rows.notes or Notes.empty(desk.level), desk.editor
    if desk.marking:
        return _marking_controls(desk, desk.marking, notes)
    is_coaching = bool(card or desk.coach.wish)
    tip = Button(message("page.tip"), "tip", icon="bulb", repeats=is_coaching)
    buttons = tip, Button(message("page.notes"), "notes", icon="pencil"), CONFIRM
    return Controls(
        line=None if card else _line(desk, opening),
        tools=_tools(desk) if slot is not None and pegs[slot] else (),
        palette=palette(notes, WHOLE_CODE if slot is None or notes.is_empty else slot + 1),
        buttons=buttons if desk.is_solving else (CONFIRM,),
    )


def _tools(desk: Desk) -> tuple[Button, ...]:
    left, right = (
        Button(message(f"page.move-{way}"), "nudge", step, "icon", way, repeats=True)
        for way, step in (("left", "-1"), ("right", "1"))
    )
    label = message("page.release" if desk.editor.selected in desk.draft.held else "page.hold")
    return (left, Button(label, "hold", icon="lock"), right) if desk.is_solving else (left, right)


def _marking_controls(desk: Desk, mode: Marking, notes: Notes) -> Controls:
    level, counts = desk.level, counts_to_mark(desk.level)
    if isinstance(mode.pen, Count) and len(counts) > 1:
        segments = [
            Segment(each.text(level), "count", str(at), each == mode.pen, _count(each, level))
            for at, each in enumerate(counts)
        ]
    else:
        segments = [Segment(message("notes.all"), "place", "0", mode.place == WHOLE_CODE)] + [
            Segment(str(at), "place", str(at), at == mode.place, message("notes.at", place=at))
            for at in range(1, level.pegs + 1)
        ]
    pen = "notes.is" if mode.place else "notes.times" if most_times(level) > 1 else "notes.in"
    return Controls(
        marking_line(mode, level),
        choices=(Choice(message("page.notes"), tuple(segments)),),
        palette=palette(notes, mode.place, is_marking=True),
        is_marking=True,
        buttons=(
            Button(message("page.undo"), "undo" if desk.undo else "", repeats=True),
            Button(message(pen), "pen", is_pressed=mode.pen != "out"),
            Button(message("board.done"), "notes", look="primary"),
        ),
    )


def _count(count: Count, level: Level) -> Message:
    return message("notes.count", colour=count.text(level), count=count_in_words(count, level))


def _line(desk: Desk, opening: Line | None) -> Line | None:
    remaining, played = desk.coach.remaining, len(desk.history)
    count = "" if remaining is None else message("status.remaining", n=remaining)
    if desk.coach.wish:
        return Line(message("status.thinking"))
    if warning := warning_of(desk):
        lead = message("panel.title", title=warning.title)
        return Line(lead, button=Button(message("status.why"), "warning", look="tinted"))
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
    show = Button(message("status.show"), "codes", look="tinted")
    return line._replace(button=show) if remaining is not None and remaining <= FEW_CODES else line


def _page(reading: Reading, desk: Desk) -> Card:
    page, onward = reading.page, _onward(reading, desk)
    reminders = tuple(
        Button(text, "why" if facts else "", str(number))
        for number, (text, facts) in enumerate(page.known)
    )
    back = "turn" if reading.turned(-1) else ""
    buttons = [Button(message("panel.back"), back, "-1", "icon", "left", repeats=True)]
    if not reading.is_aside and desk.purpose == "guess":
        buttons.append(Button(message("panel.suggest"), "suggest"))
    if onward:
        buttons.append(onward._replace(look="tinted", repeats=onward.action == "turn"))
    return Card(
        reading.tip.title,
        page.sentences,
        premise=page.supposed,
        aside=(page.question,) if page.question else (),
        reminders=reminders,
        page=reading.page_number + 1,
        pages=len(reading.tip.pages),
        buttons=tuple(buttons),
        takes_focus=True,
    )


def _onward(reading: Reading, desk: Desk) -> Button | None:
    tip, pages_left = reading.tip, len(reading.tip.pages) - reading.page_number - 1
    if pages_left:
        label = "answer" if pages_left == 1 else "next" if reading.page_number else "how"
        return Button(message(f"panel.{'next' if reading.is_aside else label}"), "turn", "1")
    if reading.answer and desk.is_solving:
        return Button(message("panel.use-code"), "use-tip")
    if reading.is_aside:
        return Button(message("panel.next" if reading.turned(1) else "board.done"), "turn", "1")
    if notes_after(tip, desk.notes) != desk.notes:
        return Button(message("panel.erase" if tip.erases else "panel.note"), "note-tip")
    # A tip that tells nothing new is given when there are no more.
    return Button(message("panel.another"), "turn", "1") if tip.tells else None


def _suggestion(suggestion: Suggestion) -> Card:
    split = suggestion.split if len(suggestion.split) > 1 else ()
    label = "panel.split" if len(split) <= MOST_BARS else "panel.split-most"
    return Card(
        message("panel.suggestion"),
        suggestion.sentences,
        row=suggestion.row,
        bars=tuple(Bar(codes, hint) for hint, codes in split[:MOST_BARS]),
        bars_label=message(label) if split else None,
        buttons=(Button(message("page.use"), "use-tip", look="tinted"),),
        takes_focus=True,
    )
