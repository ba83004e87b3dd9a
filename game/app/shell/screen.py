"""The base classes of screens, and `App`, through which a screen sees the rest of the program."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar

from game.app import actions as act
from game.app.commands import Action, AnyAction, Command, Values, values_of
from game.app.frame.controls import Button, Line
from game.app.frame.frame import Frame
from game.app.frame.panel import Panel, Parts
from game.app.playing.boards import OwnBoard
from game.app.playing.clock import Now
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.shell.browser import Browser
from game.app.shell.effects import Changed, Close, Effects
from game.app.storage.records import Record
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.rules import Level
from game.steps import Progress

S = TypeVar("S")
R = TypeVar("R")


class World(NamedTuple):
    """Everything outside the program. The page passes the real things, and tests their own."""

    store: Store
    clock: Callable[[], Now]
    rng: Random
    site: str = ""  # The site's URL, for making links.
    date_of: Callable[[int], date] = lambda ms: date.fromtimestamp(ms / 1000)
    browser: Callable[[], Browser] = Browser
    texts: Path = Path("text")  # The folder static/text, as the page has it.


class Shared(NamedTuple):
    """The state that all screens can read, and that belongs to none of them."""

    now: Now
    settings: Settings
    # A newcomer is first offered the lesson. The legend stays to the end of their first game.
    welcome: Literal["offer", "legend"] | None = None
    unasked_aids: frozenset[str] = frozenset()  # Aids that another tab or an import turned on.
    # Goes up whenever the stored games change, so that a screen knows when to read them again.
    edition: int = 0
    is_acting: bool = False  # True while a player's command is being handled.
    notice: Line | None = None
    working: Line | None = None  # The progress of an export, import or clearing.


class App(NamedTuple):
    """The rest of the app, as one screen sees it."""

    world: World
    shared: Shared
    below: "tuple[Screen, ...]"

    @property
    def store(self) -> Store:
        return self.world.store

    @property
    def now(self) -> Now:
        return self.shared.now

    @property
    def under(self) -> "tuple[Screen, App]":
        """The screen just below this one, and the `App` to call its methods with."""
        return self.below[-1], self._replace(below=self.below[:-1])

    def offers_below(self) -> "Offers":
        """Return what the screen just below puts in the menu."""
        screen, its_app = self.under
        return screen.offers(its_app)

    def over(self, screen: "Screen") -> "App":
        """Return an `App` that includes this screen, so that `close_dialogs` closes it too."""
        return self._replace(below=(*self.below, screen))

    @property
    def play(self) -> Play:
        """The game of the nearest screen below that has one."""
        return next(play for screen in reversed(self.below) if (play := screen.stored_game()))

    @property
    def level(self) -> Level:
        """The level of the game under all that is open. A puzzle's size is not a choice."""
        return self._replace(below=self.below[:1]).play.level

    @property
    def board(self) -> OwnBoard:
        """The own board of the nearest screen below that has one. Raises Gone if none has."""
        for screen in reversed(self.below):
            if own := screen.own_board():
                return own
        raise Gone("board")


class Job(NamedTuple):
    """Slow work that a screen wants done. `then` turns the result of `work` into an update.

    `subject` says what the work is about. While the screen keeps asking for a job with the same
    subject, the running one goes on. Otherwise that is dropped.
    """

    subject: object
    work: Callable[[], Progress[Any]]
    then: "Callable[[Any], Update]"
    # For quick work whose result is spoken. What is to be said meanwhile waits, and goes with it.
    # A screen reader would otherwise be cut off in the middle of the first message.
    holds_speech: bool = False


class Offers(NamedTuple):
    """What a screen contributes to the menu while it is open."""

    buttons: tuple[Button, ...] = ()
    level: Level | None = None  # The level that the menu marks as chosen.
    game: Play | None = None  # The game on the board, if it may be sent to a friend.


def takes(
    action: Action[*Values],
) -> Callable[[Callable[[S, App, *Values], R]], Callable[[S, App, *Values], R]]:
    """Mark a screen's method as the handler of an action. mypy checks that it takes its values.

    The method returns an `Update`, or None to leave the action to the desk or to `anywhere.py`.
    """

    def mark(method: Callable[[S, App, *Values], R]) -> Callable[[S, App, *Values], R]:
        vars(method).setdefault("actions", []).append(action.name)
        return method

    return mark


