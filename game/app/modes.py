"""What the board is given over to. None is the game alone."""

from abc import abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, cast

from game.app.games.editor import Editor
from game.app.games.notes import Count
from game.app.text.language import Button, Line, Message
from game.rules import Level

if TYPE_CHECKING:
    from game.app.screen.board import Board
    from game.app.screen.cards import Card
    from game.app.state import Job, State, World

# What a tap on a colour marks. A count is for the whole code, and "sure" for one place.
Pen = Literal["out", "sure"] | Count


class Marking(NamedTuple):
    """The palette marks the notes, for one place or for the whole code."""

    place: int
    pen: Pen = "out"


class Composing(NamedTuple):
    """A code is being set for a friend."""

    editor: Editor

    def with_editor(self, editor: Editor) -> "Composing":
        return Composing(editor)


class Explaining(NamedTuple):
    """A finished game shows which pegs earned the hints of a row."""

    row: int


class Reviewing(NamedTuple):
    row: int
    shows_codes: bool = False


class Activity:
    """Something that has the board to itself, while the game waits untouched behind it.

    Each is a frozen dataclass in game/app/activities, which says what is shown and what taps do.
    It is no ABC, since a tap asks dozens of times if the mode is one, and ABCs answer slowly.
    """

    name: ClassVar[str]
    level: Level
    editor: Editor | None  # The row that takes pegs, if any.

    @abstractmethod
    def board(self) -> "Board | None":
        """None if it has a page of its own."""

    @abstractmethod
    def buttons(self, state: "State") -> tuple[Button, ...]:
        """Those at the bottom. The last is the main one."""

    @abstractmethod
    def act(self, state: "State", world: "World", action: str, value: str) -> "State | None":
        """None leaves the action to the game's own table."""

    def caught_up(self, world: "World") -> "Activity":
        """With what another tab or an import has stored since."""
        return self

    def card(self) -> "Card | None":
        return None

    def line(self) -> Line | None:
        return None

    def title(self) -> Message | None:
        return None

    def job(self) -> "Job | None":
        return None

    def with_editor(self, editor: Editor) -> "Activity":
        changed: Activity = replace(cast(Any, self), editor=editor)
        return changed


Mode = Activity | Marking | Composing | Explaining | Reviewing | None
