"""An own board on which the player enters the rows."""

from dataclasses import dataclass, replace
from functools import partial

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.desk import coaching, editing
from game.app.desk.cards import card_of
from game.app.desk.controls import CONFIRM, controls_of, peg_keys, status_line, tip_and_notes
from game.app.desk.desk import Counts, Desk
from game.app.desk.drawing import current_row, grid_of
from game.app.frame.card import Card
from game.app.frame.controls import Controls
from game.app.frame.frame import Frame
from game.app.playing.boards import OwnBoard, board_level, new_id
from game.app.routes import Route
from game.app.screens.own import cards, entry
from game.app.screens.own.parts import MORE, own_board_view, own_chip
from game.app.screens.own.stored_board import OwnBoardScreen
from game.app.shell.effects import Do, Open, Say
from game.app.shell.screen import App, Job, Update, takes
from game.app.text.language import message
from game.solver.codes.conflicts import Conflict
from game.solver.codes.position import Position
from game.steps import Steps

_FIRST_SIZE = board_level("4-6-4")
_ADD = CONFIRM._replace(label=message("own.add"))


@dataclass(frozen=True)
class BoardScreen(OwnBoardScreen):
    """Takes rows and their hints from the player. Shows the codes that fit, or why none does."""

    route = Route.BOARD

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        """With no place it opens the latest board, and with the place "new" an empty one."""
        if len(place) > 1:
            return cls._at_place(app, *place)
        if not place and (latest := app.store.latest_board(lambda level: level.open_ended)):
            return cls._showing(latest)
        return cls._showing(OwnBoard.of(new_id(app.world.rng), _FIRST_SIZE)), Open(Route.BOARDS)

    def job(self, app: App) -> Job | None:
        """Grade a riddle with one answer, when there is nothing else to think about."""
        job, found = super().job(app), self.found
        if (
            job
            or self.desk.stars
            or not (isinstance(found, Position) and cards.has_one_answer(found))
        ):
            return job
        return Job((self.subject(), "stars"), partial(_stars, found), self._with_stars)

    def _with_stars(self, stars: int) -> Update:
        return replace(self, desk=replace(self.desk, stars=stars))

    @property
    def _offers_help(self) -> bool:
        """Whether the riddle's card is shown. It gives way to any work on the next row."""
        desk = self.desk
        is_busy = desk.card or desk.is_marking or any(desk.editor.pegs) or desk.counts != Counts()
        return cards.has_one_answer(self.found) and not (is_busy or self.is_card_closed)

    def _with_found(self, found: Position | Conflict) -> Update:
        if isinstance(found, Conflict):
            return replace(self, found=found, desk=replace(self.desk, card="codes", reading=None))
        screen = replace(self, found=found)
        return screen, () if screen._offers_help else Say(cards.count_line(found).lead)

    def frame(self, app: App) -> Frame:
        desk, found = self.desk, self.found
        codes_card = self._codes_card() if desk.card == "codes" else None
        # This screen has its own list of codes, so the desk is drawn as if that card were closed.
        plain = replace(desk, card=None) if desk.card == "codes" else desk
        label = message("own.row", row=len(desk.history) + 1)
        current = current_row(desk, label, can_undo=bool(self.past))
        overlay = self._clash(found) if isinstance(found, Conflict) and desk.card else None
        buttons = *tip_and_notes(plain), MORE, _ADD
        line = status_line(plain, cards.count_line(found))
        controls = controls_of(plain, line, buttons, entry.bars(desk))
        is_short = desk.card == "way" and desk.reading and desk.reading.is_short
        if self._offers_help:
            controls = controls_of(plain, None, buttons)
        elif (codes_card or is_short) and not desk.is_marking:  # A list takes the palette's room.
            controls = Controls(buttons=buttons)
        return Frame(
            own_chip(desk.level),
            own_board_view(plain, overlay, current, self._known_code),
            controls,
            cards.riddle_card() if self._offers_help else codes_card or self._coachs_card(plain),
            grid_of(desk),
            keys=self._keys(),
            takes_paste=True,
            keeps_awake=True,
        )

    def _codes_card(self) -> Card | None:
        if isinstance(self.found, Conflict):
            return cards.conflict_card(self.found)
        return cards.codes_card(self.found) if self.found else None

    def _coachs_card(self, desk: Desk) -> Card | None:
        """A tip ends in a row to play on the real board, not in one to confirm here."""
        card = card_of(desk)
        if card and card.task and isinstance(self.found, Position):
            return card._replace(task=message("own.play-it") if self.found.size > 1 else None)
        return card

    def handle(self, app: App, command: Command) -> Update | None:
        """While no code fits, asking the coach shows why. An edit closes the list of codes."""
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

    @takes(act.WAY)
    def on_way(self, app: App) -> Update:
        desk = coaching.show_way(self.desk, len(self.desk.history))
        return self.with_desk(desk) if cards.has_one_answer(self.found) else self

    @takes(act.CLOSE_CARD)
    def on_close_card(self, app: App) -> Update:
        return replace(self, is_card_closed=True)

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        return self._adding(app, self.own.editor.pegs)

    @takes(act.TYPE)
    def on_type(self, app: App, digit: int) -> Update | None:
        """After both counts, a digit adds the row and begins the next."""
        if None in self.desk.counts:
            return None
        peg = (
            None if self._fault(self.own.editor.pegs) else peg_keys(self.own.level).get(str(digit))
        )
        return self, Do(act.CONFIRM()), Do(peg) if peg else ()


def _stars(position: Position) -> Steps[int]:
    yield
    from game.solver.deduction.stars import stars_of

    return (yield from stars_of(position))
