"""The secret, the played rows, the current row and the rows to come."""

from pyscript.ffi import to_js

from game.app.games.notes import Mark, Notes
from game.app.text.language import Language, Message, colour_name, message
from game.app.view.board import Board, Current, Legend, Rows
from game.rules import Colour, Hint, Row
from game.web.dom import Element
from game.web.views.cards import draw_ending
from game.web.views.pieces import draw_buttons, draw_credits, draw_hint, draw_peg

_MOST_PINNED = 3  # Lit rows that stay in view however the rest scroll.
_FEWEST_ROWS = 8  # That the height is shared among.


def draw(root: Element, board: Board, say: Language) -> None:
    level, rows, current, limit = board.level, board.rows, board.current, board.limit
    played = len(rows.history)
    shown = played + (current is not None)
    root.style(pegs=level.pegs, colours=level.colours, rows=limit or max(_FEWEST_ROWS, played + 1))
    root["#board"].style(shown=max(shown, 1))
    root["#board"].set(
        data_dense=board.is_dense, data_centred=board.is_centred, data_ended=bool(board.ending)
    )
    root["#origin"].set(data_icon=board.icon)
    root["#counter"].write(f"{shown}/{limit}" if limit else "")
    root["#board-title"].show(_draw_title, board.title, say)
    root["#secret"].show(_draw_secret, board.secret, rows, board.marked_place, say)
    root["#played"].show(_draw_played, rows, say)
    root["#future"].show(_draw_future, shown + 1, (current and limit) or 0)
    _draw_current(root["#current"], current, played + 1 in rows.light.rows, say)
    root["#welcome"].show(_draw_legend, board.legend, say)
    root["#result"].show(draw_ending, board.ending, rows.is_new, say)
    root["#history"].show(_scroll, rows.history, rows.light.rows, rows.chosen)


def _draw_title(element: Element, title: Message | None, say: Language) -> None:
    element.set(hidden=not title)
    element.write(say.say(title))


def _draw_legend(element: Element, legend: Legend | None, say: Language) -> None:
    element.set(hidden=not legend, data_brief=bool(legend and legend.is_brief))
    draw_buttons(element[".buttons"], legend.buttons if legend else (), say)


def _scroll(history: Element, played: object, lit: tuple[int, ...], chosen: int | None) -> None:
    """To the rows that are spoken of. With none, or a new row, to the latest."""
    history.node.scrollTop = 0  # It scrolls from the bottom.
    row = chosen or (min(lit) if len(lit) > _MOST_PINNED else None)
    if row and (node := history.node.querySelector(f"[data-row='{row}']")):
        node.scrollIntoView(to_js({"block": "center"}))


def _draw_secret(
    element: Element, pegs: Row, rows: Rows, marked: int | None, say: Language
) -> None:
    label = say("board.secret", pegs=list(pegs)) if any(pegs) else say("board.hidden")
    element.set(hidden=not pegs, aria_label=label, data_new=rows.is_new and any(pegs))
    holes = element[".pegs"].repeat("secret-hole", pegs)
    for place, (hole, peg) in enumerate(holes, start=1):
        assumed = rows.light.assumed[place - 1] if rows.light.assumed else None
        hole.set(data_value=place, data_marked=place == marked, data_assumed=assumed is not None)
        draw_peg(hole, peg, say)
        hole.show(_draw_belief, place, None if peg else rows.notes, None if peg else assumed, say)
    draw_credits([hole for hole, _ in holes], rows.credits.secret)


def _draw_belief(
    hole: Element, place: int, notes: Notes | None, assumed: Colour | None, say: Language
) -> None:
    """A peg where the player is sure, or else a dot for each colour that is still possible."""
    certain, palette = (notes.certain_at(place), notes.level.palette) if notes else ([], ())
    peg = assumed or (certain[0] if len(certain) == 1 else None)
    possible = notes.possible_at(place) if notes else []
    has_dots = not peg and len(possible) < len(palette)
    hole.set(data_believed=peg is not None or has_dots)
    draw_peg(hole[".believed"], peg, say)
    for dot, colour in hole[".maybe"].repeat("pip", palette if has_dots else ()):
        dot.set(data_colour=colour in possible and colour_name(colour))
        dot.style(turn=(colour - 1) / len(palette))


