"""The played rows, with their hints and marks."""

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


def draw(element: Element, rows: Rows, tells_misplaced: bool, say: Language) -> None:
    light, last = rows.light, len(rows.history)
    lit = sorted(number for number in light.rows if number <= last)
    element.set(data_fades=rows.fades and bool(lit), data_pinned=len(lit) <= _MOST_PINNED)
    for row, number in element.repeat("played", range(1, last + 1)):
        (pegs, hint), is_chosen = rows.history[number - 1], number == rows.chosen
        fit = rows.fits[number - 1] if number <= len(rows.fits) else Fit(None)
        row.set(
            data_lit=number in lit, data_chosen=is_chosen, data_new=number == last and rows.is_new
        )
        if number in lit:
            row.style(above=lit.index(number), below=len(lit) - 1 - lit.index(number))
        # One stop for Tab in all the rows; the arrow keys do the rest.
        row[".copy"].set(tabindex=0 if number == last else -1)
        row[".hint"].set(tabindex=0 if number == last and rows.taps != "copy" else -1)
        row[".hint"].set(data_lit_hint=number in light.blacks + light.whites)
        row.show(_draw_hint, number, hint, len(pegs), say)
        row.set(data_misplaced=hint.misplaced if tells_misplaced else None)
        row.show(_draw_left, rows.left[number] if rows.left else None, hint.exact == len(pegs), say)
        grade = (rows.grades and rows.grades[number - 1]) or None
        draw_command(row, act.VERDICT(number) if grade and rows.opens_verdicts else None)
        row.show(_draw_grade, grade, fit, len(pegs), say)
        looks = tuple(
            rows.notes.look(at, peg) if peg and rows.notes else "open"
            for at, peg in enumerate(pegs, 1)
        )
        named = frozenset(place for at, place in light.pegs if at == number)
        would_earn = tuple(each.replace("none", "") for each in fit.credits)
        credits = rows.credits.row if is_chosen else would_earn
        # A hint that a peg would earn takes the corner that a note has.
        row.show(_draw_pegs, number, pegs, () if credits else looks, named, credits, rows.taps, say)


def scroll(root: Element, rows: Rows, card: Card | None) -> None:
    """Bring the right rows into view. Call it last, since what is below decides their room."""
    unfit = tuple(number for number, fit in enumerate(rows.fits, 1) if fit.fits is False)
    causes = rows.history, card if rows.chosen or rows.light.rows else None
    root["#history"].show(_scroll, causes, rows.light.rows, rows.chosen, unfit[-1:])


def clear(root: Element, say: Language) -> None:
    """Remove the rows of a hidden board, so that a page's own `data-row`s are the only ones."""
    root["#played"].show(draw, Rows(), True, say)


def _scroll(
    history: Element,
    causes: object,
    lit: tuple[int, ...],
    chosen: int | None,
    unfit: tuple[int, ...],
) -> None:
    """Scroll to the rows that the coach speaks of, or else to the latest.

    `causes` is not read. It is an argument so that `show` calls this again for a new row or card.
    """
    history.node.scrollTop = 0  # It scrolls from the bottom.
    for row in (*unfit, chosen or (min(lit) if len(lit) > _MOST_PINNED else None)):
        if row and (node := history.node.querySelector(f"[data-row='{row}']")):
            node.scrollIntoView(to_js({"block": "nearest"}))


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


def _draw_grade(row: Element, grade: str | None, fit: Fit, pegs: int, say: Language) -> None:
    """Draw the sign beside a played row: the review's mark, or else whether a checked row fits."""
    fits = fit.fits is not None and str(fit.fits).lower()
    row.set(data_grade=grade)
    row.set(data_fits=fits, data_fit=not grade and fits)
    label = say(f"grade.{grade}") if grade else fits and say(f"check.{fits}")
    row[".grade"].set(hidden=not label, aria_label=label)
    row[".would"].set(hidden=fit.would is None)
    if fit.would is not None:
        draw_hint(row[".would"], fit.would, pegs, say)
        row[".would"].set(aria_label=say("check.instead", would=hint_in_words(fit.would)))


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
    row[".copy"].set(disabled=taps != "copy")
    for at, (button, peg) in enumerate(row[".pegs"].repeat("played-peg", pegs)):
        button.set(data_faded=bool(named) and at + 1 not in named)
        button.set(data_credit=(credits and credits[at]) or None)
        look = looks[at] if looks else "open"
        button.show(_draw_played_peg, number, at + 1, peg, look, taps, say)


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
