"""Effects: what a screen asks the app to do, such as saving a game or opening another screen.

A handler returns them beside its new screen, and `Turn` carries out each once, in order.
"""

from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from game.app.commands import Action, Command
from game.app.playing.boards import OwnBoard
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.storage.habit import Habit
from game.app.storage.settings import Settings
from game.app.storage.traces import Trace
from game.app.text.language import Message

T = TypeVar("T")


class Say(NamedTuple):
    """Speak to screen readers, without showing anything."""

    lead: Message | None
    detail: Message | None = None


class Tell(NamedTuple):
    """Show a notice under the board until the next action, and speak it."""

    lead: Message
    detail: Message | None = None


class Banner(NamedTuple):
    """Show a banner above the board until the player dismisses it, and speak it."""

    text: Message


class Save(NamedTuple):
    """Write this to the store."""

    value: Play | OwnBoard | Settings | Trace | Habit


class Discard(NamedTuple):
    """Delete an unfinished game's save."""

    play: Play


class Bookmark(NamedTuple):
    """Remember which exercise of the course was last opened."""

    game_id: str


class DeclineLesson(NamedTuple):
    """Stop offering a newcomer the first lesson."""


class Open(NamedTuple):
    """Open a screen over the others. `place` goes to its `open` method."""

    route: Route
    place: tuple[str, ...] = ()


class Close(NamedTuple):
    """Close the uppermost screen. The game at the bottom of the stack never closes."""


class Do(NamedTuple):
    """Carry out a command as if the player had given it."""

    command: Command


class Show(NamedTuple):
    """Put a stored game on the board, and close everything else."""

    address: str


class Chore(NamedTuple):
    """Start slow work on all the stored games. It goes on even if its dialog is closed."""

    name: Literal["import", "paste", "export", "copy", "clear"]
    data: bytes = b""


class Share(NamedTuple):
    """Send these lines through the share sheet, or else copy them."""

    lines: tuple[Message | str, ...]


class Download(NamedTuple):
    """Give the player a file, by a link or through the share sheet."""

    filename: str
    text: str
    by_sheet: bool


class Copy(NamedTuple):
    """Put a backup on the clipboard. The page answers BACKUP_COPIED or OFFER_BACKUP."""

    text: str


class Paste(NamedTuple):
    """Read the clipboard. The page answers with this action and the text, or PASTE_REFUSED."""

    answer: Action[str]


class AskToKeep(NamedTuple):
    """Ask the browser for lasting storage. Its answer shows in `Browser.is_lasting`."""


class Install(NamedTuple):
    """Open the browser's install prompt."""


class Print(NamedTuple):
    """Open the browser's print dialog."""


class PickFile(NamedTuple):
    """Open the browser's file picker, for a backup to import."""


class DismissBanners(NamedTuple):
    """Take down the banners, or else the offer that is shown in their place."""


ForThePage = Say | Share | Download | Copy | Paste | Print | PickFile | AskToKeep | Install
ForTheStore = Save | Discard | Bookmark | DeclineLesson
ForTheStack = Open | Close | Do | Show
Effect = ForThePage | ForTheStore | ForTheStack | Tell | Banner | DismissBanners | Chore
Effects = tuple[Effect, ...]
# What a handler returns: the new desk or screen alone, or a tuple of it and its effects.
# Effects may come singly or in tuples, as in `return self, Close(), (Save(play), Show(address))`.
Changed: TypeAlias = T | tuple[T, *tuple[Effect | Effects, ...]]


def ask(if_agreed: Action[()]) -> Open:
    """Ask the player first. If they agree, the screen that asked gets this action.

    For AGREED_GIVE_UP, the question's texts are "ask.give-up", "ask.give-up.detail" and
    "ask.give-up.yes".
    """
    return Open(Route.ASK, (if_agreed.name.removeprefix("agreed-"),))


def apart(changed: Changed[T]) -> tuple[T, Effects]:
    """Split what a handler returned into the new value and one flat tuple of effects."""
    if not isinstance(changed, tuple):
        return changed, ()
    runs: Any = (each if type(each) is tuple else (each,) for each in changed[1:])
    return changed[0], sum(runs, ())
