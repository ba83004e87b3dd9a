"""The base class of the two screens that show a stored own board.

It keeps the board stored, works out which codes fit, and undoes or mends its rows.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app import actions as act
from game.app.coach.pages import Light
from game.app.commands import Command
from game.app.desk import acting, coaching
from game.app.desk.desk import Counts, Desk, Draft
from game.app.desk.drawing import Overlay
from game.app.desk.layers import layers_of, recalled
from game.app.frame.controls import Button, Keys
from game.app.playing.boards import OwnBoard, board_level
from game.app.playing.editor import Editor
from game.app.playing.sizes import OPEN_BOARD_ROWS, Size
from game.app.routes import Route
from game.app.screens.own import cards, entry
from game.app.screens.own.parts import MORE, sharing
from game.app.shell.effects import Changed, Effect, Open, Print, Save, Say, Tell, ask
from game.app.shell.screen import App, Job, Offers, Screen, Update, takes
from game.app.storage.boards import turns_text
from game.app.storage.records import Record
from game.app.text.language import Message, message
from game.app.text.phrases import hint_in_words
from game.rules import Row
from game.rules.scoring import EXACT_ONLY
from game.solver.codes.conflicts import MOST_SETS, Conflict, conflict
from game.solver.codes.position import Position, positions
from game.solver.inputs import NoCodeFits
from game.steps import Steps

Stage = tuple[OwnBoard, Counts]  # What Undo goes back to.


@dataclass(frozen=True)
class OwnBoardScreen(Screen):
    """It connects its desk as `DeskScreen` does, but with no aids and with hints to enter.

    The aids have no use here: the codes are always counted, and a row from elsewhere need not fit.
    """

    desk: Desk
    own: OwnBoard
    past: tuple[Stage, ...] = ()  # The board before each change of its rows or size.
    future: tuple[Stage, ...] = ()
    # The codes that fit, or why none does. None while that is being worked out.
    found: Position | Conflict | None = None
    is_card_closed: bool = False  # The card that opens by itself, until the rows change.
    asks_for_row: bool = False  # The next digit key chooses a row to correct.

    @classmethod
    def _at_place(cls, app: App, board_id: str, size: str) -> Self:
        """Open a board by its id. An empty board is not stored, so its size is needed too."""
        return cls._showing(app.store.board(board_id) or OwnBoard.of(board_id, board_level(size)))

    @classmethod
    def _showing(cls, own: OwnBoard) -> Self:
        return cls(Desk(own.level, own.history, _draft(own), is_open=not own.coach_guesses), own)

    def place(self) -> tuple[str, ...]:
        return self.own.id, self.own.level.name

    def subject(self) -> str:
        return " ".join((*self.place(), turns_text(self.own.history)))

    def own_board(self) -> OwnBoard:
        return self.own

    def offers(self, app: App) -> Offers:
        return Offers((Button(MORE.label, MORE.command),))

    def layers(self) -> list[Record]:
        return layers_of(self.desk, super().layers()[0], self.subject(), keeps_draft=False)

    def recalling(self, layer: Record) -> Self:
        return replace(self, desk=recalled(self.desk, layer, self.subject()))

    def with_desk(self, changed: Changed[Desk]) -> Update:
        """Return the screen with a changed desk, and store the board if its draft has changed."""
        desk, effects = acting.settle(self.desk, changed)
        own = self.own._replace(**desk.draft._asdict())
        return replace(self, desk=desk, own=own), () if own == self.own else Save(own), effects

    def handle(self, app: App, command: Command) -> Update | None:
        if self.asks_for_row:
            return replace(self, asks_for_row=False).handle(app, command)
        by_screen = partial(super().handle, app, command)
        if update := acting.handle(self.desk, command, by_screen, self.with_desk):
            return update
        changed = entry.ACTIONS.take(self.desk, command)
        return self.with_desk(changed) if changed else None

    def caught_up(self, app: App) -> Update:
        """Take in changes from another tab, and from the screens that mend this board."""
        own, stored = self.own, app.store.board(self.own.id)
        stored = stored or (own if own.untouched else OwnBoard.of(own.id, own.level))
        if (stored.level, stored.history) != (own.level, own.history):
            return self._after(stored)
        desk = self.desk.moved_on(own.history, _draft(stored), self.desk.is_open)
        return self if stored == own else replace(self, own=stored, desk=desk)

    @property
    def _stage(self) -> Stage:
        return self.own, self.desk.counts

    def _after(self, own: OwnBoard) -> Self:
        """Show the board with other rows or another size, as a step that can be undone."""
        return replace(self._showing(own), past=(*self.past, self._stage))

    def _changed_to(self, app: App, own: OwnBoard, *said: Effect) -> Update:
        own = own._replace(used_ms=app.now.ms)
        return self._after(own), Save(own), said

    def job(self, app: App) -> Job | None:
        if self.found is None:
            survey = partial(_survey, self.own)
            return Job(self.subject(), survey, self._with_found, holds_speech=True)
        return None if isinstance(self.found, Conflict) else coaching.job(self.desk, self.with_desk)

    def _with_found(self, found: Position | Conflict) -> Update:
        return replace(self, found=found)

    @property
    def _known_code(self) -> Row | None:
        """The code, once a row has got all its pegs exact."""
        if isinstance(self.found, Position) and cards.outcome_of(self.found) == "won":
            return self.found.some_codes(1)[0]
        return None

    def _clash(self, conflict: Conflict) -> Overlay:
        """Point at the rows that cannot all be right, and at the one to mend if that is sure."""
        named = tuple(sorted(set().union(*conflict.sets[: MOST_SETS - 1])))
        chosen = conflict.fixes[0].row if len(conflict.fixes) == 1 else None
        return Overlay(Light(named, blacks=named), fades=True, chosen=chosen)

    def _keys(self) -> Keys:
        """Return the keys for entering a row. With "e" and its number, a row is corrected."""
        keys, rows = entry.entry_keys(self.desk), len(self.own.history)
        if not rows or self.desk.is_marking:
            return keys
        if self.asks_for_row:
            numbers = {str(n): act.EXPLAIN(n) for n in range(1, min(rows, 9) + 1)}
            return {**numbers, "e": act.EXPLAIN(rows), "Backspace": act.UNTYPE()}
        return {**keys, "e": act.CHOOSE_ROW()}

    def _adding(self, app: App, row: Row) -> Update:
        """Add the row with the hint that has been entered, or say why that cannot be done."""
        own, hint = self.own, self.desk.counts.hint
        if fault := self._fault(row):
            return replace(self, desk=replace(self.desk, card=None)), Tell(fault)
        kept = tuple(peg if slot in own.held else None for slot, peg in enumerate(own.editor.pegs))
        own = own._replace(history=(*own.history, (row, hint)), editor=Editor.holding(kept))
        said = message("spoken.row", row=len(own.history), pegs=list(row), hint=hint_in_words(hint))
        return self._changed_to(app, own, Say(said))

    def _fault(self, row: Row) -> Message | None:
        if len(self.own.history) == OPEN_BOARD_ROWS:
            return message("unreadable.board-rows", most=OPEN_BOARD_ROWS)
        return entry.fault_in_turn(self.own.level, row, self.desk.counts)

    @takes(act.UNDO)
    def on_undo(self, app: App) -> Update | None:
        """Undo a change of rows or size, once the desk has no smaller step to undo."""
        if self.desk.undo or (self.desk.is_open and not self.past):
            return None
        if not self.past:
            return self, Tell(message("refused.no-undo"))
        *past, stage = self.past
        return self._at(stage, tuple(past), (*self.future, self._stage), "undone")

    @takes(act.REDO)
    def on_redo(self, app: App) -> Update | None:
        if self.desk.redo or not self.future:
            return None
        *future, stage = self.future
        return self._at(stage, (*self.past, self._stage), tuple(future), "redone")

    def _at(
        self, stage: Stage, past: tuple[Stage, ...], future: tuple[Stage, ...], done: str
    ) -> Update:
        own, counts = stage
        own = own._replace(name=self.own.name or own.name)  # Naming is no step to undo.
        screen = self._showing(own)
        screen = replace(screen, desk=replace(screen.desk, counts=counts), past=past, future=future)
        rows = message("own.rows-now", n=len(own.history))
        return screen, Save(own), Tell(message(f"status.{done}"), rows)

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, sharing(app, self.own)

    @takes(act.PRINT)
    def on_print(self, app: App) -> Update:
        return self, Open(Route.HANDOUT, (str(self.desk.stars or 0),)), Print()

    @takes(act.CHOOSE_ROW)
    def on_choose_row(self, app: App) -> Update:
        return replace(self, asks_for_row=True), Tell(message("own.which"), message("own.type-row"))

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, number: int) -> Update:
        return self, Open(Route.CORRECT, (str(number),))

    @takes(act.KNOW_CODE)
    def on_know_code(self, app: App) -> Update:
        return self, Open(Route.REAL_CODE)

    @takes(act.FIX)
    def on_fix(self, app: App, index: int) -> Update:
        if not (isinstance(self.found, Conflict) and self.found.fixes[index:]):
            return self
        number, hint, _codes = self.found.fixes[index]
        own = self.own.with_turns(number, (self.own.history[number - 1][0], hint))
        return self._changed_to(app, own, Say(message("own.corrected", row=number)))

    @takes(act.ALLOW_REPEATS)
    def on_allow_repeats(self, app: App) -> Update:
        return self._changed_to(app, self.own.with_free_repeats())

    @takes(act.EXACT_ONLY)
    def on_exact_only(self, app: App) -> Update:
        own = self.own.resized(Size.of(self.own.level)._replace(scoring=EXACT_ONLY))
        return self._changed_to(app, own) if own else self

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
