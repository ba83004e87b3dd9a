"""Another try at one row of a finished game. It is judged at once, and nothing is saved."""

from dataclasses import dataclass, replace
from functools import partial

from game.app import actions as act
from game.app.coach.review import RowCard, review
from game.app.desk.cards import card_of
from game.app.desk.controls import CONFIRM, controls_of, keys_of, status_line, tip_and_notes
from game.app.desk.desk import Desk, Draft
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import board_of, grid_of
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Chip, Frame
from game.app.playing.notation import letters_of, pegs_from
from game.app.routes import Route
from game.app.screens.review import verdict_card, verdict_overlay
from game.app.shell.effects import Tell
from game.app.shell.screen import App, Gone, Job, Update, takes
from game.app.text.language import message
from game.rules import Game, IllegalRow


@dataclass(frozen=True)
class Retry(DeskScreen):
    """Replays a game from row `row`. `game` has the rows before it, and then the new try."""

    route = Route.RETRY
    row: int
    game: Game
    verdict: RowCard | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        whole, row, tried = app.play.game, int(place[0]), map(pegs_from, place[1:])
        if not app.play.over or not 1 <= row <= len(whole.rows):
            raise Gone(app.play.id)
        game = Game(whole.level, whole.secret, (*whole.rows[: row - 1], *tried))
        return cls(replace(Desk.blank(game.level, game.history), is_open=not place[1:]), row, game)

    def subject(self) -> str:
        return letters_of(sum(self.game.rows, ()))

    def place(self) -> tuple[str, ...]:
        return str(self.row), *map(letters_of, self.game.rows[self.row - 1 :])

    def job(self, app: App) -> Job | None:
        if self.desk.is_open or self.verdict:
            return super().job(app)
        work = partial(review, self.game.level, self.game.history)
        return Job(self.game, work, lambda found: replace(self, verdict=found.cards[-1]))

    def frame(self, app: App) -> Frame:
        desk, chip = self.desk, Chip(message("chip.retry"))
        if desk.is_open:
            task = Line(message("retry.lead", row=self.row), message("retry.task"))
            controls = controls_of(desk, status_line(desk, task), (*tip_and_notes(desk), CONFIRM))
            board, keys = board_of(desk), keys_of(desk)
            return Frame(chip, board, controls, card_of(desk), grid_of(desk), keys=keys)
        again = Button(message("retry.again"), act.RETRY(self.row), "primary", is_irreversible=True)
        buttons = Button(message("retry.leave"), act.BACK()), again
        if not (verdict := self.verdict):
            thinking = Line(message("status.thinking"))
            return Frame(chip, board_of(desk), Controls(thinking, buttons=buttons))
        marks = (*[""] * (self.row - 1), verdict.mark)
        board = board_of(desk, verdict_overlay(desk, self.row, verdict, marks), is_dense=True)
        card = verdict_card(message("retry.title", row=self.row), verdict)
        return Frame(chip, board, Controls(buttons=buttons), card)

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if not self.desk.is_open:
            return self
        try:
            game = self.game.play(self.desk.editor.pegs)
        except IllegalRow as refusal:
            return self, Tell(message(f"refused.{refusal.reason}"))
        desk = self.desk.moved_on(game.history, Draft.empty(game.level), is_open=False)
        return replace(self, game=game, desk=desk)

    @takes(act.RETRY)
    def on_retry(self, app: App, row: int) -> Update:
        return self.open(app, str(row))