@dataclass(frozen=True)
class Screen:
    """One layer of the stack. Methods marked with `@takes` handle its actions."""

    route: ClassVar[Route]
    covers: ClassVar[bool] = True  # If False, the screen below stays in view and goes on working.
    # Actions that close this screen and then go to the one below.
    passes_on: ClassVar[tuple[AnyAction, ...]] = ()
    _handlers: ClassVar[dict[str, Callable[..., Any]]]  # By the names of their actions.

    def __init_subclass__(cls) -> None:
        """Collect the methods marked with `@takes`. A screen's own win over inherited ones."""
        methods = (method for each in reversed(cls.__mro__) for method in vars(each).values())
        cls._handlers = {name: each for each in methods for name in getattr(each, "actions", ())}

    @property
    def name(self) -> str:
        return self.route.word

    @classmethod
    def open(cls, app: App, *place: str) -> "Update":
        """Make the screen, after a tap, a reload or Forward. Raises Gone if it cannot be shown.

        `place` is what the `Open` effect was given, or what `place()` returned before a reload.
        """
        return cls()

    def place(self) -> tuple[str, ...]:
        """Return the strings that `open` needs to bring this screen back as it is."""
        return ()

    def frame(self, app: App) -> Frame:
        raise NotImplementedError

    def handle(self, app: App, command: Command) -> "Update | None":
        """Handle a command. Returns None if this screen has no handler for it."""
        method = self._handlers.get(command.action)
        return method(self, app, *values_of(command)) if method else None

    def job(self, app: App) -> Job | None:
        """Return the slow work that the screen is waiting for, if any."""
        return None

    def caught_up(self, app: App) -> "Update":
        """Refresh from the clock and from storage, before and after every action.

        Raises Gone, which closes the screen, if what it shows no longer exists.
        """
        return self

    def shown_again(self, app: App) -> Self:
        """Refresh from storage only while the screen is in view. For reads that are slow."""
        return self

    def covered(self) -> Self:
        """Return the screen to keep while another covers it."""
        return self

    def closed(self, app: App) -> Effects:
        """Return what is to be done as the screen closes."""
        return ()

    def stored_game(self) -> Play | None:
        return None

    def own_board(self) -> OwnBoard | None:
        return None

    def subject(self) -> str:
        """Name what the screen shows. An open question or tip lapses if this changes under it."""
        return ""

    def offers(self, app: App) -> Offers:
        return Offers()

    def layers(self) -> list[Record]:
        """Describe the screen, then any card or notes open in it, for the browser's history."""
        return [{"screen": self.name, "place": self.place()}]

    def recalling(self, layer: Record) -> Self:
        """Return the screen with one of the records from `layers` restored."""
        return self

    @takes(act.BACK)
    def on_back(self, app: App) -> "Update":
        """Close the screen. A desk takes Back first, if its card or notes are open."""
        return self, Close()

    @takes(act.CLOSE_CARD)
    def on_close_card(self, app: App) -> "Update":
        """Close the screen. A desk takes this action first, if the open card is its own."""
        return self.on_back(app)

    @takes(act.LEAVE)
    def on_leave(self, app: App) -> "Update":
        return self, Close()


@dataclass(frozen=True)
class Dialog(Screen):
    """A screen that lies as a sheet over the one below. Its markup is in static/views."""

    covers = False

    @property
    def markup(self) -> str:
        """The name of its HTML file under static/views, which is also the dialog's id."""
        return self.name

    def parts(self, app: App) -> Parts:
        """Return what goes into the markup's `data-part` elements, by their names."""
        return {}

    def frame(self, app: App) -> Frame:
        screen, its_app = app.under
        return screen.frame(its_app)._replace(dialog=Panel(self.markup, self.parts(app)), keys={})

    def offers(self, app: App) -> Offers:
        return app.offers_below()

    @takes(act.CLOSE)
    def on_close(self, app: App) -> "Update":
        return self.on_back(app)


class Gone(LookupError):
    """Raised when what a screen was to show no longer exists, such as a deleted game."""


Update = Changed[Screen]
