"""The text form of a size, and the numbers that stand for a board's symbols."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.app.playing.boards import board_level
from game.app.playing.notation import by_number, is_wide, keyed_symbols, letters_of, pegs_from
from game.app.playing.sizes import Size, find_level
from game.app.screens.own.parts import digits_in_words
from game.app.text.language import Language
from game.rules import LEVELS, Colour
from game.rules.pegs import DIGITS, SYMBOLS
from tests.app.driver import Tab


@pytest.mark.parametrize(("text", "limit"), [("4-6-10-4", 10), ("4-6-4", None), ("3-10-1", None)])
def test_a_size_is_written_as_it_is_read(text, limit):
    level = board_level(text)
    assert (level.name, Size.of(level).name, level.row_limit) == (text, text, limit)


@pytest.mark.parametrize("text", ["", "4-6", "4-6-10-4-1", "4-6--4", "4-6-x", "4-6-4\n"])
def test_other_text_is_no_size(text):
    assert Size.read(text) is None


def test_a_game_needs_a_row_limit():
    assert find_level("4-6-4") is None


def test_every_symbol_has_a_letter_of_its_own():
    row = (*SYMBOLS.values(), None)
    assert pegs_from(letters_of(row)) == row


def test_a_digit_is_its_own_key_and_a_colour_has_its_place_in_the_palette():
    assert by_number((DIGITS[7], DIGITS[2])) == {"7": DIGITS[7], "2": DIGITS[2]}
    palette = (Colour.GREEN, Colour.RED, Colour.BLUE)
    level = replace(LEVELS["easy"], colours=3, custom_palette=palette)
    assert keyed_symbols(level) == dict(zip("123", palette, strict=True))
    assert is_wide(level)
    assert Size.of(level).name == "3-cGRB-10-1"


def test_digits_are_named_as_a_span_only_if_they_are_one():
    say = Language.read(Path(__file__).parents[3] / "static/text", "en").say
    named = [say(digits_in_words(digits)) for digits in (DIGITS, DIGITS[6:0:-1], DIGITS[1:6:2])]
    assert named == ["0 to 9", "1 to 6", "1, 3 and 5"]


def test_an_open_ended_board_has_no_final_row():
    board = Tab().do("link", "#board=4-6-4" + "/1234.12" * 29).wait().frame.board
    assert (board.current.number, board.current.is_final, board.limit) == (30, False, None)
