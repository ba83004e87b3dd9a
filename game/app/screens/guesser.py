"""I think of a code: the coach guesses, and the player gives the hints."""

from dataclasses import dataclass, replace
from typing import Literal, cast

from game.app.coach.pages import Light
from game.app.coach.verdicts import Suggestion, suggestion
from game.app.desk.cards import codes_left
from game.app.desk.desk import Desk
from game.app.desk.drawing import CONFIRM, frame_of
from game.app.desk.screen import DeskScreen
from game.app.games.editor import Editor
from game.app.games.sizes import link_name, named_level
from game.app.model.effects import Open, Save, Say, Tell
from game.app.model.screen import App, Job, Update
from game.app.storage.guessed import Guessed
from game.app.text.language import message
from game.app.text.phrases import fault_in_code, rows_named, size_rule, whole_hint
from game.app.view.board import Current
from game.app.view.card import Card
from game.app.view.controls import Button, Choice, Segment
from game.app.view.frame import Chip, Frame
from game.rules import Code, Hint, History, Level, score
from game.solver.codes.position import positions
from game.solver.inputs import NoCodeFits
from game.steps import Steps

_NO_HINTS = Hint(0, 0)
_MOST_CORRECTIONS = 2  # That are spelt out.

Thought = Suggestion | Literal["won", "lost", "stuck"]


