"""What the board is given over to. None is the game alone."""

from enum import Enum
from typing import NamedTuple

from game.app.play.editor import Editor


class Panel(Enum):
    NOTES = "notes"
    REVIEW = "review"


class Composing(NamedTuple):
    """A code is being set for a friend."""

    editor: Editor


Mode = Panel | Composing | None
