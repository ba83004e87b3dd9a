"""The played rows, with their hints and marks."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript.ffi import to_js

from game.app import actions as act
from game.app.coach.pages import Fit
from game.app.frame.board import Rows
from game.app.frame.card import Card
from game.app.playing.notes import Look, Note
from game.app.text.language import Language, message
from game.app.text.phrases import hint_in_words
from game.rules import Hint, Row, Symbol
from game.web.dom import Element
from game.web.views.pieces import (
    draw_command,
    draw_hint,
    draw_noted_peg,
)

_MOST_PINNED = 3  # Lit rows that stay in view however the rest scroll.
_UNCHECKED = Fit(None)
_FITS = {True: "true", False: "false", None: None}


def draw(element: Element, rows: Rows, tells_misplaced: bool, say: Language) -> None:
    """Draw the rows and their hints. `draw_marks` draws the pegs."""
    light, last = rows.light, len(rows.history)
    lit = sorted(number for number in light.rows if number <= last)
    element.set(data_fades=rows.fades and bool(lit), data_pinned=len(lit) <= _MOST_PINNED)
    for row, number in element.repeat("played", range(1, last + 1)):
        pegs, hint = rows.history[number - 1]
        row.set(data_lit=number in lit, data_chosen=number == rows.chosen)
        row.set(data_new=number == last and rows.is_new)
        if number in lit:
            row.style(above=lit.index(number), below=len(lit) - 1 - lit.index(number))
        # One stop for Tab in all the rows; the arrow keys do the rest.
        row[".copy"].set(tabindex=0 if number == last else -1, disabled=rows.taps != "copy")
        row[".hint"].set(tabindex=0 if number == last and rows.taps != "copy" else -1)
        row[".hint"].set(data_lit_hint=number in light.blacks + light.whites)
        row.show(_draw_hint, number, hint, len(pegs), say)
        row.set(data_misplaced=hint.misplaced if tells_misplaced else None)
        row.show(_draw_left, rows.left[number] if rows.left else None, hint.exact == len(pegs), say)


def draw_marks(element: Element, rows: Rows, can_wait: bool, say: Language) -> None:
    """Draw the pegs and marks. If they can wait, only the row that was tapped is drawn at once."""
    tapped = _row_at_hand(element) if can_wait else None
    for row, number in element.repeat("played", range(1, len(rows.history) + 1)):
        fit = rows.fits[number - 1] if number <= len(rows.fits) else _UNCHECKED
        row.set(data_fits=_FITS[fit.fits])  # Scripts read it, so it never waits. No style uses it.
        show = row.show_later if can_wait and number != tapped else row.show
        show(_draw_row_marks, number, rows, fit, say)


@contextmanager
def scrolled(root: Element, rows: Rows, card: Card | None) -> Iterator[None]:
    """Wrap a draw, and scroll to the rows that the coach speaks of, or else to the latest.

    Scrolling after the draw makes the browser lay out the page in the middle of the tap. So the
    usual scroll, to the latest row, comes before it: the rows rest on their bottom edge.
    """
    unfit = [number for number, fit in enumerate(rows.fits, 1) if fit.fits is False]
    lit = rows.light.rows
    wanted = *unfit[-1:], rows.chosen or (min(lit) if len(lit) > _MOST_PINNED else None)
    is_ending = rows.left is not None  # Giving up adds no row.
    causes = rows.history, is_ending, wanted, lit, card if rows.chosen or lit else None
    is_due = root["#history"].show(_scroll_to_latest, causes)
    yield
    for number in wanted if is_due else ():
        if number and (node := root["#played"].node.querySelector(f"[data-row='{number}']")):
            node.scrollIntoView(to_js({"block": "nearest"}))


def clear(root: Element, say: Language) -> None:
    """Remove the rows of a hidden board, so that a page's own `data-row`s are the only ones."""
    root["#played"].show(draw, Rows(), True, say)
    root["#played"].show(draw_marks, Rows(), False, say)


def _scroll_to_latest(history: Element, causes: object) -> None:
    """`causes` is not read. It is an argument so that `show` calls this again when it changes."""
    history.node.scrollTop = 0


