"""An own board on which the player enters the rows."""

from dataclasses import dataclass, replace

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.desk import coaching, editing
from game.app.desk.drawing import CONFIRM, peg_keys
from game.app.frame.controls import Controls
from game.app.frame.frame import Frame
from game.app.playing.boards import OwnBoard, board_level, new_id
from game.app.routes import Route
from game.app.screens.own import cards
from game.app.screens.own.entry import board_frame
from game.app.screens.own.stored_board import MORE, OwnBoardScreen
from game.app.shell.effects import Do, Open, Say
from game.app.shell.screen import App, Update, takes
from game.app.text.language import message
from game.solver.codes.conflicts import Conflict
from game.solver.codes.position import Position

_FIRST_SIZE = board_level("4-6-4")
_ADD = CONFIRM._replace(label=message("own.add"))


@dataclass(frozen=True)
class BoardScreen(OwnBoardScreen):
    """Its desk's card "codes" shows the codes that fit, or else why none does."""

    route = Route.BOARD

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        if place:
            return cls._at_place(app, *place)
        if latest := next((own for own in app.store.boards() if not own.coach_guesses), None):
            return cls._showing(latest)
        return cls._showing(OwnBoard.of(new_id(app.world.rng), _FIRST_SIZE)), Open(Route.BOARDS)

    def _with_found(self, found: Position | Conflict) -> Update:
        if isinstance(found, Conflict):
            return replace(self, found=found, desk=replace(self.desk, card="codes", reading=None))
        return replace(self, found=found), Say(cards.count_line(found).lead)

    def frame(self, app: App) -> Frame:
        desk, found = self.desk, self.found
        shows_codes = desk.card == "codes"
        frame = board_frame(
            replace(desk, card=None) if shows_codes else desk, cards.count_line(found)
        )
        assert frame.board
        card, controls = frame.card, frame.controls
        if isinstance(found, Conflict) and shows_codes:
            card = cards.conflict_card(found, self.fix)
        elif isinstance(found, Position) and shows_codes:
            card = cards.codes_card(found)
        elif card and card.task and isinstance(found, Position):
            card = card._replace(task=message("own.play-it") if found.size > 1 else None)
        if not desk.is_marking:
            buttons = *controls.buttons[:-1], MORE, _ADD
            controls = (Controls() if shows_codes and card else controls)._replace(buttons=buttons)
        board = self._marked(frame.board, shows_conflict=bool(desk.card))
        return self.with_bars(frame._replace(board=board, card=card, controls=controls))

    def handle(self, app: App, command: Command) -> Update | None:
        """While no code fits, that is all the coach has to say."""
        is_stuck = isinstance(self.found, Conflict)
        if is_stuck and command in coaching.ACTIONS and not is_one_of(command, act.EXPLAIN):
            return self.on_codes(app)
        if self.desk.card == "codes" and (
            command in editing.ACTIONS or is_one_of(command, act.NOTES)
        ):
            return replace(self, desk=replace(self.desk, card=None)).handle(app, command)
        return super().handle(app, command)

    @takes(act.CODES)
    def on_codes(self, app: App) -> Update:
        found = self.found
        can_show = isinstance(found, Conflict) or (found and found.size <= cards.MOST_LISTED)
        if not can_show:
            return self
        return replace(self, desk=replace(self.desk, card="codes", is_marking=False))

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        return self._adding(app, self.own.editor.pegs)

    @takes(act.TYPE)
    def on_type(self, app: App, digit: int) -> Update:
        """After both counts, a digit adds the row and begins the next."""
        if None in self.counts:
            return super().on_type(app, digit)
        peg = None if self.fault(self.own.editor.pegs) else peg_keys(self.own.level).get(str(digit))
        return self, Do(act.CONFIRM()), Do(peg) if peg else ()
