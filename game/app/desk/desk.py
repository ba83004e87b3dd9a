"""The desk itself. A game, a puzzle, a retry and a code that is being set each own one."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from game.app.coach.pages import Advice, Page, Tip, Way
from game.app.playing.editor import Editor
from game.app.playing.notes import Notes
from game.rules import History, Level

_UNDO_STEPS = 200

# The row is a try at the code, the one answer to a puzzle, or the player's own code.
Purpose = Literal["guess", "answer", "code"]


class Draft(NamedTuple):
    """All that can be undone."""

    editor: Editor
    held: frozenset[int]
    notes: Notes

    @staticmethod
    def empty(level: Level) -> "Draft":
        return Draft(Editor.empty(level.pegs), frozenset(), Notes(level))


class Reading(NamedTuple):
    """The coach's way to a row, and how far the player has come on it."""

    rows: int  # That it reads, from the first.
    notes: Notes  # That it builds on.
    number: int = 0  # Of the page, from 0.
    way: Way | None = None  # None while the coach thinks.

    @property
    def pages(self) -> list[tuple[Tip, Page]]:
        return [(tip, page) for tip in self.way.steps for page in tip.pages] if self.way else []

    @property
    def is_at_the_row(self) -> bool:
        return self.way is not None and self.number == len(self.way.pages) - 1


@dataclass(frozen=True)
class Desk:
    level: Level
    history: History
    draft: Draft
    purpose: Purpose = "guess"
    is_open: bool = True  # If not, it takes no more input, and the coach only looks back.
    chapter: str = ""  # Of the course. The coach keeps to what has been taught by then.
    has_moved: bool = False  # Its last row came while the player looked on.
    undo: tuple[Draft, ...] = ()  # The latest is last.
    redo: tuple[Draft, ...] = ()
    is_marking: bool = False
    card: Literal["way", "check", "codes"] | None = None
    reading: Reading | None = None  # It stays when the card is closed, as a bookmark.
    advice: Advice | None = None
    aids: frozenset[str] = frozenset()
    is_helped: bool = False

    @staticmethod
    def blank(level: Level, history: History = (), purpose: Purpose = "guess") -> "Desk":
        return Desk(level, history, Draft.empty(level), purpose)

    @property
    def editor(self) -> Editor:
        return self.draft.editor

    @property
    def notes(self) -> Notes:
        return self.draft.notes

    @property
    def is_solving(self) -> bool:
        """Whether there is a code to be found, so that notes and tips have a use."""
        return self.is_open and self.purpose != "code"

    def with_editor(self, editor: Editor) -> "Desk":
        """A peg that is moved, replaced or removed is no longer held."""
        pegs, held = self.editor.pegs, self.draft.held
        held = frozenset(slot for slot in held if editor.pegs[slot] == pegs[slot])
        return self.with_draft(editor=editor, held=held)

    def with_draft(self, **changes: Any) -> "Desk":
        """Merely moving the selection is nothing to undo."""
        old, new = self.draft, self.draft._replace(**changes)
        if (old.editor.pegs, *old[1:]) == (new.editor.pegs, *new[1:]):
            return replace(self, draft=new)
        return replace(self, draft=new, undo=(*self.undo[-_UNDO_STEPS:], old), redo=())

    def moved_on(self, history: History, draft: Draft, is_open: bool = True) -> "Desk":
        """What was asked of one position does not hold for the next."""
        if (history, is_open) == (self.history, self.is_open):
            return self if draft == self.draft else replace(self, draft=draft, undo=(), redo=())
        fresh = Desk(self.level, history, draft, self.purpose, is_open, self.chapter, True)
        return replace(fresh, is_marking=self.is_marking and is_open, aids=self.aids)
