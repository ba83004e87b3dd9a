"""A game as the player has it: with its kind, unfinished row, notes and ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from game.app.playing.clock import Now
from game.app.playing.editor import Editor
from game.app.playing.notes import Notes
from game.app.text.language import Message
from game.app.text.numerals import BASE_36, numeral, value_of
from game.rules import Code, Game, Level

Outcome = Literal["playing", "won", "lost"]


class Score(NamedTuple):
    """How a game went. `rows` is None if the code was not cracked."""

    rows: int | None
    assisted: bool = False

    @staticmethod
    def read(text: str, level: Level) -> "Score | None":
        """None unless the text is a score that the level allows."""
        used = text.removesuffix("h")
        allowed = {"x": None} | {str(rows): rows for rows in range(1, level.rows + 1)}
        return Score(allowed[used], used != text) if used in allowed else None

    @property
    def text(self) -> str:
        return f"{self.rows or 'x'}{'h' * self.assisted}"


class Kind(ABC):
    """What sets a kind of game apart. The answers here hold unless the kind gives its own."""

    name: str  # In ids, and in the keys of its texts.
    link_word: str
    has_check = False  # Its link has one, which tells if the token or the level is damaged.
    icon = ""
    screens: tuple[str, ...] = ("game",)  # The last one shows it, and Back leads to the others.
    can_be_put_away = False
    one_per_level = False  # If so, a new game takes the last one's place. If not, it has one try.
    is_practice = False  # It takes only the right answer, and is no part of any statistics.
    group = "own"  # Its games without help are compared with the others of this group.
    is_dated = False  # It is listed by when it came, and by its game code.
    has_streak_of_days = False
    shares_score = False  # Whether the link to a finished game tells how it went.
    short_number: int | None = None  # From 0 to 3, for ever. It gives its links short codes.

    @abstractmethod
    def begin(self, level: Level, token: str, today: date, rng: Random) -> "Play":
        """The game that a link with this token means. Raises Unreadable for a bad token."""

    @abstractmethod
    def link(self, play: "Play") -> str:
        """The fragment that lets a friend play this game."""

    def pack(self, token: str) -> int:
        """A link's token as a number. The smaller it is, the shorter the code to type."""
        return value_of(f"1{token}", BASE_36)  # The 1 keeps leading zeros.

    def unpack(self, level: Level, number: int) -> str:
        return numeral(number, BASE_36)[1:]

    def origins(self, play: "Play", ids_on: Callable[[Level], list[str]]) -> Iterable[str]:
        """The finished games that this one may have been shared from."""
        return ()

    def is_tag(self, tag: str) -> bool:
        return True

    def is_worth_keeping(self, play: "Play") -> bool:
        return not play.untouched

    def resumed(self, play: "Play", today: date) -> "Play":
        """A stored game, as it is when it is taken up on this day."""
        return play

    def renewed(self, play: "Play", today: date) -> "Play":
        """The game that takes this one's place as time passes."""
        return play

    def stays_played(self, play: "Play", today: date) -> bool:
        """Whether clearing the statistics must not give a second try."""
        return False

    def greeting(self, play: "Play") -> str:
        return f"greeting.{self.name}"

    def number(self, play: "Play") -> str:
        return ""

    def afterword(self, play: "Play", now: Now) -> Message | None:
        return None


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
    given: int = 0  # How many of the first rows came with the game.
    is_mine: bool = False  # The player set the code, so whoever plays it here is a guest.
    is_late: bool = False  # It was begun after its day.
    held: frozenset[int] = frozenset()  # The slots whose pegs stay for the next row.
    rival: Score | None = None  # How it went for the friend who sent it.
    added_ms: int = 0  # When a challenge came here, if that is known.

    @staticmethod
    def begin(kind: Kind, tag: str, level: Level, secret: Code) -> "Play":
        return Play(kind, tag, Game(level, secret), Editor.empty(level.pegs), Notes(level))

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def id(self) -> str:
        return f"{self.level.name}.{self.kind.name}.{self.tag}"

    @property
    def address(self) -> str:
        """The name that it is saved under."""
        return self.level.name if self.kind.one_per_level else self.id

    @property
    def rows_played(self) -> int:
        return len(self.game.rows) - self.given

    @property
    def outcome(self) -> Outcome:
        if self.game.won:
            return "won"
        return "lost" if self.over else "playing"

    @property
    def over(self) -> bool:
        return self.gave_up or self.game.won or self.game.lost

    @property
    def group(self) -> str:
        """Whose game it is and whether it had help. It is compared only with its own group."""
        if self.kind.is_practice:
            return "practice"
        return "guest" if self.is_mine else "assisted" if self.assisted else self.kind.group

    @property
    def score(self) -> Score:
        return Score(self.rows_played if self.game.won else None, self.assisted)

    @property
    def untouched(self) -> bool:
        is_begun = self.rows_played or any(self.editor.pegs) or not self.notes.is_empty
        return not (is_begun or self.gave_up or self.assisted)

    def confirm(self, now_ms: int) -> "Play":
        """Play the unfinished row. Raises IllegalRow if the rules refuse it."""
        played = self._replace(game=self.game.play(self.editor.pegs))
        return played._with_new_row(now_ms)

    def give_up(self, now_ms: int) -> "Play":
        return self._replace(gave_up=True)._with_new_row(now_ms)

    def knowing(self, other: "Play") -> "Play":
        """With what another copy of this game tells of its help, its setter and its sender."""
        return self._replace(
            assisted=self.assisted or other.assisted,
            is_mine=self.is_mine or other.is_mine,
            rival=self.rival or other.rival,
            added_ms=self.added_ms or other.added_ms,
        )

    def is_behind(self, other: "Play") -> bool:
        """Whether the other is this game, going on with more rows."""
        is_same = (self.id, self.level) == (other.id, other.level)
        is_same = is_same and self.game.secret == other.game.secret
        return is_same and not other.over and self.rows_played < other.rows_played

    def _with_new_row(self, now_ms: int) -> "Play":
        held = frozenset() if self.over else self.held
        pegs = tuple(peg if slot in held else None for slot, peg in enumerate(self.editor.pegs))
        ended_ms = now_ms if self.over else None
        return self._replace(editor=Editor.holding(pegs), held=held, ended_ms=ended_ms)
