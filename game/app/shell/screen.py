"""What a screen is, and what it may know of the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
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
from game.app.shell.effects import Changed, Close, Effects
from game.app.storage.records import Record
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.rules import Level
from game.steps import Progress

S = TypeVar("S")
R = TypeVar("R")


class World(NamedTuple):
    store: Store
    clock: Callable[[], Now]
    rng: Random
    site: str = ""  # Its address, for links.
    date_of: Callable[[int], date] = lambda ms: date.fromtimestamp(ms / 1000)


class Shared(NamedTuple):
    """What all the screens have in common."""

    now: Now
    settings: Settings
    # A newcomer is first offered the lesson. The legend stays to the end of their first game.
    welcome: Literal["offer", "legend"] | None = None
    unasked_aids: frozenset[str] = frozenset()  # Turned on by another tab or an import.
    edition: int = 0  # Of the stored games. What was counted from an earlier one is stale.
    is_acting: bool = False  # This turn began with an action.
    notice: Line | None = None
    working: Line | None = None  # How far a chore has come.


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
        """The screen just below, and the app as that one sees it."""
        return self.below[-1], self._replace(below=self.below[:-1])

    def offers_below(self) -> "Offers":
        """Return what the screen just below puts in the menu."""
        screen, its_app = self.under
        return screen.offers(its_app)

    def over(self, screen: "Screen") -> "App":
        """As one that opened over this screen would see it."""
        return self._replace(below=(*self.below, screen))

    @property
    def play(self) -> Play:
        """The uppermost game below."""
        return next(play for screen in reversed(self.below) if (play := screen.stored_game()))

    @property
    def board(self) -> OwnBoard:
        """The uppermost own board below. Raises Gone if there is none."""
        for screen in reversed(self.below):
            if own := screen.own_board():
                return own
        raise Gone("board")


class Job(NamedTuple):
    """Slow work. It is dropped as soon as its screen calls for one with another `subject`."""

    subject: object
    work: Callable[[], Progress[Any]]
    then: "Callable[[Any], Update]"


class Offers(NamedTuple):
    """What the menu shows of a screen."""

    buttons: tuple[Button, ...] = ()
    level: Level | None = None  # The one that the player has chosen for it.
    game: Play | None = None  # If a friend may be sent it.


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
        """At a tap, a reload or Forward. Raises Gone if the place is no more."""
        return cls()

    def place(self) -> tuple[str, ...]:
        """What `open` needs to come back here."""
        return ()

    def frame(self, app: App) -> Frame:
        raise NotImplementedError

    def handle(self, app: App, command: Command) -> "Update | None":
        """Handle a command. Returns None if this screen has no handler for it."""
        method = self._handlers.get(command.action)
        return method(self, app, *values_of(command)) if method else None

    def job(self, app: App) -> Job | None:
        return None

    def caught_up(self, app: App) -> "Update":
        """With the clock, and with what is stored. Raises Gone if it has lost its subject."""
        return self

    def shown_again(self, app: App) -> Self:
        """Like `caught_up`, for what is too slow to read while it is covered."""
        return self

    def closed(self, app: App) -> Effects:
        return ()

    def stored_game(self) -> Play | None:
        return None

    def own_board(self) -> OwnBoard | None:
        return None

    def subject(self) -> str:
        """What a question is about. If that changes, the question lapses."""
        return ""

    def offers(self, app: App) -> Offers:
        return Offers()

    def layers(self) -> list[Record]:
        """Itself, and then what is open inside it. Each has an entry in the browser's history."""
        return [{"screen": self.name, "place": self.place()}]

    def recalling(self, layer: Record) -> Self:
        """With one of its layers as it was."""
        return self

    @takes(act.BACK)
    def on_back(self, app: App) -> "Update":
        """Close its uppermost layer."""
        return self, Close()

    @takes(act.CLOSE_CARD)
    def on_close_card(self, app: App) -> "Update":
        """A card of the screen's own goes with the screen."""
        return self.on_back(app)

    @takes(act.LEAVE)
    def on_leave(self, app: App) -> "Update":
        return self, Close()


@dataclass(frozen=True)
class Dialog(Screen):
    """Its markup is the file in static/views that has its name."""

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
    """What a screen was to show is no longer there."""


Update = Changed[Screen]
