"""The board round the played rows: the secret, a tip's cases, the current row and those to come."""

from itertools import zip_longest

from game.app.coach.pages import Pencil, Table
from game.app.frame.board import BoardView, Current, Legend, Rows
from game.app.playing.notes import Look
from game.app.text.language import Language, Message
from game.rules import Hint, Row, Symbol
from game.rules.levels import most_times
from game.web.dom import Element
from game.web.views import played_rows
from game.web.views.pieces import (
    draw_buttons,
    draw_hint,
    draw_peg,
    draw_pegs,
)

_MOST_STARS = 5
_MOST_PEGS_AT_ONCE = 32  # A full board on Medium. The marks of so few are quick to draw.
_ROOM = 10  # How many played rows and cases fit together. With more, only the lit row is shown.
_FEWEST_ROWS = 8  # A board with no row limit sizes its rows as if it had at least this many.


def draw(root: Element, board: BoardView, say: Language) -> None:
    level, rows, current, limit = board.level, board.rows, board.current, board.limit
    played = len(rows.history)
    shown = played + (current is not None)
    root.style(pegs=level.pegs, colours=level.colours, rows=limit or max(_FEWEST_ROWS, played + 1))
    root.set(data_palette=level.colours)
    root.style(counts=most_times(level) + 1)
    cases = len(board.table.cases) + len(_cross_rows(board.table, level.pegs)) if board.table else 0
    root.style(cases=cases)
    root["#board"].style(shown=max(shown, 1) + cases)
    root["#board"].set(data_dense=board.is_dense, data_centred=board.is_centred)
    root["#board"].set(
        data_checking=bool(board.check_label), data_cases=bool(board.table), data_begun=bool(played)
    )
    is_crowded = bool(cases) and played + cases > _ROOM
    root["#played"].set(data_only_lit=is_crowded)
    root["#cases"].style(lines=cases and cases + (1.5 if is_crowded else played))
    root["#origin"].show(_draw_origin, board.icon, board.pencil and board.pencil.times, say)
    root["#check-label"].set(data_unused=all(fit.would is None for fit in rows.fits))
    root["#check-label"].show(_draw_title, board.check_label, say)
    root["#cases"].show(_draw_cases, board.table, level.pegs, say)
    root["#board"].set(data_counted=rows.left is not None)
    root["#board"].style(figures=len(f"{level.colours**level.pegs // 2:,}"))
    counter = f"{shown}/{limit}" if limit and rows.left is None else ""
    root["#counter"].write(say("ending.codes", n=rows.left[0]) if rows.left else counter)
    root["#board-title"].show(_draw_title, board.title, say)
    root["#stars"].show(_draw_stars, board.stars)
    _draw_rows_and_secret(root["#played"], root["#secret"], board, say)
    root["#future"].show(_draw_future, shown + 1, (current and limit) or 0)
    _draw_current(root["#current"], current, played + 1 in rows.light.rows, say)
    root["#welcome"].show(_draw_legend, board.legend, say)
    root["#notes"].style(shown=shown)


def _draw_rows_and_secret(
    played: Element, secret: Element, board: BoardView, say: Language
) -> None:
    """One note or peg can change the marks on every row, and what was tapped should not wait for
    that. So if only the marks of a long board have changed, they follow a frame later.
    """
    rows, level = board.rows, board.level
    unmarked = rows._replace(notes=None, fits=())
    has_changed = played.show(played_rows.draw, unmarked, level.scoring.tells_misplaced, say)
    can_wait = not has_changed and len(rows.history) * level.pegs > _MOST_PEGS_AT_ONCE
    played.show(played_rows.draw_marks, rows, can_wait, say)
    # What the coach has found is pencilled in, and dots beside that would only distract.
    believed = unmarked if rows.fades or board.pencil else unmarked._replace(notes=rows.notes)
    show = secret.show_later if can_wait else secret.show
    show(_draw_secret, board.secret, believed, board.pencil, board.stars, say)


def _draw_title(element: Element, title: Message | None, say: Language) -> None:
    element.set(hidden=not title)
    element.write(say.say(title))


def _draw_legend(element: Element, legend: Legend | None, say: Language) -> None:
    element.set(hidden=not legend, data_form=legend and legend.form)
    for key in ("page.rule-2", "page.rule-3"):  # So that a picture of digits speaks of digits too.
        element[f"[data-text='{key}']"].write(say(key))
    draw_buttons(element[".buttons"], legend.buttons if legend else (), say)


def _draw_origin(
    element: Element, icon: str, times: tuple[Symbol, int, int] | None, say: Language
) -> None:
    """Draw the margin left of the code: the game's icon, or a supposed count such as red ×2."""
    element.set(data_icon=not times and icon)
    element[".supposed"].set(hidden=not times)
    if times:
        colour, least, most = times
        draw_peg(element[".supposed"], colour, say)
        element["b"].write(f"×{least}" if least == most else f"×{least}–{most}")


def _draw_stars(element: Element, stars: int | None) -> None:
    element.set(hidden=not stars, data_stars=stars)
    for star, number in element.repeat("star", range(_MOST_STARS if stars else 0)):
        star.set(data_filled=number < (stars or 0))


