"""What the board is given over to. None is the game alone."""

from typing import Literal, NamedTuple

from game.app.play.editor import Editor
from game.app.play.notes import Count

# What a tap on a colour marks. A count is for the whole code, and "sure" for one place.
Pen = Literal["out", "sure"] | Count


class Marking(NamedTuple):
    """The palette marks the notes, for one place or for the whole code."""

    place: int
    pen: Pen = "out"


class Composing(NamedTuple):
    """A code is being set for a friend."""

    editor: Editor


class Explaining(NamedTuple):
    """A finished game shows which pegs earned the hints of a row."""

    row: int


class Reviewing(NamedTuple):
    row: int
    shows_codes: bool = False


Mode = Marking | Composing | Explaining | Reviewing | None
