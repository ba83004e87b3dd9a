"""The card under the board, or beside it, on which the coach speaks."""

from typing import NamedTuple

from game.app.text.language import Message, message
from game.app.view.controls import Button
from game.rules import Code, Hint, Row


class Bar(NamedTuple):
    """A number of codes: those that give a hint, or those that were left before a row."""

    codes: int
    hint: Hint | None = None
    is_chosen: bool = False


class Card(NamedTuple):
    kicker: Message
    sentences: tuple[Message, ...] = ()
    heading: Message | None = None
    premise: Message | None = None  # What is supposed. It comes before the sentences.
    aside: tuple[Message, ...] = ()
    task: Message | None = None  # What the player is to do now.
    reminders: tuple[Button, ...] = ()
    page: int = 0  # From 1, of `pages`.
    pages: int = 0
    row: Row = ()
    row_label: Message | None = None
    codes: tuple[Code, ...] = ()
    bars: tuple[Bar, ...] = ()
    bars_label: Message | None = None
    buttons: tuple[Button, ...] = ()
    takes_focus: bool = False

    @property
    def spoken(self) -> tuple[Message, ...]:
        titles = [
            message("panel.title", title=each) for each in (self.kicker, self.heading) if each
        ]
        rows = [message("spoken.pegs", pegs=list(row)) for row in (self.row, *self.codes) if row]
        said = (*titles, self.premise, *self.sentences, *self.aside, *rows, self.task)
        return tuple(filter(None, said))
