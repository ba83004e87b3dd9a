"""The app's whole state at one moment. It is immutable."""

from typing import Any, NamedTuple

from game.app.frame.controls import Line
from game.app.shell.effects import Chore
from game.app.shell.screen import App, Screen, Shared, World
from game.app.storage.records import Record
from game.app.text.language import Message


class State(NamedTuple):
    shared: Shared
    stack: tuple[Screen, ...] = ()  # A game, and all that is open over it.
    banners: tuple[Message, ...] = ()
    offer: Line | None = None  # An offer to keep the games. See game/app/keeping.py.
    chores: tuple[Chore, ...] = ()  # The first is being done, and the rest wait.

    def app(self, world: World, at: int | None = None) -> App:
        """Return the `App` for the screen at this index. None is for a screen about to open."""
        return App(world, self.shared, self.stack[:at])

    @property
    def in_view(self) -> range:
        """The indexes of the screens that can be seen, from the top down."""
        lowest = max(at for at, screen in enumerate(self.stack) if screen.covers)
        return range(len(self.stack) - 1, lowest - 1, -1)

    @property
    def layers(self) -> list[Record]:
        return [layer for screen in self.stack for layer in screen.layers()]

    def with_shared(self, **changes: Any) -> "State":
        return self._replace(shared=self.shared._replace(**changes))

    def with_screen(self, at: int, screen: Screen) -> "State":
        if screen is self.stack[at]:
            return self
        return self._replace(stack=(*self.stack[:at], screen, *self.stack[at + 1 :]))

    def without_banner(self, key: str) -> "State":
        return self._replace(banners=tuple(each for each in self.banners if each.key != key))