def _draw_secret(
    element: Element, pegs: Row, rows: Rows, pencil: Pencil | None, stars: int | None, say: Language
) -> None:
    label = say("board.secret", pegs=list(pegs)) if any(pegs) else say("board.hidden")
    label = f"{label}. {say('stars.count', n=stars)}" if stars else label
    element.set(hidden=not pegs, aria_label=label, data_new=rows.is_new and any(pegs))
    credits, noted = rows.credits.secret, rows.notes.looks if rows.notes else {}
    for place, (hole, peg) in enumerate(element[".pegs"].repeat("secret-hole", pegs), start=1):
        hole.set(data_credit=(credits and credits[place - 1]) or None)
        draw_peg(hole, peg, say)
        looks = {colour: look for (at, colour), look in noted.items() if at == place and not peg}
        hole.show(_draw_belief, place, looks, None if peg else pencil, say)


def _draw_belief(
    hole: Element, place: int, looks: dict[Symbol, Look], pencil: Pencil | None, say: Language
) -> None:
    """Draw what is believed of one hidden peg: a peg, or a dot for each colour still possible."""
    sure = [colour for colour in looks if looks[colour] == "sure"]
    crossed = pencil.cross[1] if pencil and pencil.cross and pencil.cross[0] == place else None
    guessed = (pencil and pencil.guessed[place - 1]) or crossed
    peg = guessed or (pencil and pencil.known[place - 1]) or (sure[0] if len(sure) == 1 else None)
    has_dots = not peg and set(looks.values()) - {"open"}
    hole.set(data_believed=bool(peg or has_dots), data_pencilled=bool(guessed))
    hole[".believed"].set(data_mark=bool(crossed) and "out")
    draw_peg(hole[".believed"], peg, say)
    dots = hole[".maybe"].repeat("pip", looks if has_dots else ())
    for number, (dot, colour) in enumerate(dots):
        is_left = looks[colour] in ("open", "sure")
        dot.set(data_colour=is_left and colour.label, data_digit=colour.is_digit)
        dot.style(turn=number / len(dots))


def _cross_rows(table: Table, pegs: int) -> list[Row]:
    """Stack the pegs that a list skips in their places, in as few rows as will hold them."""
    crosses = sorted(table.crosses)
    columns = ([peg for at, peg in crosses if at == place] for place in range(1, pegs + 1))
    return list(zip_longest(*columns))


def _draw_crosses(row: Element, crossed: Row, say: Language) -> None:
    """Draw a row of crossed pegs above a list. The card says them in words for screen readers."""
    row.set(data_case=False, data_parted=False, data_gone=False, data_fit=False)
    for part in (".grade", ".would", ".total"):
        row[part].set(hidden=True)
    draw_pegs(row[".pegs"], crossed, say)
    for hole, peg in row[".pegs"].repeat("hole", crossed):
        hole.set(data_ringed=False, data_mark=bool(peg) and "out")


def _draw_cases(element: Element, table: Table | None, pegs: int, say: Language) -> None:
    element.set(hidden=not table, data_sets=bool(table and not table.are_codes))
    cases = table.cases if table else ()
    groups = [case.marked for case in cases]
    crosses = _cross_rows(table, pegs) if table else []
    rows = [row for row, _ in element.repeat("case", (*crosses, *cases))]
    for number, row in enumerate(rows):
        row.set(data_crosses=number < len(crosses), aria_hidden=number < len(crosses) and "true")
    for row, crossed in zip(rows, crosses, strict=False):
        _draw_crosses(row, crossed, say)
    for number, (row, case) in enumerate(zip(rows[len(crosses) :], cases, strict=True)):
        row.set(
            data_parted=len(set(groups)) < len(cases) and 0 < number == groups.index(case.marked)
        )
        row.set(data_case=case.is_standing, data_gone=not case.is_standing)
        is_judged = case.is_struck or case.would is not None
        row.set(data_fit=is_judged and str(not case.is_struck).lower())
        row[".grade"].set(
            hidden=not is_judged, aria_label=say(f"check.{not case.is_struck}".lower())
        )
        draw_pegs(row[".pegs"], case.pegs, say)
        for place, (hole, _) in enumerate(row[".pegs"].repeat("hole", case.pegs), start=1):
            hole.set(data_ringed=place in case.marked and not is_judged, data_mark=False)
        row[".would"].set(hidden=not isinstance(case.would, Hint))
        row[".total"].set(hidden=type(case.would) is not int)
        if isinstance(case.would, Hint):
            draw_hint(row[".would"], case.would, pegs, say)
        elif case.would is not None:
            row[".total"].write(case.would)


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
        slot.set(disabled=not current.takes_taps)
        slot.show(_draw_slot, place, peg, place == selected, place in current.held, credit, say)


def _name_current(element: Element, label: Message, number: int | None, say: Language) -> None:
    element.set(aria_label=say.say(label))
    element[".number"].write(number or "")


def _draw_slot(
    slot: Element,
    index: int,
    peg: Symbol | None,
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
