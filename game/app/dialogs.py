"""The dialogs. One is open at a time; one that was opened from another holds it as `behind`."""

from enum import Enum
from typing import Literal, NamedTuple

from game.app.play.play import Play
from game.app.play.stats import Statistics
from game.rules import Level


class Sheet(Enum):
    """The dialogs that hold nothing of their own."""

    HELP = "help"
    SETTINGS = "settings"


class Menu(NamedTuple):
    """`streak` is None while the days are being counted."""

    daily: Play
    unfinished: tuple[Play, ...]
    streak: int | None = None


class StatsPage(NamedTuple):
    """`totals` is None while the games are being counted."""

    level: Level
    group: str
    totals: Statistics | None = None
    recent: tuple[Play, ...] = ()


class CodeSet(NamedTuple):
    challenge: Play


class Question(NamedTuple):
    topic: Literal["new-game", "give-up", "put-away", "clear-stats"]
    behind: "Dialog | None" = None


class TextToCopy(NamedTuple):
    text: str
    behind: "Dialog | None"


class Download(NamedTuple):
    filename: str
    text: str


class FileReady(NamedTuple):
    """The browser wants a tap of its own before it lets the file out."""

    file: Download
    behind: "Dialog | None"


Dialog = FileReady | Sheet | Menu | StatsPage | CodeSet | Question | TextToCopy