@dataclass(frozen=True)
class Guesser(DeskScreen):
    """The desk takes the player's code, when no code fits."""

    name = "guesser"
    thought: Thought | None = None  # None while the coach thinks.
    hint: Hint = _NO_HINTS  # As far as it has been given.
    correcting: int | None = None  # The row that it is for, unless that is the new one.
    code: Code | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls._after(named_level(place[0]) if place else app.play.level, ())

    @classmethod
    def _after(cls, level: Level, history: History) -> "Guesser":
        return cls(replace(Desk.blank(level, history, "code"), is_open=False))

    def place(self) -> tuple[str, ...]:
        return (link_name(self.desk.level),)

    def caught_up(self, app: App) -> Update:
        saved = app.store.guessed(self.desk.level)
        return self._after(*saved) if saved and saved.history != self.desk.history else self

    def job(self, app: App) -> Job | None:
        subject = self.desk.level, self.desk.history
        return None if self.thought else Job(subject, self._think, self._with_thought)

    def _think(self) -> Steps[Thought]:
        level, history = self.desk.level, self.desk.history
        try:
            position = (yield from positions(level, history))[-1]
        except NoCodeFits:
            return "stuck"
        if history and history[-1][1].exact == level.pegs:
            return "won"
        return "lost" if len(history) == level.rows else (yield from suggestion(position))

    def _with_thought(self, thought: Thought) -> Update:
        if isinstance(thought, Suggestion):
            return replace(self, thought=thought), Say(message("guesser.row", pegs=[*thought.row]))
        desk = replace(self.desk, is_open=thought == "stuck" and not self.correcting)
        return replace(self, thought=thought, desk=desk)

    @property
    def _wrong_rows(self) -> tuple[int, ...]:
        turns = enumerate(self.desk.history, start=1) if self.code else ()
        return tuple(n for n, (row, hint) in turns if score(cast(Code, self.code), row) != hint)

    def frame(self, app: App) -> Frame:
        level, history, thought = self.desk.level, self.desk.history, self.thought
        frame, wrong = frame_of(self.desk, Chip(message("chip.guesser"))), self._wrong_rows
        assert frame.board
        light = Light(wrong, blacks=wrong)
        board = frame.board._replace(
            secret=history[-1][0] if thought == "won" else self.code or frame.board.secret,
            rows=frame.board.rows._replace(light=light, fades=True, chosen=self.correcting),
            limit=level.rows,
            is_dense=True,
        )
        if isinstance(thought, Suggestion) and not self.correcting:
            label = message("board.current", row=len(history) + 1, rows=level.rows)
            current = Current(Editor(thought.row, None), label, len(history) + 1)
            board = board._replace(current=current)
        # While the coach thinks, the controls stay where they are.
        is_giving = self.correcting or not isinstance(thought, str)
        controls = frame.controls._replace(
            line=None, choices=self._hint_bars() if is_giving else (), buttons=self._buttons()
        )
        keys = frame.keys or {"Enter": ("confirm", "")}
        return frame._replace(board=board, controls=controls, card=self._card(), keys=keys)

    def _hint_bars(self) -> tuple[Choice, ...]:
        def segment(kind: str, n: int) -> Segment:
            is_given = n == getattr(self.hint, kind)
            return Segment(str(n), "give", f"{kind} {n}", is_given, message(f"hint.{kind}", n=n))

        counts = range(self.desk.level.pegs + 1)
        return tuple(
            Choice(message(label), tuple(segment(kind, n) for n in counts), kind)
            for kind, label in (("exact", "page.rule-2"), ("misplaced", "page.rule-3"))
        )

    def _buttons(self) -> tuple[Button, ...]:
        leave = Button(message("page.close"), "leave")
        anew = Button(message("guesser.anew"), "anew" if self.desk.history else "")
        if self.correcting:
            return Button(message("page.cancel"), "back"), CONFIRM
        if self.thought in ("won", "lost"):
            return leave, anew._replace(look="primary")
        return (
            leave,
            anew,
            CONFIRM._replace(label=message("guesser.mend")) if self.code else CONFIRM,
        )

    def _card(self) -> Card:
        title, task = message("menu.guesser"), message("guesser.task")
        thought, played = self.thought, len(self.desk.history)
        if self.correcting:
            return Card(title, task=message("guesser.correct", row=self.correcting))
        if self.code:
            return self._corrections(self.code)
        if not thought:
            return Card(title, (message("status.thinking"),))
        if not isinstance(thought, Suggestion):
            heading = message(f"guesser.{thought}", n=played)
            return Card(title, (message(f"guesser.{thought}.text"),), heading)
        if not played:
            return Card(title, (size_rule("guesser.start", self.desk.level),), task=task)
        codes = message("guesser.codes", n=len(codes_left(self.desk.level, self.desk.history)))
        aside = (message("guesser.can-correct"),) if played == 1 else ()
        return Card(codes, thought.sentences, aside=aside, task=task)

    def _corrections(self, code: Code) -> Card:
        wrong, sentences = self._wrong_rows, []
        for number in wrong[:_MOST_CORRECTIONS]:
            row, hint = self.desk.history[number - 1]
            right, given = whole_hint(score(code, row)), whole_hint(hint)
            sentences.append(message("guesser.should", row=number, right=right, given=given))
        heading = message("guesser.slip", rows=rows_named(wrong))
        return Card(message("menu.guesser"), tuple(sentences), heading)

    def on_level(self, app: App, name: str) -> Update:
        return self.open(app, name)

    def on_give(self, app: App, text: str) -> Update:
        """Such as "exact 2". The other count gives way, since each peg has only one hint."""
        kind, count = text.split()
        n, (exact, misplaced) = int(count), self.hint
        if (room := self.desk.level.pegs - n) < 0:
            return self
        hint = Hint(n, min(misplaced, room)) if kind == "exact" else Hint(min(exact, room), n)
        return replace(self, hint=hint), Say(message("panel.title", title=whole_hint(hint)))

    def on_anew(self, app: App, _: str) -> Update:
        is_over = self.thought in ("won", "lost")
        return self._from(()) if is_over else (self, Open("ask", ("guess-anew",)))

    def on_agreed_guess_anew(self, app: App, _: str) -> Update:
        return self._from(())

    def on_explain(self, app: App, number: str) -> Update:
        if (row := int(number)) > len(self.desk.history):
            return self
        desk, hint = replace(self.desk, is_open=False), self.desk.history[row - 1][1]
        return replace(self, correcting=row, hint=hint, desk=desk, code=None)

    def on_back(self, app: App, _: str) -> Update:
        if self.correcting:
            return self._after(self.desk.level, self.desk.history)
        return super().on_back(app, "")

    def on_confirm(self, app: App, _: str) -> Update:
        level, history, pegs = self.desk.level, list(self.desk.history), self.desk.editor.pegs
        if self.code:
            return self._from(tuple((row, score(self.code, row)) for row, _ in history))
        if self.desk.is_open:
            if fault := fault_in_code(level, pegs):
                return self, Tell(fault)
            return replace(self, desk=replace(self.desk, is_open=False), code=cast(Code, pegs))
        if self.hint == (level.pegs - 1, 1):
            return self, Tell(message("guesser.impossible"))
        if self.correcting:
            history[self.correcting - 1] = history[self.correcting - 1][0], self.hint
        elif isinstance(self.thought, Suggestion):
            history.append((self.thought.row, self.hint))
        return self._from(tuple(history)) if self.thought else self

    def _from(self, history: History) -> Update:
        """Go on from these rows. Any after a winning one are dropped."""
        level = self.desk.level
        wins = (n for n, (_, hint) in enumerate(history, start=1) if hint.exact == level.pegs)
        history = history[: next(wins, len(history))]
        return self._after(level, history), Save(Guessed(level, history))
