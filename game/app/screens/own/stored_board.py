"""A screen with an own board: it keeps that stored, finds what fits, and mends or undoes it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self, cast

from game.app import actions as act
from game.app.coach.pages import Light
from game.app.desk.desk import Desk, Draft
from game.app.frame.board import BoardView
from game.app.frame.controls import Button
from game.app.playing.boards import MOST_ROWS, OwnBoard, board_level
from game.app.playing.editor import Editor
from game.app.routes import Route
from game.app.screens.own import cards
from game.app.screens.own.entry import Counts, HintEntry
from game.app.shell.effects import Changed, Effect, Open, Save, Say, Tell, apart, ask
from game.app.shell.screen import App, Job, Offers, Update, takes
from game.app.storage.boards import turns_text
from game.app.text.language import Message, message
from game.app.text.phrases import hint_in_words
from game.rules import Row
from game.solver.codes.conflicts import MOST_SETS, Conflict, conflict
from game.solver.codes.position import Position, positions
from game.solver.inputs import NoCodeFits
from game.steps import Steps

MORE = Button(message("own.more"), act.DIALOG(Route.BOARDS), "icon", "dots")

Stage = tuple[OwnBoard, Counts]


@dataclass(frozen=True)
class OwnBoardScreen(HintEntry):
    is_saved = True
    own: OwnBoard
    past: tuple[Stage, ...] = ()  # Before each change of the rows or the size.
    future: tuple[Stage, ...] = ()
    found: Position | Conflict | None = None  # None while it is being worked out.
    fix: int = 0  # Which of the conflict's is shown.

    @classmethod
    def _at_place(cls, app: App, board_id: str, size: str) -> Self:
        """An empty board is not stored, so the place has its size too."""
        return cls._showing(app.store.board(board_id) or OwnBoard.of(board_id, board_level(size)))

    @classmethod
    def _showing(cls, own: OwnBoard) -> Self:
        desk = Desk(own.level, own.history, _draft(own), is_open=not own.coach_guesses)
        return cls(desk, Counts(), own)

    def place(self) -> tuple[str, ...]:
        return self.own.id, self.own.level.name

    def subject(self) -> str:
        return " ".join((*self.place(), turns_text(self.own.history)))

    def own_board(self) -> OwnBoard:
        return self.own

    def offers(self, app: App) -> Offers:
        return Offers((Button(MORE.label, act.DIALOG(Route.BOARDS)),))

    def aided(self, app: App, desk: Desk) -> Desk:
        """The codes are always counted here, and a row from elsewhere need not fit."""
        return desk

    def with_desk(self, changed: Changed[Desk], *more: Effect) -> Update:
        updated, effects = apart(super().with_desk(changed, *more))
        screen = cast(Self, updated)
        own = self.own._replace(**screen.desk.draft._asdict())
        return replace(screen, own=own), () if own == self.own else Save(own), effects

    def caught_up(self, app: App) -> Update:
        """With another tab, and with the screens that mend this board."""
        own, stored = self.own, app.store.board(self.own.id)
        stored = stored or (own if own.untouched else OwnBoard.of(own.id, own.level))
        if (stored.level, stored.history) != (own.level, own.history):
            return self._after(stored)
        desk = self.desk.moved_on(own.history, _draft(stored), self.desk.is_open)
        return self if stored == own else replace(self, own=stored, desk=desk)

    def _after(self, own: OwnBoard) -> Self:
        return replace(self._showing(own), past=(*self.past, (self.own, self.counts)))

    def _changed_to(self, app: App, own: OwnBoard, *said: Effect) -> Update:
        own = own._replace(used_ms=app.now.ms)
        return self._after(own), Save(own), said

    def job(self, app: App) -> Job | None:
        if self.found is None:
            return Job(self.subject(), partial(_survey, self.own), self._with_found)
        return None if isinstance(self.found, Conflict) else super().job(app)

    def _with_found(self, found: Position | Conflict) -> Update:
        return replace(self, found=found)

    def _marked(self, board: BoardView, shows_conflict: bool) -> BoardView:
        """With the rows that clash, or with the code once a row has been it."""
        found, rows, current = self.found, board.rows, board.current
        if isinstance(found, Conflict) and shows_conflict:
            named = tuple(sorted(set().union(*found.sets[: MOST_SETS - 1])))
            chosen = found.fixes[self.fix].row if found.fixes else None
            rows = rows._replace(light=Light(named, blacks=named), fades=True, chosen=chosen)
        elif isinstance(found, Position) and cards.outcome_of(found) == "won":
            board = board._replace(secret=found.some_codes(1)[0])
        label = message("own.row", row=len(rows.history) + 1)
        can_undo = not self.desk.is_marking and bool(self.past or self.desk.undo)
        current = current and current._replace(label=label, can_undo=can_undo)
        return board._replace(rows=rows, current=current)

    def _adding(self, app: App, row: Row) -> Update:
        own = self.own
        if fault := self.fault(row):
            return replace(self, desk=replace(self.desk, card=None)), Tell(fault)
        kept = tuple(peg if slot in own.held else None for slot, peg in enumerate(own.editor.pegs))
        history, hint = (*own.history, (row, self.counts.hint)), hint_in_words(self.counts.hint)
        said = Say(message("spoken.row", row=len(history), pegs=list(row), hint=hint))
        return self._changed_to(
            app, own._replace(history=history, editor=Editor.holding(kept)), said
        )

    def fault(self, row: Row) -> Message | None:
        is_full = len(self.own.history) == MOST_ROWS
        return message("unreadable.board-rows", most=MOST_ROWS) if is_full else super().fault(row)

    @takes(act.UNDO)
    def on_undo(self, app: App) -> Update | None:
        if self.desk.undo or not self.past:
            return None
        *past, stage = self.past
        return self._at(stage, tuple(past), (*self.future, (self.own, self.counts)), "undone")

    @takes(act.REDO)
    def on_redo(self, app: App) -> Update | None:
        if self.desk.redo or not self.future:
            return None
        *future, stage = self.future
        return self._at(stage, (*self.past, (self.own, self.counts)), tuple(future), "redone")

    def _at(
        self, stage: Stage, past: tuple[Stage, ...], future: tuple[Stage, ...], done: str
    ) -> Update:
        own, counts = stage
        screen = replace(self._showing(own), counts=counts, past=past, future=future)
        rows = message("own.rows-now", n=len(own.history))
        return screen, Save(own), Tell(message(f"status.{done}"), rows)

    @takes(act.UNCOVER)
    def on_uncover(self, app: App) -> Update:
        """For printing: no tip is pencilled on the board, and no codes are listed."""
        return replace(self, desk=replace(self.desk, card=None, is_marking=False))

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, number: int) -> Update:
        return self, Open(Route.CORRECT, (str(number),))

    @takes(act.KNOW_CODE)
    def on_know_code(self, app: App) -> Update:
        return self, Open(Route.REAL_CODE)

    @takes(act.OTHER_FIX)
    def on_other_fix(self, app: App) -> Update:
        fixes = self.found.fixes if isinstance(self.found, Conflict) else ()
        return replace(self, fix=(self.fix + 1) % len(fixes)) if fixes else self

    @takes(act.FIX)
    def on_fix(self, app: App) -> Update:
        if not (isinstance(self.found, Conflict) and self.found.fixes):
            return self
        number, hint, _codes = self.found.fixes[self.fix]
        own = self.own.with_turns(number, (self.own.history[number - 1][0], hint))
        return self._changed_to(app, own, Say(message("own.corrected", row=number)))

    @takes(act.ALLOW_REPEATS)
    def on_allow_repeats(self, app: App) -> Update:
        return self._changed_to(app, self.own.with_free_repeats())

    @takes(act.ANEW)
    def on_anew(self, app: App) -> Update:
        return self, ask(act.AGREED_CLEAR_BOARD)

    @takes(act.AGREED_CLEAR_BOARD)
    def on_agreed_clear_board(self, app: App) -> Update:
        return self._changed_to(app, OwnBoard.of(self.own.id, self.own.level))


def _draft(own: OwnBoard) -> Draft:
    return Draft(own.editor, own.held, own.notes)


def _survey(own: OwnBoard) -> Steps[Position | Conflict]:
    try:
        return (yield from positions(own.level, own.history))[-1]
    except NoCodeFits:
        return (yield from conflict(own.level, own.history))
