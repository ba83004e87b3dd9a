"""The player's own marks on a grid of places by colours."""

from typing import NamedTuple

from game.rules import Colour, Level

UNMARKED, OUT, SURE = ".", "x", "o"
MARK_NAMES = {UNMARKED: "unmarked", OUT: "out", SURE: "sure"}
WHOLE_CODE = 0

_NEXT_MARK = {UNMARKED: OUT, OUT: SURE, SURE: UNMARKED}


class Notes(NamedTuple):
    """Line 0 speaks of the whole code and line n of place n, with one mark for each colour."""

    lines: tuple[str, ...]

    @staticmethod
    def empty(level: Level) -> "Notes":
        return Notes((UNMARKED * level.colours,) * (level.pegs + 1))

    def mark(self, place: int, colour: Colour) -> str:
        """The place's own mark or, failing that, the whole code's."""
        own = self.lines[place][colour - 1]
        return self.lines[WHOLE_CODE][colour - 1] if own == UNMARKED else own

    def is_inherited(self, place: int, colour: Colour) -> bool:
        return self.lines[place][colour - 1] != self.mark(place, colour)

    def cycle(self, place: int, colour: Colour) -> "Notes":
        """Unmarked, then ruled out, then sure, and round again."""
        line = self.lines[place]
        marked = line[: colour - 1] + _NEXT_MARK[line[colour - 1]] + line[colour:]
        return Notes((*self.lines[:place], marked, *self.lines[place + 1 :]))
