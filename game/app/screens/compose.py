"""Setting a code for a friend."""

from dataclasses import dataclass
from typing import Self, cast

from game.app import actions as act
from game.app.desk.controls import CONFIRM, controls_of, keys_of, status_line
from game.app.desk.desk import Desk
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import board_of
from game.app.frame.controls import Button, Line
from game.app.frame.frame import Chip, Frame
from game.app.kinds.challenge import new_challenge
from game.app.playing.sizes import link_name, read_level
from game.app.routes import Route
from game.app.shell.effects import Close, Open, Save, Say, Tell
from game.app.shell.screen import App, Offers, Screen, Update, takes
from game.app.storage.records import Record
from game.app.text.language import message
from game.app.text.phrases import fault_in_code, repeat_limit
from game.rules import Code, Level

_BUTTONS = (
    Button(message("page.cancel"), act.LEAVE(), "back"),
    CONFIRM._replace(label=message("board.done")),
)


@dataclass(frozen=True)
class Compose(DeskScreen):
    route = Route.COMPOSE

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        level = read_level(place[0]) if place else app.level
        return cls(Desk.blank(level, purpose="code")), Say(message("status.compose"))

    def place(self) -> tuple[str, ...]:
        return (link_name(self.desk.level),)

    def layers(self) -> list[Record]:
        """Leave the pegs out of the browser's history, where a guest could go back to them."""
        return Screen.layers(self)

    def recalling(self, layer: Record) -> Self:
        return self

    def frame(self, app: App) -> Frame:
        limit = message("status.limit", limit=repeat_limit(self.desk.level))
        title = message("board.composing")
        desk, line = self.desk, status_line(self.desk, Line(message("status.compose"), limit))
        board = board_of(desk, secret=(), title=title, counts_rows=False, is_centred=True)
        return Frame(Chip(title), board, controls_of(desk, line, _BUTTONS), keys=keys_of(desk))

    def offers(self, app: App) -> Offers:
        return Offers(level=self.desk.level)

    @takes(act.LEVEL)
    def on_level(self, app: App, level: Level) -> Update:
        return self.open(app, link_name(level))

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        level, pegs = self.desk.level, self.desk.editor.pegs
        if fault := fault_in_code(level, pegs):
            return self, Tell(fault)
        challenge = new_challenge(level, cast(Code, pegs), app.world.rng, app.now)
        mine = challenge._replace(is_mine=True)
        return self, Close(), Save(mine), Open(Route.COMPOSED, (mine.id,))
