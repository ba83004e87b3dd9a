"""The desk: played rows with their hints, the unfinished row, notes, undo and the coach's card.

It never holds the secret code, so games, puzzles, retries and own boards can all use one.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from game.app.coach.pages import Advice, Conclusion, Page, Tip, Way
from game.app.playing.editor import Editor
from game.app.playing.notes import Notes
from game.rules import Hint, History, Level

_UNDO_STEPS = 200

# What the unfinished row is: a try at the code, a puzzle's one answer, or the player's own code.
Purpose = Literal["guess", "answer", "code"]


class Draft(NamedTuple):
    """The part of a desk that Undo restores: the unfinished row, its held pegs and the notes."""

    editor: Editor
    held: frozenset[int]  # The slots whose pegs stay for the next row.
    notes: Notes

    @staticmethod
    def empty(level: Level) -> "Draft":
        return Draft(Editor.empty(level.pegs), frozenset(), Notes(level))


class Reading(NamedTuple):
    """A tip that the player is reading: the coach's way to a row, and the page that is open."""

    rows: int  # How many of the played rows the coach reasons from.
    notes: Notes  # The player's notes when the tip was asked for. The coach builds on them.
    number: int = 0  # The open page, from 0.
    way: Way | None = None  # None while the coach thinks.
    skips_to_row: bool = False  # The player asked for the last page while the coach was thinking.
    is_short: bool = False  # The solution in short is shown instead of the page.
    has_seen_short: bool = False  # So the pages lead back to it.

    @property
    def pages(self) -> list[tuple[Tip, Page]]:
        return [(tip, page) for tip in self.way.steps for page in tip.pages] if self.way else []

    @property
    def line(self) -> Conclusion | None:
        """The line of the solution in short that the open page belongs to."""
        lines = self.way.in_short if self.way else ()
        return next((line for line in lines if self.number in line.pages), None)

    @property
    def is_at_the_row(self) -> bool:
        """Whether the last page is open, which shows a row that fits."""
        is_last = self.way is not None and self.number == len(self.way.pages) - 1
        return is_last and not self.is_short


class Counts(NamedTuple):
    """A hint that the player is entering on an own board. None is a count not yet given."""

    exact: int | None = None
    misplaced: int | None = None

    @property
    def hint(self) -> Hint:
        return Hint(self.exact or 0, self.misplaced or 0)


@dataclass(frozen=True)
class Desk:
    """All that the player works with on one board. Actions return a changed copy."""

    level: Level
    history: History
    draft: Draft
    purpose: Purpose = "guess"
    is_open: bool = True  # If False, the row cannot be edited, as when the game is over.
    chapter: str = ""  # In the course, tips use only the techniques taught up to this chapter.
    wants_test_row: bool = False  # In one kind of exercise, a tip leads to a test row.
    stars: int | None = None  # A puzzle's grade, once the coach has worked it out.
    has_moved: bool = False  # The last row was played just now, so its hints are animated.
    undo: tuple[Draft, ...] = ()  # The latest is last.
    redo: tuple[Draft, ...] = ()
    is_marking: bool = False  # The notes are open.
    card: Literal["way", "check", "codes"] | None = None  # What the coach's card shows.
    reading: Reading | None = None  # Kept when the card is closed, so that Tip goes on from there.
    advice: Advice | None = None  # The coach's verdict on the row that was last checked.
    aids: frozenset[str] = frozenset()  # The helping settings that are at work here.
    is_helped: bool = False  # The coach or an aid has helped, so the game can set no record.
    was_shown_a_row: bool = False  # The coach has shown its own row since the last one was played.
    # Only on own boards, where the player gives the unfinished row its hint:
    counts: Counts = field(default_factory=Counts)
    ended_row: Editor | None = None  # The row as it was when the player typed a full stop.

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

    @property
    def given_rows(self) -> int:
        """How many rows a puzzle began with: all but its answer."""
        return sum(hint.exact < self.level.pegs for _, hint in self.history)

    def with_editor(self, editor: Editor) -> "Desk":
        """Change the unfinished row. A held peg that is moved, replaced or removed is let go."""
        pegs, held = self.editor.pegs, self.draft.held
        held = frozenset(slot for slot in held if editor.pegs[slot] == pegs[slot])
        return self.with_draft(editor=editor, held=held)

    def with_draft(self, **changes: Any) -> "Desk":
        """Change the draft, as a step that can be undone. Moving the selection is no such step."""
        old, new = self.draft, self.draft._replace(**changes)
        if (old.editor.pegs, *old[1:]) == (new.editor.pegs, *new[1:]):
            return replace(self, draft=new)
        return replace(self, draft=new, undo=(*self.undo[-_UNDO_STEPS:], old), redo=())

    def moved_on(self, history: History, draft: Draft, is_open: bool = True) -> "Desk":
        """Take on new rows or another draft. A new row resets the tip, the card and undo."""
        if (history, is_open) == (self.history, self.is_open):
            return self if draft == self.draft else replace(self, draft=draft, undo=(), redo=())
        fresh = Desk(self.level, history, draft, self.purpose, is_open, self.chapter)
        is_marking = self.is_marking and is_open
        return replace(
            fresh, has_moved=True, is_marking=is_marking, aids=self.aids, stars=self.stars
        )
