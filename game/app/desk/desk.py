"""The desk itself. A game, a puzzle, a retry and a code that is being set each own one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from game.app.desk.reading import Coach
from game.app.games.editor import Editor
from game.app.games.notes import Count, Notes
from game.app.model.effects import Changed
from game.rules import History, Level

_UNDO_STEPS = 200

# The row is a try at the code, the one answer to a puzzle, or the player's own code.
Purpose = Literal["guess", "answer", "code"]
# What a tap on a colour marks. A count is for the whole code, and "sure" for one place.
Pen = Literal["out", "sure"] | Count


class Marking(NamedTuple):
    """The palette marks the notes, for one place or for the whole code."""

    place: int
    pen: Pen = "out"


class Draft(NamedTuple):
    """All that can be undone."""

    editor: Editor
    held: frozenset[int]
    notes: Notes

    @staticmethod
    def empty(level: Level) -> "Draft":
        return Draft(Editor.empty(level.pegs), frozenset(), Notes.empty(level))


@dataclass(frozen=True)
class Desk:
    level: Level
    history: History
    draft: Draft
    purpose: Purpose = "guess"
    is_open: bool = True  # If not, it takes no more input, and the coach only looks back.
    has_moved: bool = False  # Its last row came while the player looked on.
    undo: tuple[Draft, ...] = ()  # The latest is last.
    marking: Marking | None = None
    coach: Coach = field(default_factory=Coach)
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
        return replace(self, draft=new, undo=(*self.undo[-_UNDO_STEPS:], old))

    def with_coach(self, **changes: Any) -> "Desk":
        return replace(self, coach=self.coach._replace(**changes))

    def moved_on(self, history: History, draft: Draft, is_open: bool = True) -> "Desk":
        """What was asked of one position does not hold for the next."""
        if (history, is_open) == (self.history, self.is_open):
            return self if draft == self.draft else replace(self, draft=draft, undo=())
        return replace(
            self,
            history=history,
            draft=draft,
            is_open=is_open,
            has_moved=True,
            undo=(),
            marking=self.marking if is_open else None,
            coach=Coach(self.coach.told, self.coach.tips) if is_open else Coach(),
        )


# The page sends an action as a name and a text.
Action = Callable[[Desk, str], Changed[Desk]]
