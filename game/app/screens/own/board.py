"""An own board. The player enters the rows, or thinks of a code and lets the coach do that."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self, cast

from game.app.coach.pages import Light
from game.app.coach.verdicts import Suggestion, suggestion
from game.app.desk import coaching, editing
from game.app.desk.desk import Desk, Draft
from game.app.desk.drawing import CONFIRM, peg_keys
from game.app.games.boards import MOST_ROWS, OwnBoard, board_level, new_id
from game.app.games.editor import Editor
from game.app.games.sizes import named_level
from game.app.model.effects import Changed, Do, Effect, Open, Save, Say, Tell, apart
from game.app.model.screen import App, Job, Offers, Update
from game.app.screens.own import cards
from game.app.screens.own.entry import Counts, HintEntry, board_frame
from game.app.storage.boards import turns_text
from game.app.text.language import Message, message
from game.app.text.phrases import hint_in_words
from game.app.view.board import BoardView, Current
from game.app.view.controls import Button, Controls
from game.app.view.frame import Frame
from game.rules import Row
from game.solver.codes.conflicts import MOST_SETS, Conflict, conflict
from game.solver.codes.position import Position, positions
from game.solver.inputs import NoCodeFits
from game.steps import Steps

_FIRST_SIZE = board_level("4-6-4")
_MORE = Button(message("own.more"), "dialog", "boards", "icon", "dots")

Stage = tuple[OwnBoard, Counts]


@dataclass(frozen=True)
class BoardScreen(HintEntry):
    """Its desk's card "codes" shows the codes that fit, or else why none does."""

    name = "board"
    is_saved = True
    own: OwnBoard
    past: tuple[Stage, ...] = ()  # Before each change of the rows or the size.
    future: tuple[Stage, ...] = ()
    found: Position | Conflict | None = None  # None while it is being worked out.
    guess: Suggestion | None = None
    fix: int = 0  # Which of the conflict's is shown.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        """An empty board is not stored, so the place has its size too."""
        if place:
            blank = OwnBoard.of(place[0], board_level(place[1]))
            return cls._showing(app.store.board(blank.id) or blank)
        if latest := next((own for own in app.store.boards() if not own.coach_guesses), None):
            return cls._showing(latest)
        return cls._showing(OwnBoard.of(new_id(app.world.rng), _FIRST_SIZE)), Open("boards")

    @classmethod
    def _showing(cls, own: OwnBoard) -> Self:
        draft = Draft(own.editor, own.held, own.notes)
        return cls(
            Desk(own.level, own.history, draft, is_open=not own.coach_guesses), Counts(), own
        )

    def place(self) -> tuple[str, ...]:
        return self.own.id, self.own.level.name

    def subject(self) -> str:
        return " ".join((*self.place(), turns_text(self.own.history)))

    def own_board(self) -> OwnBoard:
        return self.own

    def offers(self, app: App) -> Offers:
        level = self.own.level if self.own.coach_guesses else None
        return Offers((Button(_MORE.label, "dialog", "boards"),), level)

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
        desk = self.desk.moved_on(own.history, self._showing(stored).desk.draft, self.desk.is_open)
        return self if stored == own else replace(self, own=stored, desk=desk)

    def _after(self, own: OwnBoard) -> Self:
        return replace(self._showing(own), past=(*self.past, (self.own, self.counts)))

    def _changed_to(self, app: App, own: OwnBoard, *said: Effect) -> Update:
        own = own._replace(used_ms=app.now.ms)
        return self._after(own), Save(own), said

    def job(self, app: App) -> Job | None:
        if self.found is None:
            return Job(self.subject(), partial(_survey, self.own), self._with_found)
        if isinstance(self.found, Conflict):
            return None
        if self.own.coach_guesses and not (self.guess or cards.outcome_of(self.found)):
            return Job((self.subject(),), partial(suggestion, self.found), self._with_guess)
        return super().job(app)

    def _with_found(self, found: Position | Conflict) -> Update:
        screen = replace(self, found=found)
        if self.own.coach_guesses:
            return screen
        if isinstance(found, Conflict):
            return replace(screen, desk=replace(self.desk, card="codes", reading=None))
        return screen, Say(cards.count_line(found).lead)

    def _with_guess(self, guess: Suggestion) -> Update:
        return replace(self, guess=guess), Say(message("guesser.row", pegs=list(guess.row)))

    def frame(self, app: App) -> Frame:
        desk, found = self.desk, self.found
        shows_codes = desk.card == "codes" or self.own.coach_guesses
        plain = replace(desk, card=None) if shows_codes else desk
        frame = board_frame(plain, cards.count_line(found))
        card, controls = frame.card, frame.controls
        if isinstance(found, Conflict) and shows_codes:
            card = cards.conflict_card(found, self.fix)
        elif self.own.coach_guesses:
            card = cards.guess_card(cast(Position | None, found), self.guess)
        elif isinstance(found, Position) and shows_codes:
            card = cards.codes_card(found)
        elif card and card.task and isinstance(found, Position):
            card = card._replace(task=message("own.play-it") if found.size > 1 else None)
        if self.own.coach_guesses:
            controls = Controls(buttons=(_MORE, *self._guessing_buttons()))
        elif not desk.is_marking:
            add = CONFIRM._replace(label=message("own.add"))
            controls = controls._replace(buttons=(*controls.buttons[:-1], _MORE, add))
        if shows_codes and card and not desk.is_marking:
            controls = Controls(buttons=controls.buttons)
        frame = frame._replace(board=self._board(frame.board), card=card, controls=controls)
        return frame if self.own.coach_guesses and self._is_halted else self.with_bars(frame)

    @property
    def _is_halted(self) -> bool:
        """Whether the coach has no row to guess."""
        found = self.found
        return isinstance(found, Conflict) or bool(found and cards.outcome_of(found))

    def _guessing_buttons(self) -> tuple[Button, ...]:
        anew = Button(message("guesser.anew"), "anew" if self.own.history else "")
        return anew, Button(message("page.close"), "leave") if self._is_halted else CONFIRM

    def _board(self, board: BoardView | None) -> BoardView:
        assert board
        found, rows, current = self.found, board.rows, board.current
        number = len(rows.history) + 1
        if isinstance(found, Conflict) and (self.desk.card or self.own.coach_guesses):
            named = tuple(sorted(set().union(*found.sets[: MOST_SETS - 1])))
            chosen = found.fixes[self.fix].row if found.fixes else None
            rows = rows._replace(light=Light(named, blacks=named), fades=True, chosen=chosen)
        elif isinstance(found, Position) and cards.outcome_of(found) == "won":
            board = board._replace(secret=found.some_codes(1)[0])
        label = message("own.row", row=number)
        if self.guess:
            current = Current(Editor(self.guess.row, None), label, number)
        can_undo = not self.desk.is_marking and bool(self.past or self.desk.undo)
        current = current and current._replace(label=label, can_undo=can_undo)
        return board._replace(rows=rows, current=current)

    def act(self, app: App, action: str, value: str) -> Update | None:
        """While no code fits, that is all the coach has to say."""
        is_stuck = isinstance(self.found, Conflict)
        if is_stuck and action in coaching.ACTIONS and action != "explain":
            return self.on_codes(app, "")
        if self.desk.card == "codes" and action in (*editing.ACTIONS, "notes"):
            return replace(self, desk=replace(self.desk, card=None)).act(app, action, value)
        return super().act(app, action, value)

    def on_codes(self, app: App, _: str) -> Update:
        found = self.found
        can_show = isinstance(found, Conflict) or (found and found.size <= cards.MOST_LISTED)
        if self.own.coach_guesses or not can_show:
            return self
        return replace(self, desk=replace(self.desk, card="codes", is_marking=False))

    def on_confirm(self, app: App, _: str) -> Update:
        own = self.own
        if own.coach_guesses and not self.guess:
            return self
        row = self.guess.row if self.guess else own.editor.pegs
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

    def on_type(self, app: App, digit: str) -> Update:
        """After both counts, a digit adds the row and begins the next."""
        if None in self.counts or self.own.coach_guesses:
            return super().on_type(app, digit)
        peg = None if self.fault(self.own.editor.pegs) else peg_keys(self.own.level).get(digit)
        return self, Do("confirm"), Do(*peg) if peg else ()

    def on_undo(self, app: App, _: str) -> Update | None:
        if self.desk.undo or not self.past:
            return None
        *past, stage = self.past
        return self._at(stage, tuple(past), (*self.future, (self.own, self.counts)), "undone")

    def on_redo(self, app: App, _: str) -> Update | None:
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

    def on_uncover(self, app: App, _: str) -> Update:
        """For printing: no tip is pencilled on the board, and no codes are listed."""
        return replace(self, desk=replace(self.desk, card=None, is_marking=False))

    def on_explain(self, app: App, number: str) -> Update:
        return self, Open("correct", (number,))

    def on_know_code(self, app: App, _: str) -> Update:
        return self, Open("real-code")

    def on_other_fix(self, app: App, _: str) -> Update:
        fixes = self.found.fixes if isinstance(self.found, Conflict) else ()
        return replace(self, fix=(self.fix + 1) % len(fixes)) if fixes else self

    def on_fix(self, app: App, _: str) -> Update:
        if not (isinstance(self.found, Conflict) and self.found.fixes):
            return self
        number, hint, _codes = self.found.fixes[self.fix]
        own = self.own.with_turns(number, (self.own.history[number - 1][0], hint))
        return self._changed_to(app, own, Say(message("own.corrected", row=number)))

    def on_allow_repeats(self, app: App, _: str) -> Update:
        return self._changed_to(app, self.own.with_free_repeats())

    def on_level(self, app: App, name: str) -> Update | None:
        return Guesser.open(app, name) if self.own.coach_guesses else None

    def on_anew(self, app: App, _: str) -> Update:
        is_over = isinstance(self.found, Position) and cards.outcome_of(self.found)
        if is_over and self.own.coach_guesses:
            return self.on_agreed_clear_board(app, "")
        return self, Open("ask", ("clear-board",))

    def on_agreed_clear_board(self, app: App, _: str) -> Update:
        return self._changed_to(app, OwnBoard.of(self.own.id, self.own.level))


class Guesser(BoardScreen):
    """A way in: it opens the level's latest board on which the coach guesses."""

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        level = named_level(place[0]) if place else app.play.level
        latest = next((own.id for own in app.store.boards() if own.level == level), None)
        return BoardScreen.open(app, latest or new_id(app.world.rng), level.name)


def _survey(own: OwnBoard) -> Steps[Position | Conflict]:
    try:
        return (yield from positions(own.level, own.history))[-1]
    except NoCodeFits:
        return (yield from conflict(own.level, own.history))
