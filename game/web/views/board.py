"""The secret, the played rows, the current row and the rows to come."""

from pyscript.ffi import to_js

from game.app.kinds.daily import daily_number
from game.app.state import State
from game.app.words.language import Language, colour_name
from game.app.words.status import shown_tip
from game.web.dom import Element
from game.web.views.pieces import draw_credits, draw_hint, draw_peg


def draw(root: Element, state: State, say: Language) -> None:
    play, coach, board = state.play, state.coach, root["#board"]
    position = (play.id, play.game.rows, play.over)
    same_game = not board.changed("game", play.id)
    just_played = board.changed("position", position) and same_game
    explained = (coach.explained_row,) if coach.explained_row else ()
    tip = shown_tip(state)
    lit = tip.proof if tip else explained
    if board.changed("rows", (position, lit, say)):
        _draw_secret(root["#secret"], state, say, is_new=just_played and play.over)
        _draw_played(root["#played"], state, say, lit, animate=just_played)
        _draw_future(root["#future"], state)
    _draw_current(root["#current"], state, say)
    if board.changed("scroll", (position, lit, state.composer is None)) and play.game.rows:
        _scroll_to(root["#history"], row=lit[0] if lit else None)


def _scroll_to(history: Element, row: int | None) -> None:
    if row:
        history.node.querySelector(f"[data-row='{row}']").scrollIntoView(
            to_js({"block": "nearest"})
        )
    else:
        history.node.scrollTop = 0  # It scrolls from the bottom, so this is the latest row.


def _draw_secret(element: Element, state: State, say: Language, is_new: bool) -> None:
    play = state.play
    pegs = play.game.secret if play.over else (None,) * play.level.pegs
    label = say("board.secret", pegs=list(pegs)) if play.over else say("board.hidden")
    element.set(aria_label=label, data_new=is_new)
    holes = element[".pegs"].repeat("hole", pegs)
    for hole, peg in holes:
        draw_peg(hole, peg, say)
    draw_credits([hole for hole, _ in holes], state.coach.credits.secret)
    element["#daily-number"].write(daily_number(play.day) if play.kind == "daily" else "")
    element["#counter"].write(f"{len(play.game.rows) + (not play.over)}/{play.level.rows}")


def _draw_played(
    element: Element, state: State, say: Language, lit: tuple[int, ...], animate: bool
) -> None:
    history, over = state.play.game.history, state.play.over
    for row, number in element.repeat("played", range(1, len(history) + 1)):
        is_last = number == len(history)
        row.set(data_lit=number in lit)
        row.set(data_new=is_last and animate)
        # One stop for Tab in all the rows; the arrow keys do the rest.
        row[".copy"].set(tabindex=0 if is_last else -1)
        row[".hint"].set(tabindex=0 if is_last and over else -1)
        if row.changed("row", (history[number - 1], over, state.coach.credits_in(number), say)):
            _draw_played_row(row, number, state, say)


def _draw_played_row(row: Element, number: int, state: State, say: Language) -> None:
    (pegs, hint), over = state.play.game.history[number - 1], state.play.over
    row.set(data_row=number, data_exact=hint.exact, data_misplaced=hint.misplaced)
    row[".copy"].set(data_value=number, disabled=over, aria_label=say("board.copy-row", row=number))
    row[".number"].write(number)
    buttons = row[".pegs"].repeat("played-peg", pegs)
    for place, (button, peg) in enumerate(buttons, start=1):
        key = "board.copy-peg" if peg and not over else "board.played-peg"
        label = say(key, row=number, place=place, colour=peg)
        button.set(data_value=colour_name(peg), disabled=over)
        draw_peg(button, peg, say, label)
    draw_credits([button for button, _ in buttons], state.coach.credits_in(number))
    row[".hint"].set(data_value=number)
    draw_hint(row[".hint"], hint, len(pegs), say, row=number)


def _draw_current(element: Element, state: State, say: Language) -> None:
    editor, game = state.editor, state.play.game
    number = len(game.rows) + 1
    key = "board.composing" if state.composer else "board.current"
    element.set(
        aria_label=say(key, row=number, rows=game.level.rows),
        data_final=game.rows_left == 1 and not state.composer,
    )
    element[".number"].write("" if state.composer else number)
    slots = element[".pegs"].repeat("slot", editor.pegs if editor else ())
    for place, (slot, peg) in enumerate(slots):
        selected = editor is not None and place == editor.selected
        slot.set(data_value=place, aria_pressed=str(selected).lower())
        if slot.changed("peg", (peg, say)):
            draw_peg(slot, peg, say, say("board.slot", place=place + 1, colour=peg))


def _draw_future(element: Element, state: State) -> None:
    play = state.play
    first = len(play.game.rows) + (1 if play.over else 2)
    for row, number in element.repeat("future", range(first, play.level.rows + 1)):
        row[".number"].write(number)
