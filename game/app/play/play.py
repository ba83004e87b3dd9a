"""A game as the player has it: with its origin, unfinished row, notes and ending."""

from datetime import date
from typing import Literal, NamedTuple

from game.app.play.editor import Editor
from game.app.play.notes import Notes
from game.rules import Code, Game, Level

Kind = Literal["free", "daily", "challenge"]
Outcome = Literal["playing", "won", "lost"]


def play_id(level: Level, kind: Kind, tag: str) -> str:
    return f"{level.name}.{kind}.{tag}"


class Play(NamedTuple):
    """`tag` tells games of a kind apart: a random word, a daily's date or a challenge's token."""

    kind: Kind
    tag: str
    game: Game
    editor: Editor
    notes: Notes
    assisted: bool = False
    gave_up: bool = False
    ended_ms: int | None = None

    @staticmethod
    def begin(kind: Kind, tag: str, level: Level, secret: Code) -> "Play":
        return Play(kind, tag, Game(level, secret), Editor.empty(level.pegs), Notes.empty(level))

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def id(self) -> str:
        return play_id(self.level, self.kind, self.tag)

    @property
    def home(self) -> str:
        """The name that it is saved under. Each level keeps one free game."""
        return self.level.name if self.kind == "free" else self.id

    @property
    def day(self) -> date:
        """The date of a daily puzzle."""
        return date.fromisoformat(self.tag)

    @property
    def outcome(self) -> Outcome:
        if self.game.won:
            return "won"
        return "lost" if self.gave_up or self.game.lost else "playing"

    @property
    def over(self) -> bool:
        return self.outcome != "playing"

    @property
    def untouched(self) -> bool:
        marked = self.notes != Notes.empty(self.level)
        return not (self.game.rows or any(self.editor.pegs) or marked or self.gave_up)

    def confirm(self, now_ms: int) -> "Play":
        """Play the unfinished row. Raises IllegalRow if the rules refuse it."""
        played = self._replace(game=self.game.play(self.editor.pegs))
        return played._with_new_row(now_ms)

    def give_up(self, now_ms: int) -> "Play":
        return self._replace(gave_up=True)._with_new_row(now_ms)

    def _with_new_row(self, now_ms: int) -> "Play":
        ended_ms = now_ms if self.over else None
        return self._replace(editor=Editor.empty(self.level.pegs), ended_ms=ended_ms)
