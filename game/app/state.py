"""All that the page shows, as one value, and the outside world that actions may consult."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal, NamedTuple

from game.app.coach.pages import Tip, Told
from game.app.coaching import Coach, Reading
from game.app.dialogs import Dialog, Download, Sheet, stale
from game.app.games.clock import Now
from game.app.games.editor import Editor
from game.app.games.notes import Notes
from game.app.games.play import Play
from game.app.modes import Activity, Composing, Marking, Mode
from game.app.storage.guessed import Guessed
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.app.text.language import Line, Message
from game.rules import History, Level
from game.steps import Progress

_UNDO_STEPS = 200


class World(NamedTuple):
    store: Store
    clock: Callable[[], Now]
    rng: Random


# A newcomer is first offered the lesson. The legend stays to the end of their first game.
Welcome = Literal["offer", "legend"]


class Draft(NamedTuple):
    """All that can be undone."""

    editor: Editor
    held: frozenset[int]
    notes: Notes


class Import(NamedTuple):
    data: bytes


# Slow work on all the stored games.
StorageTask = Import | Literal["export", "clear"]


class Share(NamedTuple):
    play: Play
    as_challenge: bool


class State(NamedTuple):
    now: Now
    settings: Settings
    play: Play
    address: str  # Where `play` was found. An old result has its id, though its level has moved on.
    welcome: Welcome | None = None
    has_moved: bool = False  # The last row or the ending came while the game was on the board.
    is_game_waiting: bool = False  # Behind a finished daily, challenge or puzzle.
    mode: Mode = None
    dialog: Dialog | None = None
    storage_tasks: tuple[StorageTask, ...] = ()  # The first is being done, and the rest wait.
    percent_done: int | None = None
    coach: Coach = Coach()
    told: Told = frozenset()
    tips: tuple[Tip, ...] = ()  # Those read to their end in this game, to be read again.
    practice: Activity | None = None  # The practice page, as it was left.
    undo: tuple[Draft, ...] = ()  # The latest is last.

    banners: tuple[Message, ...] = ()  # Stay until they are dismissed.
    notice: Line | None = None  # Stays until the next action.
    spoken: tuple[Message, ...] = ()  # Said once.
    effect: Share | Download | Literal["print"] | None = None  # Done once.
    put_aside: Play | None = None  # A game off the board, to be saved once.
    guessed: Guessed | None = None  # A game with the coach as guesser, to be saved once.
    discarded: Play | None = None  # A game off the board, to be deleted once.

    @property
    def editor(self) -> Editor | None:
        """The row that takes input, if any."""
        if isinstance(self.mode, Activity | Composing):
            return self.mode.editor
        return None if self.play.over else self.play.editor

    @property
    def level(self) -> Level:
        """That of what is on the board."""
        return self.mode.level if isinstance(self.mode, Activity) else self.play.level

    @property
    def history(self) -> History:
        """The rows that are on the board."""
        if not isinstance(self.mode, Activity):
            return self.play.game.history
        board = self.mode.board()
        return board.rows.history if board else ()

    @property
    def is_guessing(self) -> bool:
        """Whether the row that takes input is a try at the code."""
        return not self.play.over and not isinstance(self.mode, Activity | Composing)

    @property
    def scene(self) -> object:
        """All that decides which controls there are, and where. The unfinished row does not."""
        play = self.play
        position = play.id, len(play.game.rows), play.over
        mode: object = type(self.mode), self.mode.pen if isinstance(self.mode, Marking) else None
        if isinstance(self.mode, Activity):
            mode = self.mode.with_editor(Editor.empty(0))
        dialog = self.dialog if isinstance(self.dialog, Sheet) else type(self.dialog)
        return position, mode, dialog, self.banners, self.coach.shown

    @property
    def aids(self) -> frozenset[str]:
        """In a puzzle one code is left, and to show it would be to answer."""
        aids = frozenset() if self.coach.aids_wait else self.settings.aids
        return aids - {"remaining"} if self.play.kind.is_practice else aids

    @property
    def is_own_game(self) -> bool:
        """Whether this is the level's own game, not a daily, a challenge or an old result."""
        return self.address == self.play.level.name

    def with_storage_task(self, task: StorageTask) -> "State":
        tasks = self.storage_tasks
        return self._replace(storage_tasks=tasks if task in tasks else (*tasks, task), notice=None)

    @property
    def has_something_open(self) -> bool:
        return bool(self.dialog or self.mode or self.coach.shown or self.is_from_practice)

    @property
    def is_from_practice(self) -> bool:
        return self.play.kind.is_practice and self.practice is not None

    @property
    def reading(self) -> Reading | None:
        return self.coach.shown if isinstance(self.coach.shown, Reading) else None

    @property
    def draft(self) -> Draft:
        return Draft(self.editor or self.play.editor, self.play.held, self.play.notes)

    def with_coach(self, **changes: Any) -> "State":
        return self._replace(coach=self.coach._replace(**changes))

    def with_editor(self, editor: Editor) -> "State":
        if isinstance(self.mode, Activity | Composing):
            return self._undoable(self._replace(mode=self.mode.with_editor(editor)))
        return self._undoable(self._replace(play=self.play.with_editor(editor)))

    def with_held(self, held: frozenset[int]) -> "State":
        return self._undoable(self._replace(play=self.play._replace(held=held)))

    def with_notes(self, notes: Notes) -> "State":
        return self._undoable(self._replace(play=self.play._replace(notes=notes)))

    def _undoable(self, changed: "State") -> "State":
        """Merely moving the selection is nothing to undo."""
        old, new = self.draft, changed.draft
        if (old.editor.pegs, *old[1:]) == (new.editor.pegs, *new[1:]):
            return changed
        return changed._replace(undo=(*self.undo[-_UNDO_STEPS:], old))

    def with_banner(self, banner: Message) -> "State":
        others = self.without_banner(banner.key).banners
        return self._replace(banners=(*others, banner)).say(banner)

    def without_banner(self, key: str) -> "State":
        return self._replace(banners=tuple(each for each in self.banners if each.key != key))

    def with_stale_dialog(self) -> "State":
        """Have the dialog read the stored games again."""
        return self._replace(dialog=stale(self.dialog))

    def with_stale_figures(self) -> "State":
        """The stored games have changed, so all that was counted from them is counted again."""
        return self.with_stale_dialog().with_coach(daily=None, figures=None)

    def say(self, *messages: Message | None) -> "State":
        """Speak to screen readers only."""
        return self._replace(spoken=(*self.spoken, *filter(None, messages)))

    def tell(self, lead: Message, detail: Message | None = None) -> "State":
        """Show and speak."""
        return self._replace(notice=Line(lead, detail)).say(lead, detail)


Update = Callable[[State], State]


class Job(NamedTuple):
    """A job in progress is dropped as soon as the state calls for one with another `subject`."""

    subject: object
    work: Callable[[State, World], Progress[Update]]
