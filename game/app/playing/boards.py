"""A board of the player's own: rows and hints from anywhere. It has no secret."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.app.playing.editor import Editor
from game.app.playing.notes import Notes
from game.app.playing.sizes import Size, read_level
from game.app.text.errors import Unreadable
from game.rules import Hint, History, Level, Row

MOST_ROWS = 30


class OwnBoard(NamedTuple):
    id: str  # Its key in the store.
    level: Level
    history: History
    editor: Editor
    held: frozenset[int]
    notes: Notes
    used_ms: int = 0

    @staticmethod
    def of(board_id: str, level: Level, history: History = ()) -> "OwnBoard":
        empty = Editor.empty(level.pegs), frozenset[int](), Notes(level)
        return OwnBoard(board_id, level, history, *empty)

    @property
    def coach_guesses(self) -> bool:
        return not self.level.open_ended

    @property
    def untouched(self) -> bool:
        return not (self.history or any(self.editor.pegs) or self.notes.marks)

    def holds(self, other: "OwnBoard") -> bool:
        """Whether it is the same board, at the same stage or a later one."""
        if self.level != other.level or self.history[: len(other.history)] != other.history:
            return False
        is_further = self.history != other.history or self.editor.includes(other.editor)
        return is_further and self.notes.includes(other.notes)

    def resized(self, pegs: int, colours: int, repeats: int) -> "OwnBoard | None":
        """None if its rows do not fit that size."""
        size = Size(pegs, colours, self.level.row_limit, repeats)
        level = replace(size.level(), scoring=self.level.scoring)
        allowed = {*level.palette, None}
        if pegs != self.level.pegs or any(set(row) - allowed for row, _ in self.history):
            return None
        row = tuple(peg if peg in allowed else None for peg in self.editor.pegs)
        marks = frozenset(
            note
            for note in self.notes.marks
            if note.colour in allowed and (note.kind != "count" or note.number <= repeats)
        )
        editor, notes = Editor.holding(row), Notes(level, marks)
        return self._replace(level=level, editor=editor, held=frozenset(), notes=notes)

    def with_turns(self, number: int, *turns: tuple[Row, Hint]) -> "OwnBoard":
        """In place of the row with this number."""
        return self._replace(history=(*self.history[: number - 1], *turns, *self.history[number:]))

    def with_free_repeats(self) -> "OwnBoard":
        return self.resized(self.level.pegs, self.level.colours, self.level.pegs) or self


def new_id(rng: Random) -> str:
    return f"board:{rng.getrandbits(48):012x}"


def board_level(name: str) -> Level:
    """Return the level of an own board: any size, even an open-ended one, or an official level.

    Raises Unreadable if there is none.
    """
    size = Size.read(name)
    return size.level() if size else read_level(name)


def has_row_limit(level: Level) -> bool:
    return not level.open_ended


def check_turn(row: Row, hint: Hint) -> None:
    """Raises Unreadable, with the reason, if no such row can earn the hint."""
    placed = len(row) - row.count(None)
    if not placed:
        raise Unreadable("turn-empty")
    if sum(hint) > placed:
        raise Unreadable("turn-many", n=placed, given=sum(hint))
    if hint == (len(row) - 1, 1):
        raise Unreadable("turn-last")
