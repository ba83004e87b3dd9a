"""I think of a code: an own board on which the coach fills in the rows."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app import actions as act
from game.app.coach.verdicts import Suggestion, suggestion
from game.app.desk.controls import CONFIRM
from game.app.desk.drawing import Overlay
from game.app.frame.board import Current
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Frame
from game.app.playing.boards import OwnBoard, new_id
from game.app.playing.editor import Editor
from game.app.playing.sizes import Size
from game.app.routes import Route
from game.app.screens.own import cards, entry
from game.app.screens.own.parts import MORE, own_board_view, own_chip
from game.app.screens.own.stored_board import OwnBoardScreen
from game.app.shell.effects import Say
from game.app.shell.screen import App, Job, Offers, Update, takes
from game.app.text.language import message
from game.rules import Level
from game.solver.codes.conflicts import Conflict
from game.solver.codes.position import Position


@dataclass(frozen=True)
class Guesser(OwnBoardScreen):
    route = Route.GUESSER
    guess: Suggestion | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls._at_place(app, *place) if place else cls._latest(app, app.level)

    @classmethod
    def _latest(cls, app: App, level: Level) -> Self:
        stored = app.store.latest_board(lambda each: each == level)
        return cls._showing(stored or OwnBoard.of(new_id(app.world.rng), level))

    @property
    def _is_over(self) -> bool:
        return isinstance(self.found, Position) and bool(cards.outcome_of(self.found))

    def offers(self, app: App) -> Offers:
        level = self.own.level
        return (
            super().offers(app)._replace(level=None if Size.of(level).is_for_own_board else level)
        )

    def job(self, app: App) -> Job | None:
        if isinstance(self.found, Position) and not (self.guess or self._is_over):
            return Job((self.subject(), "guess"), partial(suggestion, self.found), self._with_guess)
        return super().job(app)

    def _with_guess(self, guess: Suggestion) -> Update:
        return replace(self, guess=guess), Say(message("guesser.row", pegs=list(guess.row)))

    def frame(self, app: App) -> Frame:
        desk, found, number = self.desk, self.found, len(self.own.history) + 1
        current = self.guess and Current(
            Editor(self.guess.row, None),
            message("own.row", row=number),
            number,
            can_undo=bool(self.past),
            takes_taps=False,
        )
        if isinstance(found, Conflict):
            card, overlay = cards.conflict_card(found), self._clash(found)
        else:
            card, overlay = cards.guess_card(found, self.guess), Overlay()
        chip, board = own_chip(desk.level), own_board_view(desk, overlay, current, self._known_code)
        anew = Button(
            message("guesser.anew"), act.ANEW() if self.own.history else None, is_irreversible=True
        )
        line = self._line_for(card) if self.is_card_closed else None
        if isinstance(found, Conflict) or self._is_over:
            close = Button(message("page.close"), act.LEAVE())
            controls, keys = Controls(line, buttons=(MORE, anew, close)), {}
        else:
            controls = Controls(line, choices=entry.bars(desk), buttons=(MORE, anew, CONFIRM))
            keys = dict(self._keys())
        shown = None if self.is_card_closed else card
        return Frame(chip, board, controls, shown, keys=keys, takes_paste=True, keeps_awake=True)

    @staticmethod
    def _line_for(card: Card) -> Line:
        """Make the line that stands in for a closed card, and opens it again."""
        show = Button(message("status.show"), act.CODES(), look="tinted")
        return Line(card.task or card.heading or card.kicker, button=show)

    @takes(act.CLOSE_CARD)
    def on_close_card(self, app: App) -> Update:
        return replace(self, is_card_closed=True)

    @takes(act.CODES)
    def on_open_card(self, app: App) -> Update:
        return replace(self, is_card_closed=False)

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        return self._adding(app, self.guess.row) if self.guess else self

    @takes(act.LEVEL)
    def on_level(self, app: App, level: Level) -> Update:
        return self._latest(app, level)

    @takes(act.ANEW)
    def on_anew(self, app: App) -> Update:
        return self.on_agreed_clear_board(app) if self._is_over else super().on_anew(app)
