"""Colours, and the codes and rows made of them."""

from enum import IntEnum


class Colour(IntEnum):
    """The palette, in order. Numbered from 1, so that only a blank (None) is false."""

    RED = 1
    YELLOW = 2
    BLUE = 3
    ORANGE = 4
    VIOLET = 5
    GREEN = 6
    BROWN = 7


PALETTE = tuple(Colour)

Code = tuple[Colour, ...]
Row = tuple[Colour | None, ...]
