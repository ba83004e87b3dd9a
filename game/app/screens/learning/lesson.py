"""The first minute: with the code open, the player sees which peg earns which hint."""

from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.pages import Light
from game.app.commands import Command, is_one_of
from game.app.desk import editing
from game.app.desk.controls import SOLVING_KEYS, palette, peg_keys
from game.app.frame.board import BoardView, Current, Rows
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls
from game.app.frame.frame import Chip, Frame
from game.app.playing.credits import Credits, credits_for
from game.app.playing.editor import Editor
from game.app.playing.notation import pegs_from
from game.app.playing.notes import Notes
from game.app.routes import Route
from game.app.shell.effects import Close, DeclineLesson, Tell
from game.app.shell.screen import App, Screen, Update, takes
from game.app.shell.switching import play_on
from game.app.text.language import message
from game.rules import LEVELS, Code, Symbol

_LEVEL = LEVELS["easy"]


class _Step(NamedTuple):
    """One page of the lesson, with its rows written as letters.

    `awaits` is what takes the lesson on: a colour's letter, "confirm", "next", "answer" or "play".
    """

    name: str
    awaits: str
    played: str = ""
    draft: str = ""
    code: str = "RYB"
    shows_code: bool = True
    is_checked: bool = False


_STEPS = (
    _Step("open", "Y", draft="___"),
    _Step("white", "V", draft="Y__"),
    _Step("nothing", "B", draft="YV_"),
    _Step("black", "confirm", draft="YVB"),
    _Step("hints", "next", "YVB"),
    _Step("order", "next", "YVB", shows_code=False),
    _Step("red", "R", "YVB", "___"),
    _Step("again", "R", "YVB", "R__"),
    _Step("once", "confirm", "YVB", "RR_"),
    _Step("one-hint", "next", "YVB RR_"),
    _Step("unfit", "next", "YVB RR_", "RYV", shows_code=False, is_checked=True),
    _Step("fits", "confirm", "YVB RR_", "RYB", shows_code=False, is_checked=True),
    _Step("won", "next", "YVB RR_ RYB"),
    _Step("question", "answer", "VOR", code="YBR", shows_code=False),
    _Step("answer", "play", "VOR", code="YBR"),
)


@dataclass(frozen=True)
class LessonScreen(Screen):
    """The guided first lesson. It accepts only the move that it asks for, so it needs no desk."""

    route = Route.LESSON
    number: int = 0
    answer: str = "unsure"

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(min(int(place[0]), len(_STEPS) - 1), place[1]) if place else cls()

    def place(self) -> tuple[str, ...]:
        return str(self.number), self.answer

    @property
    def _step(self) -> _Step:
        return _STEPS[self.number]

    @property
    def _colour(self) -> Symbol | None:
        return pegs_from(self._step.awaits)[0] if len(self._step.awaits) == 1 else None

    def _onward(self, app: App) -> Button:
        awaits = self._step.awaits
        play = "page.play-on" if _has_a_game_waiting(app) else "first.play"
        label = message({"next": "panel.next", "play": play}.get(awaits, "page.confirm"))
        is_due = awaits in ("confirm", "next", "play")
        return Button(label, act.CONFIRM(), look="primary" if is_due else "")

    def frame(self, app: App) -> Frame:
        colours = tuple(
            swatch._replace(is_pointed_at=swatch.colour == self._colour)
            for swatch in palette(Notes(_LEVEL))
        )
        buttons = Button(message("first.leave"), act.LEAVE(), "back"), self._onward(app)
        controls = Controls(palette=colours, buttons=buttons)
        chip = Chip(message("chip.lesson"))
        keys = {**peg_keys(_LEVEL), **SOLVING_KEYS}
        return Frame(chip, self._board(), controls, self._card(), keys=keys)

    def _board(self) -> BoardView:
        step = self._step
        code, draft = cast(Code, pegs_from(step.code)), pegs_from(step.draft)
        played = map(pegs_from, step.played.split())
        history = tuple((row, _LEVEL.score(code, row)) for row in played)
        credits = credits_for(code, draft or history[-1][0]) if step.shows_code else Credits()
        # Until it has a peg against it, a peg of the code has neither earned nor missed.
        credits = credits._replace(
            secret=tuple(each.replace("none", "") for each in credits.secret)
        )
        rows = Rows(
            history,
            taps="copy",  # So that a tap on them gets an answer.
            is_new=step.name in ("hints", "one-hint", "won"),
            light=Light(blacks=() if draft else (len(history),)),
            chosen=None if draft else len(history),
            credits=credits,
            fits=check(_LEVEL, history, draft).fits if step.is_checked else (),
        )
        earned = tuple(kind if peg else "" for peg, kind in zip(draft, credits.row, strict=False))
        label, secret = message("board.answer"), code if step.shows_code else (None,) * len(code)
        current = Current(Editor.holding(draft), label, len(history) + 1, credits=earned)
        board = BoardView(_LEVEL, secret, rows, current if draft else None, is_centred=True)
        return board._replace(check_label=message("check.yours") if step.is_checked else None)

    def _card(self) -> Card:
        step, black = self._step, message("black.one")
        key = f"first.{step.name}" if self.answer == "unsure" else "first.wrong-answer"
        task = message("first.tap", colour=self._colour) if self._colour else None
        if step.awaits in ("confirm", "answer"):
            task = message(f"first.{step.awaits}.task")
        words: tuple[act.Answer, ...] = ("yes", "unsure") if step.awaits == "answer" else ()
        return Card(
            message("page.lesson"),
            (message(key, black=black),),
            task=task,
            page=self.number + 1,
            pages=len(_STEPS),
            buttons=tuple(Button(message(f"first.{w}"), act.ANSWER(w), "tinted") for w in words),
            takes_focus=bool(words),
        )

    @takes(act.COLOUR)
    def on_colour(self, app: App, colour: Symbol | None) -> Update:
        return self._on_if(app, self._colour is not None and colour == self._colour)

    def handle(self, app: App, command: Command) -> Update | None:
        """Any other try at playing is answered with what to do instead."""
        if command in editing.ACTIONS or is_one_of(command, act.EXPLAIN, act.TIP, act.NOTES):
            return super().handle(app, command) or self._on_if(app, False)
        return super().handle(app, command)

    @takes(act.ANSWER)
    def on_answer(self, app: App, word: act.Answer) -> Update:
        is_asked = self._step.awaits == "answer"
        return replace(self, answer=word, number=self.number + 1) if is_asked else self

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if self._step.awaits != "play":
            return self._on_if(app, self._step.awaits in ("confirm", "next"))
        onward = (Close(),) if _has_a_game_waiting(app) else play_on(app, _LEVEL)
        return self, DeclineLesson(), onward

    def _on_if(self, app: App, is_right: bool) -> Update:
        if is_right:
            return replace(self, number=self.number + 1)
        onward = message("first.next.task", button=self._onward(app).label)
        return self, Tell(message("first.not-that"), self._card().task or onward)


def _has_a_game_waiting(app: App) -> bool:
    """Whether the game below was chosen or begun, and is not just a first visit's empty board."""
    play = app.play
    return not play.over and (play.rows_played > 0 or not play.kind.one_per_level)
