"""What an update asks for, beside its new state. The session does each once, in order."""

from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from game.app.commands import Action, Command
from game.app.playing.boards import OwnBoard
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.storage.settings import Settings
from game.app.storage.traces import Trace
from game.app.text.language import Message

T = TypeVar("T")


class Say(NamedTuple):
    """To screen readers only."""

    lead: Message | None
    detail: Message | None = None


class Tell(NamedTuple):
    """Show and speak, until the next action."""

    lead: Message
    detail: Message | None = None


class Banner(NamedTuple):
    """Show and speak, until it is dismissed."""

    text: Message


class Save(NamedTuple):
    value: Play | OwnBoard | Settings | Trace


class Discard(NamedTuple):
    play: Play


class Bookmark(NamedTuple):
    game_id: str


class DeclineLesson(NamedTuple):
    pass


class Open(NamedTuple):
    """Open a screen over the others. `place` goes to its `open` method."""

    route: Route
    place: tuple[str, ...] = ()


class Close(NamedTuple):
    """The uppermost screen, unless only the game is left."""


class Do(NamedTuple):
    """An action, as if the player had taken it."""

    command: Command


class Show(NamedTuple):
    """A stored game, in place of all that is open."""

    address: str


class Chore(NamedTuple):
    """Slow work on all the stored games. It goes on whatever is opened or closed."""

    name: Literal["import", "export", "clear"]
    data: bytes = b""


class Share(NamedTuple):
    lines: tuple[Message | str, ...]


class Download(NamedTuple):
    filename: str
    text: str


class Print(NamedTuple):
    """Open the browser's print dialog."""


class PickFile(NamedTuple):
    """Open the browser's file picker, for a backup to import."""


class DismissBanners(NamedTuple):
    """Take down the banners."""


ForThePage = Say | Share | Download | Print | PickFile
ForTheStore = Save | Discard | Bookmark | DeclineLesson
ForTheStack = Open | Close | Do | Show
Effect = ForThePage | ForTheStore | ForTheStack | Tell | Banner | DismissBanners | Chore
Effects = tuple[Effect, ...]
# What an update returns: the new desk or screen, and after it any effects, singly or in runs.
Changed: TypeAlias = T | tuple[T, *tuple[Effect | Effects, ...]]


def ask(if_agreed: Action[()]) -> Open:
    """Ask the player first. If they agree, the screen that asked gets this action.

    For AGREED_GIVE_UP, the question's texts are "ask.give-up", "ask.give-up.detail" and
    "ask.give-up.yes".
    """
    return Open(Route.ASK, (if_agreed.name.removeprefix("agreed-"),))


def apart(changed: Changed[T]) -> tuple[T, Effects]:
    if not isinstance(changed, tuple):
        return changed, ()
    runs: Any = (each if type(each) is tuple else (each,) for each in changed[1:])
    return changed[0], sum(runs, ())
