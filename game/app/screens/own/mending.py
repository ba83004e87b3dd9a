"""Mending an own board: one row by hand, or all the hints from the real code."""

from dataclasses import dataclass
from typing import cast

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.pages import Fit
from game.app.commands import Command
from game.app.desk.controls import controls_of, keys_of, status_line
from game.app.desk.desk import Counts, Desk, Draft
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import Overlay, current_row
from game.app.frame.card import Card
from game.app.frame.controls import Button, Line
from game.app.frame.frame import Frame
from game.app.playing.boards import OwnBoard
from game.app.playing.editor import Editor
from game.app.routes import Route
from game.app.screens.own import entry
from game.app.screens.own.parts import own_board_view, own_chip
from game.app.shell.effects import Close, Do, Effects, Save, Say, Tell
from game.app.shell.screen import App, Gone, Update, takes
from game.app.text.language import message
from game.app.text.phrases import rows_named, whole_hint
from game.rules import Code
from game.rules.secrets import overused_colour

_CANCEL = Button(message("page.cancel"), act.LEAVE())
_MOST_SPELT_OUT = 2


@dataclass(frozen=True)
class Correction(DeskScreen):
    """Changes or removes one row of an own board."""

    route = Route.CORRECT
    number: int

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        own, number = app.board, int(place[0])
        if not 1 <= number <= len(own.history):
            raise Gone(number)
        row, hint = own.history[number - 1]
        draft = Draft.empty(own.level)._replace(editor=Editor(row, None))
        desk = Desk(own.level, own.history, draft, "code", counts=Counts(*hint))
        return cls(desk, number), Say(message("own.correcting", row=number))

    def place(self) -> tuple[str, ...]:
        return (str(self.number),)

    def caught_up(self, app: App) -> Update:
        _check_same_rows(app, self.desk)
        return self

    def handle(self, app: App, command: Command) -> Update | None:
        changed = entry.ACTIONS.take(self.desk, command)
        return self.with_desk(changed) if changed else super().handle(app, command)

    def frame(self, app: App) -> Frame:
        desk, label = self.desk, message("own.correcting", row=self.number)
        current = current_row(desk, label, self.number)
        remove = Button(message("own.remove"), act.REMOVE_ROW())
        buttons = _CANCEL, remove, Button(message("own.save"), act.CONFIRM(), "primary")
        return Frame(
            own_chip(desk.level),
            own_board_view(desk, Overlay(chosen=self.number), current),
            controls_of(desk, status_line(desk, Line(label)), buttons, entry.bars(desk)),
            keys={**entry.entry_keys(desk), "e": act.EXPLAIN(self.number - 1 or len(desk.history))},
            keeps_awake=True,
        )

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, number: int) -> Update:
        return self.open(app, str(number)) if number <= len(self.desk.history) else self

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        row = self.desk.editor.pegs
        if fault := entry.fault_in_turn(self.desk.level, row, self.desk.counts):
            return self, Tell(fault)
        own = app.board.with_turns(self.number, (row, self.desk.counts.hint))
        return self, _closing_with(app, own), Say(message("own.corrected", row=self.number))

    @takes(act.REMOVE_ROW)
    def on_remove_row(self, app: App) -> Update:
        own = app.board.with_turns(self.number)
        return self, _closing_with(app, own), Tell(message("own.removed", row=self.number))


@dataclass(frozen=True)
class RealCode(DeskScreen):
    """Takes the real code, and corrects every hint of the board from it."""

    route = Route.REAL_CODE

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        own = app.board
        return cls(Desk.blank(own.level, own.history, "code")), Say(message("own.code"))

    def caught_up(self, app: App) -> Update:
        _check_same_rows(app, self.desk)
        return self

    def frame(self, app: App) -> Frame:
        desk = self.desk
        if None in desk.editor.pegs:
            line = status_line(desk, Line(message("own.code"), message("own.code.why")))
            overlay, card = Overlay(), None
        else:
            fits = check(desk.level, desk.history, desk.editor.pegs).fits
            overlay = Overlay(fits=fits, check_label=message("own.with-code"))
            line, card = None, self._slips(fits)
        mend = Button(message("own.mend"), act.CONFIRM(), "primary")
        board, controls = (
            own_board_view(desk, overlay, None),
            controls_of(desk, line, (_CANCEL, mend)),
        )
        return Frame(own_chip(desk.level), board, controls, card, keys=keys_of(desk))

    def _slips(self, fits: tuple[Fit, ...]) -> Card:
        """Make the card that says which hints were wrong, if the entered code is the real one."""
        desk = self.desk
        wrong = {n: fit.would for n, fit in enumerate(fits, 1) if fit.would}
        said = []
        for number, right in list(wrong.items())[:_MOST_SPELT_OUT]:
            _, given = desk.history[number - 1]
            said.append(
                message("own.should", row=number, right=whole_hint(right), given=whole_hint(given))
            )
        if overused_colour(desk.level, desk.editor.pegs):
            said.append(message("own.repeats"))
        kicker = message("own.slip" if wrong else "own.no-slip", rows=rows_named(list(wrong)))
        return Card(kicker, tuple(said))

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, number: int) -> Update:
        return self, Close(), Do(act.EXPLAIN(number))

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        own, code = app.board, cast(Code, self.desk.editor.pegs)
        if not all(code):
            return self, Tell(message("refused.blank"))
        own = own.with_free_repeats() if overused_colour(own.level, code) else own
        history = tuple((row, own.level.score(code, row)) for row, _ in own.history)
        return self, _closing_with(app, own._replace(history=history))


def _check_same_rows(app: App, desk: Desk) -> None:
    """Raise Gone if another tab has changed the board since this screen opened."""
    if (app.board.level, app.board.history) != (desk.level, desk.history):
        raise Gone(app.board.id)


def _closing_with(app: App, own: OwnBoard) -> Effects:
    return Close(), Save(own._replace(used_ms=app.now.ms))
