"""Mending an own board: one row by hand, or all the hints from the real code."""

from dataclasses import dataclass, replace
from typing import cast

from game.app import actions as act
from game.app.coach.check import check
from game.app.desk.desk import Desk
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import CONFIRM
from game.app.frame.card import Card
from game.app.frame.controls import Button, Line
from game.app.frame.frame import Frame
from game.app.playing.boards import OwnBoard
from game.app.playing.editor import Editor
from game.app.routes import Route
from game.app.screens.own.entry import Counts, HintEntry, board_frame
from game.app.shell.effects import Close, Do, Effects, Save, Say, Tell
from game.app.shell.screen import App, Gone, Update, takes
from game.app.text.language import message
from game.app.text.phrases import rows_named, whole_hint
from game.rules import Code, score
from game.rules.secrets import overused_colour

_CANCEL = Button(message("page.cancel"), act.LEAVE())
_MOST_SPELT_OUT = 2


@dataclass(frozen=True)
class _Mending(DeskScreen):
    def caught_up(self, app: App) -> Update:
        own = app.board
        if (own.level, own.history) != (self.desk.level, self.desk.history):
            raise Gone(own.id)
        return self

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, number: int) -> Update:
        return self, Close(), Do(act.EXPLAIN(number))

    def _done(self, app: App, own: OwnBoard) -> Effects:
        return Close(), Save(own._replace(used_ms=app.now.ms))


@dataclass(frozen=True)
class Correction(_Mending, HintEntry):
    route = Route.CORRECT
    number: int

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        own, number = app.board, int(place[0])
        if not 1 <= number <= len(own.history):
            raise Gone(number)
        row, hint = own.history[number - 1]
        desk = Desk.blank(own.level, own.history, "code")
        desk = replace(desk, draft=desk.draft._replace(editor=Editor(row, None)))
        return cls(desk, Counts(*hint), number), Say(message("own.correcting", row=number))

    def place(self) -> tuple[str, ...]:
        return (str(self.number),)

    def frame(self, app: App) -> Frame:
        label = message("own.correcting", row=self.number)
        frame = board_frame(self.desk, Line(label))
        assert frame.board
        current = frame.board.current
        board = frame.board._replace(
            rows=frame.board.rows._replace(chosen=self.number),
            current=current and current._replace(label=label, number=self.number),
        )
        remove = Button(message("own.remove"), act.REMOVE_ROW())
        buttons = _CANCEL, remove, CONFIRM._replace(label=message("own.save"))
        controls = frame.controls._replace(buttons=buttons)
        return self.with_bars(frame._replace(board=board, controls=controls))

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, number: int) -> Update:
        return self.open(app, str(number)) if number <= len(self.desk.history) else self

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if fault := self.fault(row := self.desk.editor.pegs):
            return self, Tell(fault)
        own = app.board.with_turns(self.number, (row, self.counts.hint))
        return self, self._done(app, own), Say(message("own.corrected", row=self.number))

    @takes(act.REMOVE_ROW)
    def on_remove_row(self, app: App) -> Update:
        own = app.board.with_turns(self.number)
        return self, self._done(app, own), Tell(message("own.removed", row=self.number))


@dataclass(frozen=True)
class RealCode(_Mending):
    route = Route.REAL_CODE

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        own = app.board
        return cls(Desk.blank(own.level, own.history, "code")), Say(message("own.code"))

    def frame(self, app: App) -> Frame:
        level, history, pegs = self.desk.level, self.desk.history, self.desk.editor.pegs
        frame = board_frame(self.desk, Line(message("own.code"), message("own.code.why")))
        mend = CONFIRM._replace(label=message("own.mend"))
        controls = frame.controls._replace(buttons=(_CANCEL, mend))
        if None in pegs or not frame.board:
            return frame._replace(controls=controls)
        fits = check(level, history, pegs).fits
        wrong = {n: fit.would for n, fit in enumerate(fits, 1) if fit.would}
        said = [
            message(
                "own.should", row=n, right=whole_hint(right), given=whole_hint(history[n - 1][1])
            )
            for n, right in list(wrong.items())[:_MOST_SPELT_OUT]
        ]
        said += [message("own.repeats")] * bool(overused_colour(level, pegs))
        kicker = message("own.slip" if wrong else "own.no-slip", rows=rows_named(list(wrong)))
        rows = frame.board.rows._replace(fits=fits)
        board = frame.board._replace(rows=rows, check_label=message("own.with-code"))
        return frame._replace(
            board=board, card=Card(kicker, tuple(said)), controls=controls._replace(line=None)
        )

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        own, code = app.board, cast(Code, self.desk.editor.pegs)
        if not all(code):
            return self, Tell(message("own.whole-code"))
        own = own.with_free_repeats() if overused_colour(own.level, code) else own
        history = tuple((row, score(code, row)) for row, _ in own.history)
        return self, self._done(app, own._replace(history=history))
