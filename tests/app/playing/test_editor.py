"""The editor, over every state that a row of up to four slots and two colours can be in."""

from itertools import product

import pytest

from game.app.frame.controls import key_name
from game.app.playing.editor import Editor
from game.rules import Colour
from tests.app.driver import tab_with
from tests.pegs import pegs

STATES = [
    Editor(row, selected)
    for size in range(1, 5)
    for row in product(pegs("RY_"), repeat=size)
    for selected in [*range(size), *([] if None in row else [None])]
]


def changed(row, slot, peg):
    return tuple(peg if place == slot else each for place, each in enumerate(row))


def test_a_new_row_is_empty_with_its_first_slot_selected():
    assert Editor.empty(3) == (pegs("___"), 0)


def test_a_colour_fills_the_selected_slot_and_selects_the_next_blank_wrapping_round():
    for row, slot in STATES:
        after = Editor(row, slot).place(Colour.BLUE)
        if slot is None:
            assert after == (row, None)
            continue
        assert after.pegs == changed(row, slot, Colour.BLUE)
        blanks = [place for place, peg in enumerate(after.pegs) if peg is None]
        assert after.selected == min(blanks, key=lambda b: (b - slot) % len(row), default=None)


def test_a_tap_selects_and_a_second_removes():
    for editor in STATES:
        for slot in range(len(editor.pegs)):
            emptied = (changed(editor.pegs, slot, None), slot)
            assert editor.tap(slot) == (emptied if slot == editor.selected else (editor.pegs, slot))
            assert editor.tap(slot).tap(slot) == emptied


def test_a_copied_row_is_exact_with_its_first_blank_selected():
    for row, _ in STATES:
        assert Editor.holding(row) == (row, row.index(None) if None in row else None)


def test_arrows_wrap_round_and_change_no_peg():
    for editor in STATES:
        row, slot = editor
        last = len(row) - 1
        assert editor.move(1) == (row, 0 if slot in (None, last) else slot + 1)
        assert editor.move(-1) == (row, last if slot in (None, 0) else slot - 1)


def test_delete_empties_the_selected_slot_only():
    for row, slot in STATES:
        assert Editor(row, slot).clear() == (changed(row, slot, None), slot)


def test_backspace_empties_the_selected_peg_or_else_the_slot_before():
    for row, slot in STATES:
        target = len(row) - 1 if slot is None else slot if row[slot] else max(slot - 1, 0)
        assert Editor(row, slot).step_back() == (changed(row, target, None), target)


@pytest.mark.parametrize(
    ("key", "code", "action"),
    [
        ("1", "Digit1", ("colour", "red")),
        ("7", "Numpad7", ("colour", "brown")),
        ("é", "Digit2", ("colour", "yellow")),  # AZERTY
        ("۳", "Digit3", ("colour", "blue")),  # Persian
        ("5", "Digit4", ("colour", "violet")),  # Programmer Dvorak: the digit typed wins
        ("0", "Digit7", None),
        ("ArrowLeft", "Numpad4", ("move", "-1")),  # Num Lock off
        ("End", "Numpad1", None),
        ("Enter", "NumpadEnter", ("confirm", "")),
        ("8", "Digit8", None),
        ("H", "KeyH", ("hold", "")),
        ("n", "KeyL", ("notes", "")),  # Dvorak
        ("т", "KeyN", ("notes", "")),  # Cyrillic
        ("å", "BracketLeft", None),
        ("F5", "F5", None),
    ],
)
def test_keys_on_any_layout(key, code, action):
    assert tab_with().frame.keys.get(key_name(key, code)) == action


def test_undo_and_redo_work_on_a_cyrillic_layout():
    keys = tab_with().frame.keys
    assert keys[key_name("я", "KeyZ", ctrl=True)] == ("undo", "")
    assert keys[key_name("Я", "KeyZ", ctrl=True, shift=True)] == ("redo", "")


def test_digit_keys_can_be_turned_off():
    keys = tab_with(digits=False).frame.keys
    assert (keys.get("1"), keys.get("n"), keys["Delete"]) == (None, None, ("clear", ""))