def _row_at_hand(element: Element) -> int | None:
    """Return the number of the row that has the focus, the mouse or the last touch."""
    node = element.node.querySelector("[data-row]:is(:focus-within, :hover)")
    return int(node.dataset.row) if node else None


def _draw_row_marks(row: Element, number: int, rows: Rows, fit: Fit, say: Language) -> None:
    """Draw what the notes, the check and the review say of one row, and the pegs that bear it."""
    pegs, _ = rows.history[number - 1]
    grade = (rows.grades and rows.grades[number - 1]) or None
    draw_command(row, act.VERDICT(number) if grade and rows.opens_verdicts else None)
    row.show(_draw_grade, grade, fit.fits, say)
    row[".would"].show(_draw_would, fit.would, len(pegs), say)
    would_earn = tuple(each.replace("none", "") for each in fit.credits)
    credits = rows.credits.row if number == rows.chosen else would_earn
    # A hint that a peg would earn takes the corner that a note has.
    noted = rows.notes.looks if rows.notes and not credits else None
    looks = tuple(noted[at, peg] if noted and peg else "open" for at, peg in enumerate(pegs, 1))
    named = frozenset(place for at, place in rows.light.pegs if at == number)
    row.show(_draw_pegs, number, pegs, looks, named, credits, rows.taps, say)


def _draw_hint(row: Element, number: int, hint: Hint, size: int, say: Language) -> None:
    row.set(data_winning=hint.exact == size)
    row.set(data_row=number, data_exact=hint.exact)
    row[".number"].write(number)
    row[".copy"].set(data_value=number, aria_label=say("board.copy-row", row=number))
    row[".hint"].set(data_value=number)
    draw_hint(row[".hint"], hint, size, say, row=number)


def _draw_left(row: Element, codes: int | None, is_winning: bool, say: Language) -> None:
    """Draw how many codes fitted after the row. Beside the code itself that needs no saying."""
    is_shown = codes is not None and not is_winning
    row.set(data_left=codes)
    row[".left"].set(hidden=not is_shown, aria_label=is_shown and say("ending.left", n=codes))
    row[".left"].write(say("format.value", n=codes) if is_shown else "")


def _draw_grade(row: Element, grade: str | None, fits: bool | None, say: Language) -> None:
    """Draw the sign beside a played row: the review's mark, or else whether a checked row fits."""
    word = _FITS[fits]
    row.set(data_grade=grade, data_fit=not grade and word, data_unfit=fits is False)
    label = say(f"grade.{grade}") if grade else word and say(f"check.{word}")
    row[".grade"].set(hidden=not label, aria_label=label)


def _draw_would(element: Element, would: Hint | None, pegs: int, say: Language) -> None:
    """Draw the hint that a checked row would have given in place of the real one."""
    element.set(hidden=would is None)
    if would is not None:
        draw_hint(element, would, pegs, say)
        element.set(aria_label=say("check.instead", would=hint_in_words(would)))


def _draw_pegs(
    row: Element,
    number: int,
    pegs: Row,
    looks: tuple[Look, ...],
    named: frozenset[int],
    credits: tuple[str, ...],
    taps: str | None,
    say: Language,
) -> None:
    for at, (button, peg) in enumerate(row[".pegs"].repeat("played-peg", pegs)):
        button.set(data_faded=bool(named) and at + 1 not in named)
        button.set(data_credit=(credits and credits[at]) or None)
        button.show(_draw_played_peg, number, at + 1, peg, looks[at], taps, say)


def _draw_played_peg(
    button: Element,
    row: int,
    place: int,
    peg: Symbol | None,
    look: Look,
    taps: str | None,
    say: Language,
) -> None:
    marking = act.NOTE(Note("out", peg, place)) if peg and taps == "mark" else None
    draw_command(button, marking or act.COPY_PEG(peg))
    button.set(data_cross=marking and marking.value, disabled=not taps)
    key = "board.copy-peg" if peg and taps == "copy" else "board.played-peg"
    draw_noted_peg(button, peg, look, message(key, row=row, place=place, colour=peg), say)
