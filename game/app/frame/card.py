"""The card under the board, or beside it, on which the coach speaks."""

from typing import NamedTuple

from game.app.commands import Command
from game.app.frame.controls import Button
from game.app.text.language import Message, message
from game.rules import Row


class ShortLine(NamedTuple):
    """A line of the solution in short. A tap on it opens the pages that explain it."""

    sentence: Message
    rows: Message | None  # Such as "rows 1 and 2".
    command: Command
    is_current: bool = False  # Its pages were the last to be read.


class Card(NamedTuple):
    kicker: Message  # The small title at the top.
    sentences: tuple[Message, ...] = ()
    heading: Message | None = None
    mark: str = ""  # The grade of a checked row, such as "good".
    aside: tuple[Message, ...] = ()
    in_words: tuple[Message, ...] = ()  # What the board shows, for a screen reader.
    task: Message | None = None  # What the player is to do now.
    link: Button | None = None
    page: int = 0  # From 1, of `pages`.
    pages: int = 0
    codes: tuple[Row, ...] = ()
    codes_label: Message | None = None
    lines: tuple[ShortLine, ...] = ()
    buttons: tuple[Button, ...] = ()
    takes_focus: bool = False
    is_busy: bool = False
    # Keep a fixed height, so that the pegs do not move as the card's text follows them.
    is_steady: bool = False
    is_low: bool = False  # Its text scrolls early, so that the rows that it names stay in view.

    @property
    def spoken(self) -> tuple[Message, ...]:
        titles = [
            message("panel.title", title=each) for each in (self.kicker, self.heading) if each
        ]
        rows = [message("spoken.pegs", pegs=list(row)) for row in self.codes]
        lines = (line.sentence for line in self.lines)
        said = (*titles, *self.sentences, *self.in_words, *self.aside, *rows, *lines, self.task)
        return () if self.is_busy else tuple(filter(None, said))
