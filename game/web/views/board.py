"""The secret, the played rows, the current row and the rows to come."""

from pyscript.ffi import to_js

from game.app.modes import Composing
from game.app.state import State
from game.app.words.language import Language, colour_name
from game.app.words.status import shown_tip
from game.rules import Colour, Hint, History, Row
from game.web.dom import Element
from game.web.views.pieces import draw_credits, draw_hint, draw_peg


def draw(root: Element, state: State, say: Language) -> None:
    play, coach, game = state.play, state.coach, state.play.game
    just_played = state.has_moved
    explained = (coach.explained_row,) if coach.explained_row else ()
    tip = shown_tip(state)
    lit = tip.proof if tip else explained
    secret = game.secret if play.over else (None,) * play.level.pegs
    root["#secret"].show(_draw_secret, secret, coach.credits.secret, just_played and play.over, say)
    root["#origin"].set(data_icon=play.kind.icon)
    root["#daily-number"].write(play.kind.number(play))
    root["#counter"].write(f"{len(game.rows) + (not play.over)}/{play.level.rows}")
    credits = (coach.explained_row, coach.credits.row)
    root["#played"].show(_draw_played, game.history, play.over, lit, credits, just_played, say)
    root["#future"].show(_draw_future, len(game.rows) + (1 if play.over else 2), play.level.rows)
    _draw_current(root["#current"], state, say)
    root["#history"].show(_scroll_to, lit[0] if lit else None, (game, state.is_guessing))


def _scroll_to(history: Element, row: int | None, position: object) -> None:
    """A new position scrolls anew."""
    if row:
        history.node.querySelector(f"[data-row='{row}']").scrollIntoView(
            to_js({"block": "nearest"})
        )
    else:
        history.node.scrollTop = 0  # It scrolls from the bottom, so this is the latest row.


def _draw_secret(
    element: Element, pegs: Row, credits: tuple[str, ...], is_new: bool, say: Language
) -> None:
    label = say("board.secret", pegs=list(pegs)) if any(pegs) else say("board.hidden")
    element.set(aria_label=label, data_new=is_new)
    holes = element[".pegs"].repeat("hole", pegs)
    for hole, peg in holes:
        draw_peg(hole, peg, say)
    draw_credits([hole for hole, _ in holes], credits)


def _draw_played(
    element: Element,
    history: History,
    over: bool,
    lit: tuple[int, ...],
    credits: tuple[int | None, tuple[str, ...]],
    animate: bool,
    say: Language,
) -> None:
    for row, number in element.repeat("played", range(1, len(history) + 1)):
        is_last = number == len(history)
        row.set(data_lit=number in lit)
        row.set(data_new=is_last and animate)
        # One stop for Tab in all the rows; the arrow keys do the rest.
        row[".copy"].set(tabindex=0 if is_last else -1)
        row[".hint"].set(tabindex=0 if is_last and over else -1)
        earned = credits[1] if credits[0] == number else ()
        row.show(_draw_played_row, number, *history[number - 1], over, earned, say)


def _draw_played_row(
    row: Element,
    number: int,
    pegs: Row,
    hint: Hint,
    over: bool,
    credits: tuple[str, ...],
    say: Language,
) -> None:
    row.set(data_row=number, data_exact=hint.exact, data_misplaced=hint.misplaced)
    row[".copy"].set(data_value=number, disabled=over, aria_label=say("board.copy-row", row=number))
    row[".number"].write(number)
    buttons = row[".pegs"].repeat("played-peg", pegs)
    for place, (button, peg) in enumerate(buttons, start=1):
        key = "board.copy-peg" if peg and not over else "board.played-peg"
        label = say(key, row=number, place=place, colour=peg)
        button.set(data_value=colour_name(peg), disabled=over)
        draw_peg(button, peg, say, label)
    draw_credits([button for button, _ in buttons], credits)
    row[".hint"].set(data_value=number)
    draw_hint(row[".hint"], hint, len(pegs), say, row=number)


def _draw_current(element: Element, state: State, say: Language) -> None:
    editor, game = state.editor, state.play.game
    number = len(game.rows) + 1
    is_composing = isinstance(state.mode, Composing)
    key = "board.composing" if is_composing else "board.current"
    element.set(
        aria_label=say(key, row=number, rows=game.level.rows),
        data_final=game.rows_left == 1 and not is_composing,
    )
    element[".number"].write("" if is_composing else number)
    slots = element[".pegs"].repeat("slot", editor.pegs if editor else ())
    for place, (slot, peg) in enumerate(slots):
        selected = editor is not None and place == editor.selected
        slot.set(data_value=place, aria_pressed=str(selected).lower())
        slot.show(_draw_slot, place + 1, peg, say)


def _draw_slot(slot: Element, place: int, peg: Colour | None, say: Language) -> None:
    draw_peg(slot, peg, say, say("board.slot", place=place, colour=peg))


def _draw_future(element: Element, first: int, last: int) -> None:
    for row, number in element.repeat("future", range(first, last + 1)):
        row[".number"].write(number)
