"""I think of a code: the coach guesses, and the player gives the hints."""

from dataclasses import dataclass, replace
from typing import Literal, cast

from game.app.coach.pages import Light, Suggestion
from game.app.coach.rows import suggestion
from game.app.coach.terms import rows_named, whole_hint
from game.app.dialogs import Question
from game.app.games.editor import Editor
from game.app.modes import Activity
from game.app.screen.board import Board, Rows
from game.app.screen.cards import Card
from game.app.state import Job, State, Update, World
from game.app.storage.guessed import Guessed
from game.app.text.language import Button, Message, message
from game.app.text.phrases import fault_in_code, size_rule
from game.rules import Code, Hint, History, Level, score
from game.solver.codes.position import positions
from game.solver.inputs import NoCodeFits
from game.steps import Steps

_NO_HINTS = Hint(0, 0)
_MOST_CORRECTIONS = 2  # That are spelt out.

Thought = Suggestion | Literal["won", "lost", "stuck"]


@dataclass(frozen=True)
class Guesser(Activity):
    name = "guesser"
    level: Level
    history: History = ()
    thought: Thought | None = None  # None while the coach thinks.
    hint: Hint = _NO_HINTS  # As far as it has been given.
    correcting: int | None = None  # The row that it is for, unless that is the new one.
    editor: Editor | None = None  # The player's code, when no code fits.
    code: Code | None = None

    @property
    def _wrong_rows(self) -> tuple[int, ...]:
        turns = enumerate(self.history, start=1) if self.code else ()
        return tuple(n for n, (row, hint) in turns if score(cast(Code, self.code), row) != hint)

    def board(self) -> Board:
        wrong, hidden = self._wrong_rows, (None,) * self.level.pegs
        rows = Rows(self.history, light=Light(wrong, blacks=wrong), chosen=self.correcting)
        secret = self.history[-1][0] if self.thought == "won" else self.code or hidden
        board = Board(self.level, secret, rows, self.editor, is_code=self.editor is not None)
        if self.correcting:
            return board._replace(editor=None, hint=self.hint)
        if isinstance(self.thought, Suggestion):
            return board._replace(editor=Editor(self.thought.row, None), hint=self.hint)
        # While the coach thinks, the controls stay where they are.
        return board._replace(hint=None if self.thought else self.hint)

    def card(self) -> Card:
        title, thought = message("menu.guesser"), self.thought
        if self.correcting:
            return Card(title, task=message("guesser.correct", row=self.correcting))
        if self.code:
            return self._corrections()
        if not isinstance(thought, Suggestion):
            return self._standstill(title)
        if not self.history:
            rules = size_rule("guesser.start", self.level)
            return Card(title, (rules,), task=message("guesser.task"))
        codes = sum(count for _, count in thought.split)
        aside = (message("guesser.can-correct"),) if len(self.history) == 1 else ()
        return Card(
            message("guesser.codes", n=codes),
            thought.sentences,
            aside=aside,
            task=message("guesser.task"),
        )

    def buttons(self, state: State) -> tuple[Button, ...]:
        leave, anew = (
            Button(message("page.close"), "leave"),
            Button(message("guesser.anew"), "activity", "anew"),
        )
        if self.correcting:
            return Button(message("page.cancel"), "back"), Button(
                message("page.confirm"), "confirm"
            )
        if self.thought in ("won", "lost"):
            return leave, anew
        onward = Button(message("guesser.mend" if self.code else "page.confirm"), "confirm")
        return leave, anew if self.history else anew._replace(action=""), onward

    def job(self) -> Job | None:
        return None if self.thought else Job((self.level, self.history), self._think)

    def caught_up(self, world: World) -> "Guesser":
        saved = world.store.guessed(self.level)
        return Guesser(*saved) if saved and saved.history != self.history else self

    def act(self, state: State, world: World, action: str, value: str) -> State | None:
        match action, value.split():
            case "activity", ["exact" | "misplaced" as kind, count]:
                given = self._giving(kind, int(count))
                return state._replace(mode=given).say(
                    message("panel.title", title=whole_hint(given.hint))
                )
            case "activity", ["anew"] if self.thought not in ("won", "lost"):
                return state._replace(dialog=Question("guess-anew"))
            case ("activity", ["anew"]) | ("agree", _):
                return self._from(state, ())
            case "explain", [row] if int(row) <= len(self.history):
                hint = self.history[int(row) - 1][1]
                return state._replace(
                    mode=replace(self, correcting=int(row), hint=hint, editor=None, code=None)
                )
            case "back" | "close-card", _ if self.correcting:
                return state._replace(mode=Guesser(self.level, self.history))
            case "confirm", _:
                return self._confirm(state)
        return None

    def _giving(self, kind: str, count: int) -> "Guesser":
        """The other count gives way, since there is only one hint for each peg."""
        room, (exact, misplaced) = self.level.pegs - count, self.hint
        hint = (
            Hint(count, min(misplaced, room)) if kind == "exact" else Hint(min(exact, room), count)
        )
        return replace(self, hint=hint) if room >= 0 else self

    def _confirm(self, state: State) -> State:
        history, pegs = list(self.history), self.level.pegs
        if self.code:
            return self._from(state, tuple((row, score(self.code, row)) for row, _ in history))
        if self.editor:
            if fault := fault_in_code(self.level, self.editor.pegs):
                return state.tell(fault)
            return state._replace(
                mode=replace(self, editor=None, code=cast(Code, self.editor.pegs))
            )
        if self.hint == (pegs - 1, 1):
            return state.tell(message("guesser.impossible"))
        if self.correcting:
            history[self.correcting - 1] = history[self.correcting - 1][0], self.hint
        elif isinstance(self.thought, Suggestion):
            history.append((self.thought.row, self.hint))
        return self._from(state, tuple(history)) if self.thought else state

    def _from(self, state: State, history: History) -> State:
        """Go on from these rows. Any after a winning one are dropped."""
        wins = (n for n, (_, hint) in enumerate(history, start=1) if hint.exact == self.level.pegs)
        history = history[: next(wins, len(history))]
        return state._replace(
            mode=Guesser(self.level, history), guessed=Guessed(self.level, history), undo=()
        )

    def _think(self, state: State, world: World) -> Steps[Update]:
        thought: Thought
        try:
            yield from positions(self.level, self.history)
            if self.history and self.history[-1][1].exact == self.level.pegs:
                thought = "won"
            elif len(self.history) == self.level.rows:
                thought = "lost"
            else:
                thought = yield from suggestion(self.level, self.history)
        except NoCodeFits:
            thought = "stuck"
        editor = Editor.empty(self.level.pegs) if thought == "stuck" else None
        row = (
            message("guesser.row", pegs=list(thought.row))
            if isinstance(thought, Suggestion)
            else None
        )

        def update(later: State) -> State:
            if isinstance(later.mode, Guesser) and later.mode.correcting:
                return later._replace(mode=replace(later.mode, thought=thought))
            mode = Guesser(self.level, self.history, thought, editor=editor)
            return later._replace(mode=mode).say(row)

        return update

    def _standstill(self, title: Message) -> Card:
        if not self.thought:
            return Card(title, (message("status.thinking"),))
        heading = message(f"guesser.{self.thought}", n=len(self.history))
        return Card(title, (message(f"guesser.{self.thought}.text"),), heading)

    def _corrections(self) -> Card:
        wrong, sentences = self._wrong_rows, []
        for number in wrong[:_MOST_CORRECTIONS]:
            row, given = self.history[number - 1]
            right = whole_hint(score(cast(Code, self.code), row))
            sentences.append(
                message("guesser.should", row=number, right=right, given=whole_hint(given))
            )
        heading = message("guesser.slip", rows=rows_named(wrong))
        return Card(message("menu.guesser"), tuple(sentences), heading)
