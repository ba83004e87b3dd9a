"""The base class of screens that have a desk."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app.commands import Command
from game.app.desk import acting, coaching
from game.app.desk.desk import Desk
from game.app.desk.layers import layers_of, recalled
from game.app.shell.effects import Changed, apart
from game.app.shell.screen import App, Job, Screen, Update
from game.app.storage.records import Record


@dataclass(frozen=True)
class DeskScreen(Screen):
    """Connects a desk to its screen, so that editing, notes, tips, Back and reload all work.

    It draws nothing. Each screen builds its own frame from `drawing.py` and `controls.py`.
    """

    desk: Desk

    @property
    def is_saved(self) -> bool:
        """Whether `saving` stores the draft. If not, the browser's history entry keeps it."""
        return False

    def saving(self) -> Update:
        """Store what has changed on the desk. Called after every change."""
        return self

    def with_desk(self, changed: Changed[Desk]) -> Update:
        """Return the screen with a changed desk, and the effects of the change."""
        desk, effects = acting.settle(self.desk, changed)
        screen, saves = apart(replace(self, desk=desk).saving())
        return screen, saves, effects

    def handle(self, app: App, command: Command) -> Update | None:
        by_screen = partial(super().handle, app, command)
        return acting.handle(self.desk, command, by_screen, self.with_desk)

    def covered(self) -> Self:
        """The last row and the ending are not animated again when they come back into view."""
        return replace(self, desk=replace(self.desk, has_moved=False))

    def job(self, app: App) -> Job | None:
        return coaching.job(self.desk, self.with_desk)

    def caught_up(self, app: App) -> Update:
        desk = coaching.with_aids(self.desk, app.shared)
        return self if desk is self.desk else self.with_desk(desk)

    def layers(self) -> list[Record]:
        return layers_of(self.desk, super().layers()[0], self.subject(), not self.is_saved)

    def recalling(self, layer: Record) -> Self:
        return replace(self, desk=recalled(self.desk, layer, self.subject()))
