"""The coach's card on a desk: a page of a way, the check of a row, or the codes that are left."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.app import actions as act
from game.app.coach.pages import FEW_CODES, Check, Way
from game.app.desk.coaching import (
    current_check,
    is_checking,
    is_finished_puzzle,
    needs_advice,
    notes_after_page,
)
from game.app.desk.desk import Desk, Reading
from game.app.frame.card import Card, ShortLine
from game.app.frame.controls import Button
from game.app.text.language import message
from game.app.text.phrases import rows_named
from game.rules import History, Level

if TYPE_CHECKING:
    from game.solver.codes.position import Candidates

LONG_WAY = 7  # pages; a longer tip offers its short form
_NEXT = Button(message("panel.next"), act.TURN(1), "next")


def has_card(desk: Desk) -> bool:
    """Whether `card_of` gives a card, without the work of making it."""
    if desk.card == "codes":
        return len(codes_left(desk.level, desk.history)) <= FEW_CODES
    return bool(desk.reading) if desk.card == "way" else is_checking(desk)


def card_of(desk: Desk) -> Card | None:
    """Return the coach's card, if one is open."""
    if desk.card == "way" and desk.reading:
        return _page(desk, desk.reading)
    if desk.card == "check" and (check := current_check(desk)):
        return _check(desk, check)
    if desk.card == "codes" and has_card(desk):
        codes = codes_left(desk.level, desk.history)
        return Card(message("panel.codes", n=len(codes)), codes=tuple(codes), takes_focus=True)
    return None


@lru_cache(maxsize=1)
def codes_left(level: Level, history: History) -> "Candidates":
    from game.solver.codes.position import candidates

    return candidates(level, history)


def short_lines(desk: Desk) -> tuple[ShortLine, ...]:
    """Return the solution in short, for a card or an ending. It is empty while the coach thinks."""
    if not (reading := desk.reading) or not reading.way:
        return ()
    return tuple(
        ShortLine(
            line.sentence,
            rows_named(line.rows) if line.rows else None,
            act.OPEN_LINE(number),
            line == reading.line,
        )
        for number, line in enumerate(reading.way.in_short, 1)
    )


def _short(desk: Desk, way: Way) -> Card:
    buttons = [Button(message("short.pages"), act.TURN(1), "next")]
    if desk.is_solving:
        buttons.insert(0, _show_row(desk))
    return Card(
        message("short.title"),
        aside=() if way.is_proof else (message("short.unproved"),),
        lines=short_lines(desk),
        buttons=tuple(buttons),
        takes_focus=True,
        is_low=True,
    )


def _page(desk: Desk, reading: Reading) -> Card:
    back = act.TURN(-1) if reading.number and reading.way else None
    buttons = [Button(message("panel.back"), back, "icon", "left")]
    has_short = reading.has_seen_short and bool(reading.way and reading.way.in_short)
    to_short = [Button(message("short.open"), act.IN_SHORT())] if has_short else []
    if not reading.is_at_the_row:
        buttons += [*(to_short or [_show_row(desk)]), _NEXT]
    elif not desk.is_solving:
        buttons += [] if is_finished_puzzle(desk) else to_short
        buttons.append(Button(message("board.done"), act.CLOSE_CARD(), look="tinted"))
    if not reading.way:
        said = (message("status.thinking"),)
        return Card(
            message("page.tip"), said, buttons=tuple(buttons), takes_focus=True, is_busy=True
        )
    if reading.is_short:
        return _short(desk, reading.way)
    tip, page = reading.pages[reading.number]
    awaits_confirm = reading.is_at_the_row and desk.is_solving
    return Card(
        page.title or tip.title,
        page.sentences,
        in_words=page.in_words,
        task=message("panel.confirm") if awaits_confirm else None,
        link=_link(desk, reading, reading.way),
        page=reading.number + 1,
        pages=len(reading.pages),
        buttons=(*buttons, *(_test_row(desk) if reading.is_at_the_row else ())),
        takes_focus=not awaits_confirm,
        is_busy=needs_advice(desk),
    )


def _link(desk: Desk, reading: Reading, way: Way) -> Button | None:
    """Offer to change the notes, or beside "Where to look" in a long tip, the solution in short."""
    tip, _ = reading.pages[reading.number]
    if notes_after_page(desk) != desk.notes and not reading.is_at_the_row:
        label = message("panel.erase" if tip.erases else "panel.note")
        return Button(label, act.NOTE_PAGE(), icon="pencil")
    is_opening = way.in_short and reading.number + 1 == way.in_short[0].pages.start
    if is_opening and len(way.pages) > LONG_WAY and not reading.has_seen_short:
        return Button(message("short.offer"), act.IN_SHORT())
    return None


def _check(desk: Desk, check: Check) -> Card:
    pegs, advice = desk.editor.pegs, desk.advice
    advice = advice if advice and advice.row == pegs else None
    onward = Button(message("panel.help-me"), act.GO_ON(), look="next")
    if check.can_be_the_code and all(pegs):
        buttons = (*_test_row(desk), Button(message("panel.coachs-way"), act.GO_ON()))
    else:
        buttons = (_show_row(desk), onward)
    said = (check.sentence, *check.in_words) if None in pegs else (check.sentence,)
    return Card(
        advice.heading if advice else message("check.title"),
        (advice and check.can_be_the_code and advice.sentences) or said,
        mark=advice.mark if advice else "",
        aside=advice.sentences if advice and not check.can_be_the_code else (),
        in_words=check.in_words if all(pegs) else (),
        buttons=buttons,
        takes_focus=True,
        is_steady=True,
        is_busy=needs_advice(desk),
    )


def _show_row(desk: Desk) -> Button:
    """Make the button that skips to a tip's end. It says so if that gives the code away."""
    is_proved = desk.reading and desk.reading.way and desk.reading.way.is_proof
    is_code = is_proved or desk.stars or desk.purpose == "answer" or not desk.is_open
    return Button(message("panel.show-code" if is_code else "panel.show-row"), act.SHOW_ROW())


def _test_row(desk: Desk) -> tuple[Button, ...]:
    """Offer a row that cannot be the code but would tell more, if the coach has found one."""
    test = desk.advice and desk.advice.test
    return (Button(message("panel.test-row"), act.USE_ROW(test)),) if test else ()
