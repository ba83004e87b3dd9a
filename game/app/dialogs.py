"""The dialogs. One is open at a time; one that was opened from another holds it as `behind`."""

from collections.abc import Mapping
from datetime import date
from enum import Enum
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.app.games.play import Play
from game.app.games.sizes import Size
from game.app.games.stats import Statistics
from game.rules import Level

if TYPE_CHECKING:
    from game.app.practice.progress import Report


class Sheet(Enum):
    """The dialogs that hold nothing of their own."""

    HELP = "help"
    SETTINGS = "settings"


class Menu(NamedTuple):
    """`streak` is None while the days are being counted."""

    daily: Play
    unfinished: tuple[Play, ...]
    streak: int | None = None


class Calendar(NamedTuple):
    """`month` is its first day. `streak` is None while the days are being read."""

    level: Level
    month: date
    behind: "Dialog | None"
    days: Mapping[date, Play] = {}
    streak: int | None = None


class SizeForm(NamedTuple):
    size: Size
    behind: "Dialog | None"


class CodeEntry(NamedTuple):
    behind: "Dialog | None"


class QrCode(NamedTuple):
    play: Play
    behind: "Dialog | None"


class StatsPage(NamedTuple):
    """`totals` has each group's figures, and is None while the games are being counted."""

    level: Level
    own_sizes: tuple[Level, ...] = ()
    totals: Mapping[str, Statistics] | None = None
    recent: tuple[Play, ...] = ()
    report: "Report | None" = None


class CodeSet(NamedTuple):
    challenge: Play


class Question(NamedTuple):
    topic: Literal["new-game", "give-up", "put-away", "clear-stats", "guess-anew"]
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


Nested = Calendar | SizeForm | CodeEntry | QrCode | Question | TextToCopy | FileReady
Dialog = Nested | Sheet | Menu | StatsPage | CodeSet


def stale(dialog: Dialog | None) -> Dialog | None:
    """The dialog, set to read the stored games again."""
    match dialog:
        case StatsPage():
            return dialog._replace(totals=None)
        case Menu() | Calendar():
            return dialog._replace(streak=None)
    return dialog
