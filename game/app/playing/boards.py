"""An own board: rows and hints that the player enters from elsewhere. It has no secret."""

from random import Random
from typing import NamedTuple

from game.app.playing.editor import Editor
from game.app.playing.notes import Notes
from game.app.playing.sizes import Size, read_level
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.rules import Hint, History, Level, Row

LONGEST_NAME = 40  # In characters.


class OwnBoard(NamedTuple):
    """The rows and hints of an own board, with its unfinished row and notes.

    On an open-ended level the player enters both rows and hints, as for a riddle. On a level with a
    row limit the player thinks of a code, the coach guesses, and the player gives the hints.
    """

    id: str  # Its key in the store.
    level: Level
    history: History
    editor: Editor
    held: frozenset[int]  # The slots whose pegs stay for the next row.
    notes: Notes
    used_ms: int = 0  # When the player last used it.
    name: str = ""  # What the player calls it, if anything.

    @staticmethod
    def of(board_id: str, level: Level, history: History = ()) -> "OwnBoard":
        """Return a board with these rows, an empty unfinished row and no notes."""
        empty = Editor.empty(level.pegs), frozenset[int](), Notes(level)
        return OwnBoard(board_id, level, history, *empty)

    @property
    def coach_guesses(self) -> bool:
        return not self.level.open_ended

    @property
    def untouched(self) -> bool:
        """Whether it has no rows, pegs or notes."""
        return not (self.history or any(self.editor.pegs) or self.notes.marks)

    @property
    def riddle_rows(self) -> History:
        """The rows without any that got all its pegs exact, since that would give the code away."""
        return tuple(turn for turn in self.history if turn[1].exact < self.level.pegs)

    def holds(self, other: "OwnBoard") -> bool:
        """Whether the other is this board at the same or an earlier stage, and so adds nothing."""
        if self.level != other.level or self.history[: len(other.history)] != other.history:
            return False
        is_further = self.history != other.history or self.editor.includes(other.editor)
        return is_further and self.notes.includes(other.notes)

    def resized(self, size: Size) -> "OwnBoard | None":
        """Return the board at another size, or None if its rows do not fit that size.

        It keeps its own row limit. Unfinished pegs and notes that the new size has no
        room for are dropped. Raises Unreadable if the size is impossible.
        """
        size = size._replace(rows=self.level.row_limit)
        level = size.level()
        allowed = {*level.palette, None}
        if size.pegs != self.level.pegs or any(set(row) - allowed for row, _ in self.history):
            return None
        if not size.scoring.tells_misplaced and any(hint.misplaced for _, hint in self.history):
            return None
        row = tuple(peg if peg in allowed else None for peg in self.editor.pegs)
        marks = frozenset(
            note
            for note in self.notes.marks
            if note.colour in allowed and (note.kind != "count" or note.number <= size.repeats)
        )
        editor, notes = Editor.holding(row), Notes(level, marks)
        return self._replace(level=level, editor=editor, held=frozenset(), notes=notes)

    def with_turns(self, number: int, *turns: tuple[Row, Hint]) -> "OwnBoard":
        """Replace the row with this number, from 1, by the given rows. With none, delete it."""
        return self._replace(history=(*self.history[: number - 1], *turns, *self.history[number:]))

    def with_free_repeats(self) -> "OwnBoard":
        """Return the board with no limit on how often a symbol may occur in the code."""
        return self.resized(Size.of(self.level).changed("repeats", self.level.pegs)) or self


def tidy_name(text: str) -> str:
    """Return a name for a board: printable, on one line, and not too long."""
    printable = "".join(sign if sign.isprintable() else " " for sign in text)
    return " ".join(printable.split())[:LONGEST_NAME].rstrip()


def span_or_list(signs: list[str]) -> Message:
    """Name digits as "0 to 9" if they follow each other, and any other signs one by one."""
    if len(signs) > 2 and "".join(signs) in "0123456789":
        return message("own.digit-span", first=signs[0], last=signs[-1])
    return message("format.value", n=signs)


def new_id(rng: Random) -> str:
    return f"board:{rng.getrandbits(48):012x}"


def board_level(name: str) -> Level:
    """Return the level of an own board: any size, even an open-ended one, or an official level.

    Raises Unreadable if there is none.
    """
    size = Size.read(name)
    return size.level() if size else read_level(name)


def check_turn(level: Level, row: Row, hint: Hint) -> None:
    """Raise Unreadable, with the reason, if the row is empty or could never earn this hint.

    For example, four pegs cannot earn 3 exact and 1 misplaced: the last peg has no other place to
    go.
    """
    placed, of = len(row) - row.count(None), ".digits" if level.has_digits else ""
    if not placed:
        raise Unreadable(f"turn-empty{of}")
    if sum(hint) > placed:
        raise Unreadable(f"turn-many{of}", n=placed, given=sum(hint))
    if hint == (len(row) - 1, 1):
        raise Unreadable(f"turn-last{of}")
