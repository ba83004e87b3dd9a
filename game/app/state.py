"""All that the page shows, as one value, and the outside world that actions may consult."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.app.clock import Now
from game.app.coach import Told
from game.app.coach.pages import ReviewPage, Tip
from game.app.play.credits import Credits
from game.app.play.editor import Editor
from game.app.play.play import Play
from game.app.play.stats import Statistics
from game.app.settings import Settings
from game.app.storage.store import Store
from game.app.words.language import Line, Message
from game.rules import Level, Row


class World(NamedTuple):
    store: Store
    clock: Callable[[], Now]
    rng: Random


class Coach(NamedTuple):
    """What the coach has to say of one position."""

    remaining: int | None = None
    asked_for: str | None = None
    tip: Tip | None = None
    pegs_at_tip: Row = ()  # The unfinished row, as it was when the tip came.
    review: ReviewPage | None = None
    reviewed_rows: int = 0  # How many of its rows are shown so far.
    explained_row: int | None = None
    credits: Credits = Credits()

    def credits_in(self, row: int) -> tuple[str, ...]:
        return self.credits.row if row == self.explained_row else ()


class Menu(NamedTuple):
    """What the level sheet offers."""

    daily: Play
    streak: int
    unfinished: tuple[Play, ...]


class StatsPage(NamedTuple):
    """`totals` is None while the games are being counted."""

    level: Level
    group: str
    totals: Statistics | None = None
    recent: tuple[Play, ...] = ()


class Chore(NamedTuple):
    """Slow work on the stored games: "export", "import" or "clear"."""

    name: str
    data: bytes = b""


class Share(NamedTuple):
    play: Play
    as_challenge: bool


class Download(NamedTuple):
    filename: str
    text: str


class State(NamedTuple):
    now: Now
    settings: Settings
    play: Play
    name: str  # What the store knows `play` by.
    welcome: bool = False

    coach: Coach = Coach()
    told: Told = frozenset()
    composer: Editor | None = None  # A code being set for a friend.
    composed: Play | None = None

    panel: str | None = None
    dialog: str | None = None
    question: str | None = None
    menu: Menu | None = None
    stats: StatsPage | None = None
    chore: Chore | None = None
    text_to_copy: str = ""

    banners: tuple[Message, ...] = ()  # Stay until they are dismissed.
    notice: Line | None = None  # Stays until the next action.
    spoken: tuple[Message, ...] = ()  # Said once.
    effect: Share | Download | None = None  # Done once.

    @property
    def editor(self) -> Editor | None:
        """The row that takes input, if any."""
        return self.composer or (None if self.play.over else self.play.editor)

    @property
    def is_own_game(self) -> bool:
        """Whether this is the level's own game, not a daily, a challenge or an old result."""
        return self.name == self.play.level.name

    def with_chore(self, chore: Chore) -> "State":
        """One at a time: a chore is never dropped half done."""
        return self._replace(chore=self.chore or chore, notice=None)

    def with_editor(self, editor: Editor) -> "State":
        if self.composer:
            return self._replace(composer=editor)
        return self._replace(play=self.play._replace(editor=editor))

    def with_banner(self, banner: Message) -> "State":
        others = tuple(each for each in self.banners if each != banner)
        return self._replace(banners=(*others, banner)).say(banner)

    def with_stale_stats(self) -> "State":
        return self._replace(stats=self.stats and self.stats._replace(totals=None))

    def say(self, *messages: Message | None) -> "State":
        """Speak to screen readers only."""
        return self._replace(spoken=(*self.spoken, *filter(None, messages)))

    def tell(self, lead: Message, detail: Message | None = None) -> "State":
        """Show and speak."""
        return self._replace(notice=Line(lead, detail)).say(lead, detail)


Update = Callable[[State], State]
