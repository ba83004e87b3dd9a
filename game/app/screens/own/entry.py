"""Giving a row its hints, by the two bars or by keys, and what all views of a board share."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from game.app import actions as act
from game.app.desk.desk import Desk
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import frame_of
from game.app.frame.controls import Choice, Line, Segment
from game.app.frame.frame import Chip, Frame
from game.app.playing.boards import check_turn, has_row_limit
from game.app.playing.editor import Editor
from game.app.shell.effects import Say, Tell
from game.app.shell.screen import App, Update, takes
from game.app.storage.records import Record
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.app.text.phrases import pegs_and_colours
from game.rules import Hint, Level, Row

_KEYS = {
    "Enter": act.CONFIRM(),
    "Ctrl+z": act.UNDO(),
    **dict.fromkeys(".,", act.TO_HINTS()),  # A Swedish keypad has a comma.
}


class Counts(NamedTuple):
    """A hint, as far as it has been given. It takes one count, so a forgotten hint is noticed."""

    exact: int | None = None
    misplaced: int | None = None

    @property
    def hint(self) -> Hint:
        return Hint(self.exact or 0, self.misplaced or 0)


def size_words(level: Level) -> tuple[Message, Message]:
    """Such as "3 digits" and "no repeats"."""
    most = level.max_repeats
    rule = "free" if most >= level.pegs else "none" if most == 1 else "some"
    return pegs_and_colours(level), message(f"own.repeats-{rule}", most=most)


def size_line(level: Level) -> Message:
    name, rule = size_words(level)
    return message("own.size", name=name, rule=rule)


def board_frame(desk: Desk, line: Line | None = None) -> Frame:
    level, is_game = desk.level, has_row_limit(desk.level)
    frame = frame_of(desk, Chip(message("chip.guesser" if is_game else "chip.board")), line)
    assert frame.board
    limit = level.rows if is_game else None
    board = frame.board._replace(title=size_line(level), limit=limit, is_dense=True)
    return frame._replace(board=board)


@dataclass(frozen=True)
class HintEntry(DeskScreen):
    counts: Counts
    typed: Editor | None = field(default=None, kw_only=True)  # As a full stop ended it.

    def layers(self) -> list[Record]:
        first, *rest = super().layers()
        return [first | {"counts": {"of": self._position, "given": self.counts}}, *rest]

    def recalling(self, layer: Record) -> Self:
        """The counts were given to one row, which another tab may have added since."""
        screen, kept = super().recalling(layer), layer.get("counts", {})
        is_current = kept.get("of") == self._position
        return replace(screen, counts=Counts(*kept["given"])) if is_current else screen

    def with_bars(self, frame: Frame) -> Frame:
        """Once the row is full, or after a full stop, the digit keys give the counts."""
        if self.desk.is_marking:
            return frame
        keys = {**frame.keys, **_KEYS}
        keys |= {"x": act.MOVE(1)} if self.desk.is_open else {}  # It leaves a blank.
        editor = self.desk.editor
        if editor.selected is None or editor == self.typed or not self.desk.is_open:
            keys |= {str(n): act.TYPE(n) for n in range(10)}
            keys |= {"Backspace": act.UNTYPE()} if self.counts != Counts() else {}
        bars = () if self.desk.card else (self._bar("exact"), self._bar("misplaced"))
        return frame._replace(controls=frame.controls._replace(choices=bars), keys=keys)

    def _bar(self, kind: act.HintPart) -> Choice:
        given = getattr(self.counts, kind)
        segments = (
            Segment(str(n), act.GIVE(kind, n), n == given, message(f"hint.{kind}", n=n))
            for n in range(self.desk.level.pegs + 1)
        )
        return Choice(message(f"own.{kind}"), tuple(segments), kind)

    def fault(self, row: Row) -> Message | None:
        """Why the row cannot have the hint, if it cannot."""
        try:
            check_turn(row, self.counts.hint)
        except Unreadable as error:
            return error.cause
        return message("own.no-hint") if self.counts == Counts() else None

    @takes(act.GIVE)
    def on_give(self, app: App, kind: act.HintPart, n: int) -> Update:
        if n > (pegs := self.desk.level.pegs):
            return self, Tell(message("unreadable.turn-many", n=pegs, given=n))
        counts, desk = self.counts._replace(**{kind: n}), replace(self.desk, card=None)
        said = message("panel.title", title=message(f"hint.{kind}", n=n))
        return replace(self, counts=counts, desk=desk), Say(said)

    @takes(act.TYPE)
    def on_type(self, app: App, digit: int) -> Update:
        """The exact count, then the misplaced one, and then all over again."""
        screen = self if None in self.counts else replace(self, counts=Counts())
        return screen.on_give(app, "exact" if screen.counts.exact is None else "misplaced", digit)

    @takes(act.UNTYPE)
    def on_untype(self, app: App) -> Update:
        exact, misplaced = self.counts
        return replace(self, counts=Counts(None if misplaced is None else exact))

    @takes(act.TO_HINTS)
    def on_to_hints(self, app: App) -> Update:
        return replace(self, typed=self.desk.editor), Say(message("own.no-hint"))
