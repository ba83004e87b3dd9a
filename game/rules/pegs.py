"""Colours and digits, and the codes and rows made of them."""

from enum import IntEnum


class Symbol(IntEnum):
    """What a peg shows. No two are equal and none is 0, so that only a blank (None) is false."""

    @property
    def label(self) -> str:
        return self.name.lower()


class Colour(Symbol):
    """The palette of the four levels, in order."""

    RED = 1
    YELLOW = 2
    BLUE = 3
    ORANGE = 4
    VIOLET = 5
    GREEN = 6
    BROWN = 7


class ExtraColour(Symbol):
    TURQUOISE = 8


class Digit(Symbol):
    ZERO, ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE = range(10, 20)

    @property
    def label(self) -> str:
        return str(self - Digit.ZERO)


PALETTE = tuple(Colour)
COLOURS: tuple[Symbol, ...] = (*Colour, *ExtraColour)
DIGITS: tuple[Symbol, ...] = tuple(Digit)
SYMBOLS = {symbol.value: symbol for symbol in COLOURS + DIGITS}

Code = tuple[Symbol, ...]
Row = tuple[Symbol | None, ...]