def _draw_played(element: Element, rows: Rows, say: Language) -> None:
    light, last = rows.light, len(rows.history)
    lit = sorted(number for number in light.rows if number <= last)
    element.set(data_fades=rows.fades and bool(lit), data_pinned=len(lit) <= _MOST_PINNED)
    for row, number in element.repeat("played", range(1, last + 1)):
        (pegs, hint), is_chosen = rows.history[number - 1], number == rows.chosen
        row.set(
            data_lit=number in lit, data_chosen=is_chosen, data_new=number == last and rows.is_new
        )
        if number in lit:
            row.style(above=lit.index(number), below=len(lit) - 1 - lit.index(number))
        # One stop for Tab in all the rows; the arrow keys do the rest.
        row[".copy"].set(tabindex=0 if number == last else -1)
        row[".hint"].set(tabindex=0 if number == last and not rows.can_copy else -1)
        row[".hint"].set(data_lit_hint=number in light.blacks + light.whites)
        row.show(_draw_hint, number, hint, len(pegs), say)
        row.show(_draw_grade, number, (rows.grades and rows.grades[number - 1]) or None, say)
        marks = tuple(
            rows.notes.mark(at, peg) if peg and rows.notes else "open"
            for at, peg in enumerate(pegs, 1)
        )
        named = frozenset(place for at, place in light.pegs if at == number)
        credits = rows.credits.row if is_chosen else ()
        row.show(_draw_pegs, number, pegs, marks, named, credits, rows.can_copy, say)


def _draw_hint(row: Element, number: int, hint: Hint, size: int, say: Language) -> None:
    row.set(data_winning=hint.exact == size)
    row.set(data_row=number, data_exact=hint.exact, data_misplaced=hint.misplaced)
    row[".number"].write(number)
    row[".copy"].set(data_value=number, aria_label=say("board.copy-row", row=number))
    row[".hint"].set(data_value=number)
    draw_hint(row[".hint"], hint, size, say, row=number)


def _draw_grade(row: Element, number: int, grade: str | None, say: Language) -> None:
    """In a review the whole row chooses itself, and its mark stands where the copy icon did."""
    row.set(data_grade=grade, data_action=grade and "explain", data_value=grade and number)
    row[".grade"].set(hidden=not grade, aria_label=grade and say(f"grade.{grade}"))


def _draw_pegs(
    row: Element,
    number: int,
    pegs: Row,
    marks: tuple[Mark, ...],
    named: frozenset[int],
    credits: tuple[str, ...],
    can_copy: bool,
    say: Language,
) -> None:
    row[".copy"].set(disabled=not can_copy)
    buttons = row[".pegs"].repeat("played-peg", pegs)
    for place, (button, peg) in enumerate(buttons, start=1):
        mark, key = marks[place - 1], "board.copy-peg" if peg and can_copy else "board.played-peg"
        label = message(key, row=number, place=place, colour=peg)
        if mark != "open":
            label = message("board.noted", colour=label, mark=message(f"notes.{mark}"))
        button.set(data_value=colour_name(peg), disabled=not can_copy)
        button.set(data_mark=mark != "open" and mark, data_faded=bool(named) and place not in named)
        draw_peg(button, peg, say, say.say(label))
    draw_credits([button for button, _ in buttons], credits)


def _draw_current(element: Element, current: Current | None, is_lit: bool, say: Language) -> None:
    element.set(hidden=not current, data_lit=is_lit)
    pegs, selected = current.editor if current else ((), None)
    slots = element[".pegs"].repeat("slot", pegs)
    if not current:
        return
    element.show(_name_current, current.label, current.number, say)
    element.set(data_final=current.is_final)
    element["#undo-row"].set(data_unused=not current.can_undo)
    element["#remove"].set(data_unused=not current.can_remove)
    for place, (slot, peg) in enumerate(slots):
        credit = current.credits[place] if current.credits else ""
        slot.show(_draw_slot, place, peg, place == selected, place in current.held, credit, say)


def _name_current(element: Element, label: Message, number: int | None, say: Language) -> None:
    element.set(aria_label=say.say(label))
    element[".number"].write(number or "")


def _draw_slot(
    slot: Element,
    index: int,
    peg: Colour | None,
    is_selected: bool,
    is_held: bool,
    credit: str,
    say: Language,
) -> None:
    slot.set(data_value=index, aria_pressed=str(is_selected).lower())
    slot.set(data_held=is_held, data_credit=credit or None)
    label = say("board.held" if is_held else "board.slot", place=index + 1, colour=peg)
    draw_peg(slot, peg, say, label)


def _draw_future(element: Element, first: int, last: int) -> None:
    element.set(hidden=not last)
    for row, number in element.repeat("future", range(first, last + 1)):
        row[".number"].write(number)
