"""A game as the player has it: with its kind, unfinished row, notes and ending."""

from abc import ABC, abstractmethod
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from game.app.playing.editor import Editor
from game.app.playing.notes import Notes
from game.app.text.numerals import mark
from game.rules import Code, Game, Level, Row

Outcome = Literal["playing", "won", "lost"]
MOST_ANSWERS = 70  # For one game. That is two school classes.
MOST_WRONG_ANSWERS = 98  # To one daily puzzle. Any more are not counted.


class Score(NamedTuple):
    """How a game ended: the rows it took, or None if it was not won, and whether it had help."""

    rows: int | None
    assisted: bool = False

    @staticmethod
    def read(text: str, level: Level) -> "Score | None":
        """Read the form of `text`. Returns None unless it is a score that the level allows."""
        used = text.removesuffix("h")
        allowed = {"x": None} | {str(rows): rows for rows in range(1, level.rows + 1)}
        return Score(allowed[used], used != text) if used in allowed else None

    @property
    def text(self) -> str:
        """The score in a link or a save: "5" for five rows, "x" for no win, "5h" with help."""
        return f"{self.rows or 'x'}{'h' * self.assisted}"


class Answer(NamedTuple):
    """A friend's score on the same code, from a link that they sent."""

    score: Score
    by: str = ""  # The friend's `Play.ending_mark`, which tells two equal scores apart.

    @property
    def text(self) -> str:
        """The answer in a save, such as "5h.k3f9a2bc". An older link has no mark: "5h"."""
        return f"{self.score.text}.{self.by}" if self.by else self.score.text


class Kind(ABC):
    """A kind of game: ordinary, daily code, daily puzzle, challenge or puzzle.

    This class has only what every kind must answer. Anything that just one kind does is a plain
    function in that kind's module under game/app/kinds.
    """

    name: str  # Used in game ids and in the keys of texts, such as "title.daily".
    link_word: str  # The "daily" of "#daily=easy".
    icon: str  # Shown beside the hidden code. Empty for no icon.
    # The statistics that its unaided games count in: "own" or "challenge". A "puzzle" has a result
    # that is in neither. "practice" can even be tried again, and is never cleared.
    group: str
    # True if a new game replaces the level's last one. Otherwise each game can be played only once.
    one_per_level: bool
    is_daily = False  # Each of its games belongs to a date, which is the `Play.tag`.

    @abstractmethod
    def begin(self, level: Level, token: str, today: date, rng: Random) -> "Play":
        """Return the game that a link with this token opens. Raises Unreadable for a bad token."""

    @abstractmethod
    def link(self, play: "Play") -> str:
        """Return the URL fragment that lets a friend play this game."""

    def is_tag(self, tag: str) -> bool:
        """Whether a stored game of this kind may have this `Play.tag`."""
        return True

    @property
    def is_practice(self) -> bool:
        return self.group == "practice"

    @property
    def is_puzzle(self) -> bool:
        """Whether its games come with rows, and stay out of the statistics of games."""
        return self.group in ("practice", "puzzle")


class Play(NamedTuple):
    """One game, with all that the app knows about it beyond the rules.

    `tag` tells games of one kind apart. It is a random word, a daily's date or a challenge's token.
    """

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
    is_late: bool = False  # A daily that was not finished by the end of the next day.
    held: frozenset[int] = frozenset()  # The slots whose pegs stay for the next row.
    answers: tuple[Answer, ...] = ()  # How it went for friends, in the order that they told.
    added_ms: int = 0  # When a challenge or a daily was first opened here, or 0 if that is unknown.
    wrong_answers: tuple[Row, ...] = ()  # To a daily puzzle. They are no rows of its board.
    shown: frozenset[int] = frozenset()  # The rows, from 1, for which the coach showed its own.

    @staticmethod
    def begin(kind: Kind, tag: str, level: Level, secret: Code) -> "Play":
        return Play(kind, tag, Game(level, secret), Editor.empty(level.pegs), Notes(level))

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def id(self) -> str:
        """The game's lasting name, such as "medium.daily.2026-03-10"."""
        return f"{self.level.name}.{self.kind.name}.{self.tag}"

    @property
    def address(self) -> str:
        """The name that it is saved under while unfinished: its level's name, or else its id."""
        return self.level.name if self.kind.one_per_level else self.id

    @property
    def rows_played(self) -> int:
        """How many rows the player has confirmed. Those that came with a puzzle do not count."""
        return len(self.game.rows) - self.given

    @property
    def tries(self) -> int:
        """How many rows and answers the player has given."""
        return self.rows_played + len(self.wrong_answers)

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
        """The statistics that the game counts in, by its kind, who played it and any help."""
        if self.kind.is_puzzle:
            return self.kind.group
        return "guest" if self.is_mine else "assisted" if self.assisted else self.kind.group

    @property
    def score(self) -> Score:
        return Score(self.rows_played if self.game.won else None, self.assisted)

    @property
    def ending_mark(self) -> str:
        """Eight characters that tell this ending from any other, also of the same game."""
        return mark(self.id, self.ended_ms, self.score.text)

    @property
    def is_begun(self) -> bool:
        """Whether the board shows any work of the player's: a row, an answer, a peg or a note."""
        return bool(self.tries or any(self.editor.pegs) or not self.notes.is_empty)

    @property
    def untouched(self) -> bool:
        """Whether the player has done nothing in it yet, so that replacing it loses nothing."""
        return not (self.is_begun or self.gave_up or self.assisted)

    def confirm(self, now_ms: int) -> "Play":
        """Play the unfinished row. Raises IllegalRow if the rules refuse it."""
        played = self._replace(game=self.game.play(self.editor.pegs))
        return played._with_new_row(now_ms)

    def give_up(self, now_ms: int) -> "Play":
        return self._replace(gave_up=True)._with_new_row(now_ms)

    def with_answers(self, *answers: Answer) -> "Play":
        """Add those that are new. Past the limit, the oldest are dropped."""
        return self._replace(answers=(*dict.fromkeys(self.answers + answers),)[-MOST_ANSWERS:])

    def with_wrong_answers(self, *rows: Row) -> "Play":
        """Add those that are new, so that giving an answer twice costs one try."""
        wrong = (*dict.fromkeys(self.wrong_answers + rows),)
        return self._replace(wrong_answers=wrong[:MOST_WRONG_ANSWERS])

    def knowing(self, other: "Play") -> "Play":
        """Merge in what another copy of this game knows: help, who set it, answers and tries."""
        wrong = other.wrong_answers if other.game.secret == self.game.secret else ()
        merged = self.with_answers(*other.answers).with_wrong_answers(*wrong)
        return merged._replace(
            assisted=self.assisted or other.assisted,
            is_mine=self.is_mine or other.is_mine,
            shown=self.shown | other.shown,
            added_ms=self.added_ms or other.added_ms,
        )

    def is_behind(self, other: "Play") -> bool:
        """Whether the other is an unfinished copy of this game with more rows played."""
        is_same = (self.id, self.level) == (other.id, other.level)
        is_same = is_same and self.game.secret == other.game.secret
        return is_same and not other.over and self.rows_played < other.rows_played

    def _with_new_row(self, now_ms: int) -> "Play":
        """Start the next row, keeping any held pegs. If the game is over, record when it ended."""
        held = frozenset() if self.over else self.held
        pegs = tuple(peg if slot in held else None for slot, peg in enumerate(self.editor.pegs))
        ended_ms = now_ms if self.over else None
        return self._replace(editor=Editor.holding(pegs), held=held, ended_ms=ended_ms)
