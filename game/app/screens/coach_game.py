"""The coach's own game with the code of a finished game."""

from dataclasses import dataclass, replace
from functools import partial

from game.app import actions as act
from game.app.coach.verdicts import reason_for
from game.app.desk.desk import Desk
from game.app.desk.drawing import Overlay, board_of
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls
from game.app.frame.frame import Chip, Frame
from game.app.playing.play import Play
from game.app.progress.judged import coachs_game
from game.app.routes import Route
from game.app.shell.screen import App, Gone, Job, Offers, Screen, Update, takes
from game.app.text.language import message
from game.rules import Game
from game.solver.codes.position import Position, positions
from game.steps import Steps

_KEYS = {"ArrowLeft": act.NEXT_ROW(-1), "ArrowRight": act.NEXT_ROW(1)}


@dataclass(frozen=True)
class CoachsGame(Screen):
    """Shows all the coach's rows at once, and the reason for one of them at a time."""

    route = Route.COACHS_GAME
    passes_on = (act.NEW_GAME,)
    play: Play  # The player's game.
    row: int = 0  # The one that is explained, from 1. With 0, the card tells of the whole game.
    path: tuple[Position, ...] = ()  # At the start and after each row. Empty while it thinks.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        if not app.play.over:
            raise Gone(app.play.id)
        return cls(app.play, int(place[0]) if place else 0)

    def place(self) -> tuple[str, ...]:
        return (str(self.row),)

    def caught_up(self, app: App) -> Update:
        if app.play.id != self.play.id:
            raise Gone(self.play.id)
        return self

    def offers(self, app: App) -> Offers:
        return app.offers_below()

    def job(self, app: App) -> Job | None:
        if self.path:
            return None
        return Job(self.play.id, partial(_path_of, self.play.game), self._with_path)

    def _with_path(self, path: tuple[Position, ...]) -> Update:
        return replace(self, path=path, row=self.row if 0 < self.row < len(path) else 0)

    def frame(self, app: App) -> Frame:
        history = self.path[-1].history if self.path else ()
        desk = replace(Desk.blank(self.play.level, history), is_open=False)
        left = tuple(position.size for position in self.path)
        overlay = Overlay(chosen=self.row if self.path and self.row else None, left=left)
        board = board_of(desk, overlay, secret=self.play.game.secret, is_dense=True)
        buttons = (
            Button(message("page.close"), act.LEAVE()),
            self._turn(-1, Button(message("page.previous-row"), None, "icon", "left")),
            self._turn(1, Button(message("page.next-row"), None, "icon", "right")),
        )
        chip = Chip(message("ending.coach"), message("coach-game.title"))
        return Frame(chip, board, Controls(buttons=buttons), self._card(), keys=_KEYS)

    def _turn(self, step: int, button: Button) -> Button:
        can_turn = 0 <= self.row + step < len(self.path)
        return button._replace(command=act.NEXT_ROW(step)) if can_turn else button

    def _card(self) -> Card:
        title = message("coach-game.title")
        if not self.path:
            return Card(title, (message("status.thinking"),), is_busy=True)
        history, secret = self.path[-1].history, self.play.game.secret
        if not self.row:
            key = "coach-game.won" if history[-1][0] == secret else "coach-game.lost"
            return Card(title, (message("coach-game.how"),), message(key, n=len(history)))
        (row, _), (before, after) = history[self.row - 1], self.path[self.row - 1 : self.row + 1]
        outcome = message("outcome.won", n=before.size)
        if row != secret:
            outcome = message("coach-game.left", n=after.size)
        reason = () if before.size == 1 else (reason_for(before, row),)
        return Card(message("coach-game.row", row=self.row), (*reason, outcome))

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, row: int) -> Update:
        return replace(self, row=row) if 0 <= row < len(self.path) else self

    @takes(act.NEXT_ROW)
    def on_next_row(self, app: App, step: int) -> Update:
        return self.on_explain(app, self.row + step)


def _path_of(game: Game) -> Steps[tuple[Position, ...]]:
    coachs = yield from coachs_game(game)
    return tuple((yield from positions(coachs.level, coachs.history)))
