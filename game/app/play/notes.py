"""The player's own marks on a grid of places by colours."""

from typing import NamedTuple

from game.app.words.language import Message, message
from game.rules import Colour, Level

MARKS = UNMARKED, OUT, SURE = ".", "x", "o"
WHOLE_CODE = 0

_PLACE_MARKS = {OUT: "out", SURE: "sure"}
_CODE_MARKS = {UNMARKED: "unmarked", OUT: "out", SURE: "somewhere"}
_NEXT_MARK = {UNMARKED: OUT, OUT: SURE, SURE: UNMARKED}


class Notes(NamedTuple):
    """Line 0 speaks of the whole code and line n of place n, with one mark for each colour."""

    lines: tuple[str, ...]

    @staticmethod
    def empty(level: Level) -> "Notes":
        return Notes((UNMARKED * level.colours,) * (level.pegs + 1))

    def mark(self, place: int, colour: Colour) -> str:
        """The name of the place's own mark or, failing that, of the whole code's."""
        own = self.lines[place][colour - 1]
        if place != WHOLE_CODE and own != UNMARKED:
            return _PLACE_MARKS[own]
        return _CODE_MARKS[self.lines[WHOLE_CODE][colour - 1]]

    def includes(self, other: "Notes") -> bool:
        marks = zip("".join(self.lines), "".join(other.lines), strict=True)
        return all(theirs in (UNMARKED, ours) for ours, theirs in marks)

    def is_inherited(self, place: int, colour: Colour) -> bool:
        return place != WHOLE_CODE and self.lines[place][colour - 1] == UNMARKED

    def in_words(self, place: int, colour: Colour) -> Message:
        key = "notes.whole" if place == WHOLE_CODE else "notes.cell"
        mark = message(f"notes.{self.mark(place, colour)}")
        return message(key, place=place, colour=colour, mark=mark)

    def cycle(self, place: int, colour: Colour) -> "Notes":
        """Unmarked, then ruled out, then sure, and round again."""
        line = self.lines[place]
        marked = line[: colour - 1] + _NEXT_MARK[line[colour - 1]] + line[colour:]
        return Notes((*self.lines[:place], marked, *self.lines[place + 1 :]))
