"""The symbols that pegs show, and the palettes, codes and rows that are made of them."""

from collections.abc import Mapping
from enum import IntEnum


class Symbol(IntEnum):
    """A colour or a digit.

    Every symbol has its own number, and none is 0. So `if peg` is false only for a blank (None).
    """

    @property
    def label(self) -> str:
        """The symbol's name in markup and in the keys of texts, such as "red" or "7"."""
        return self.name.lower()

    @property
    def is_digit(self) -> bool:
        return isinstance(self, Digit)


class Colour(Symbol):
    """The seven colours of the official levels, in palette order. Iterating this is public."""

    RED = 1
    YELLOW = 2
    BLUE = 3
    ORANGE = 4
    VIOLET = 5
    GREEN = 6
    BROWN = 7


class ExtraColour(Symbol):
    """Colours that no official level has. They are kept apart so that `Colour` stays seven."""

    TURQUOISE = 8


class Digit(Symbol):
    ZERO, ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE = range(10, 20)

    @property
    def label(self) -> str:
        return str(self - Digit.ZERO)


class BoxColour(Symbol):
    """Colours that boxed games have. Only an own board can use them."""

    BLACK, WHITE, GREY, PINK = range(20, 24)


Palette = tuple[Symbol, ...]  # The symbols of one board, in the order that they are shown.
Code = tuple[Symbol, ...]
Row = tuple[Symbol | None, ...]  # None is a blank.

PALETTE: Palette = tuple(Colour)  # The seven colours of the official levels.
COLOURS: Palette = (*Colour, *ExtraColour)  # The eight that a game can have.
ALL_COLOURS: Palette = (*COLOURS, *BoxColour)
DIGITS: Palette = tuple(Digit)
SYMBOLS = {symbol.value: symbol for symbol in ALL_COLOURS + DIGITS}

# The palette that a bare number stands for, as in `Level(colours=6)` or the link "#size=4-6-10-4".
# Saves and links depend on this table, so a new colour must not change it.
STANDARD_PALETTES: Mapping[int, Palette] = {
    **{count: PALETTE[:count] for count in range(1, len(PALETTE) + 1)},
    8: (*PALETTE, ExtraColour.TURQUOISE),
    10: DIGITS,
}
