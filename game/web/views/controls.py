"""All that is under the board: the status line, the palette and the buttons."""

from game.app.coaching import DailyStanding
from game.app.games.notes import NONE, WHOLE_CODE, Count, Notes
from game.app.modes import Composing, Explaining, Marking, Reviewing
from game.app.screen.board import Board
from game.app.screen.result import other_buttons
from game.app.screen.status import count_in_words, status_line
from game.app.state import State
from game.app.text.language import Button, Language, Line, Message, colour_name, message
from game.rules import Colour, Hint, Level
from game.rules.levels import most_times
from game.web.dom import Element
from game.web.views.pieces import draw_button, draw_line, draw_peg


def draw(root: Element, board: Board, state: State, say: Language) -> None:
    mode, editor, line = state.mode, state.editor, status_line(state)
    selected = editor.selected if editor else None
    has_peg = editor and selected is not None and editor.pegs[selected]
    has_tools = bool(has_peg and not state.notice and not isinstance(mode, Marking))
    root["#status"].set(data_notice=state.notice is not None, data_tools=has_tools)
    root["#status"].show(_draw_status, line, say)
    root["#hold"].set(hidden=not state.is_guessing)
    root["#hold span"].show(_write, "page.release" if selected in board.held else "page.hold", say)

    place = (
        (WHOLE_CODE if selected is None else selected + 1)
        if board.marked_place is None
        else board.marked_place
    )
    notes = board.rows.notes
    root["#palette"].show(
        _draw_palette,
        board.level,
        notes,
        place if notes else 0,
        isinstance(mode, Marking),
        board.pointed_at,
        say,
    )
    root["#tip"].set(data_busy=state.coach.wish is not None)
    root["#confirm"].show(
        _write, "board.done" if isinstance(mode, Composing) else "page.confirm", say
    )
    root["#open-notes span"].show(
        _write, "board.done" if isinstance(mode, Marking) else "page.notes", say
    )
    if isinstance(mode, Marking):
        root["#undo"].set(aria_disabled=not state.undo and "true")
        root["#pen"].set(aria_pressed=str(mode.pen != "out").lower())
        has_counts = most_times(board.level) > 1
        root["#pen"].write(
            say("notes.is" if mode.place else "notes.times" if has_counts else "notes.in")
        )
    root["#other-buttons"].show(_draw_buttons, other_buttons(state), say)
    root["#giving"].set(hidden=board.hint is None)
    if board.hint:
        root["#giving"].show(_draw_hint_bars, board.hint, board.level.pegs, say)
    if state.play.over:
        root["#again"].write(say("page.play-on" if state.is_game_waiting else "page.new-game"))
        root["#afterwards"].show(_offer_daily, state.coach.daily, board.level, say)
    if isinstance(mode, Explaining | Reviewing):
        root["#previous-row"].set(aria_disabled=mode.row == 1 and "true")
        root["#next-row"].set(aria_disabled=mode.row == len(board.rows.history) and "true")


def _draw_buttons(element: Element, buttons: tuple[Button, ...], say: Language) -> None:
    for item, button in element.repeat("button", buttons):
        draw_button(item, button, say)


def _draw_hint_bars(element: Element, hint: Hint, pegs: int, say: Language) -> None:
    for kind, given in hint._asdict().items():
        for button, count in element[f".{kind} .bar"].repeat("segment", range(pegs + 1)):
            button.set(data_action="activity", data_value=f"{kind} {count}")
            button.set(
                aria_pressed=str(count == given).lower(), aria_label=say(f"hint.{kind}", n=count)
            )
            button.write(count)


def _write(element: Element, key: str, say: Language) -> None:
    element.write(say(key))


def _draw_status(element: Element, line: Line | None, say: Language) -> None:
    draw_line(element["#line"], line, say)
    draw_button(element["#more"], line and line.button, say)


def _offer_daily(
    element: Element, daily: DailyStanding | None, level: Level, say: Language
) -> None:
    is_waiting = bool(daily and daily.is_waiting)
    element.set(data_daily=is_waiting)
    element["#todays"].set(hidden=not is_waiting, data_value=level.name)
    streak = daily.streak if daily else 0
    element["#todays span"].write(say("board.daily-streak" if streak else "board.daily", n=streak))


def _draw_palette(
    element: Element,
    level: Level,
    notes: Notes | None,
    place: int,
    is_marking: bool,
    pointed_at: Colour | None,
    say: Language,
) -> None:
    notes = notes or Notes.empty(level)
    for button, colour in element.repeat("colour", level.palette):
        count = notes.times(colour)
        mark = notes.mark(place, colour) if place else "out" if count == NONE else "open"
        # A second quick tap places another peg, but would take a mark away again.
        button.set(
            data_repeats=not is_marking and not pointed_at, data_pointed_at=colour == pointed_at
        )
        button.show(_draw_colour, colour, mark, count, level, say)


def _draw_colour(
    button: Element, colour: Colour, mark: str, count: Count, level: Level, say: Language
) -> None:
    has_count = count not in (NONE, Count.any(level))
    label: Message = message("board.colour", colour=colour)
    if mark != "open":
        label = message("board.noted", colour=label, mark=message(f"notes.{mark}"))
    if has_count:
        label = message("board.noted", colour=label, mark=count_in_words(count, level))
    button.set(data_value=colour_name(colour), data_mark=mark != "open" and mark)
    button.set(data_elsewhere=mark == "out" and count != NONE)
    button[".times"].set(hidden=not has_count)
    button[".times"].write(count.text(level) if has_count else "")
    draw_peg(button, colour, say, say.say(label))
