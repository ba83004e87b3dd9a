"""All that the page shows at one moment."""

from types import MappingProxyType
from typing import NamedTuple

from game.app.frame.board import BoardView, Grid
from game.app.frame.card import Card
from game.app.frame.controls import Controls, Keys, Line
from game.app.frame.panel import Panel
from game.app.storage.settings import Settings
from game.app.text.language import Message
from game.rules import Level


class Chip(NamedTuple):
    """The header's button that names what is on the board: in a word or two, and in full."""

    name: Message
    title: Message | None = None


class Frame(NamedTuple):
    chip: Chip
    board: BoardView | None = None
    controls: Controls = Controls()
    card: Card | None = None
    grid: Grid | None = None
    page: Panel | None = None  # A page such as Practice, shown instead of a board.
    dialog: Panel | None = None
    keys: Keys = MappingProxyType({})
    page_level: Level | None = None  # The level of the pegs that `page` shows, if any.
    takes_paste: bool = False  # Pasted text is read as a riddle.
    keeps_awake: bool = False  # The phone may be lying beside a real game, so its screen stays on.

    # The session adds these.
    settings: Settings = Settings()
    banners: tuple[Message, ...] = ()
    offer: Line | None = None  # It is shown as a banner, when there is no other.
    outcome: str = "playing"

    @property
    def level(self) -> Level | None:
        """The level of the pegs in view. It decides which words the texts use."""
        return self.board.level if self.board else self.page_level

    @property
    def has_digits(self) -> bool:
        return self.level is not None and self.level.has_digits

    @property
    def scene(self) -> object:
        """A value that changes whenever controls appear, go or move, but not as pegs are placed."""
        board, controls = self.board, self.controls
        on_board = board and (board.level, board.rows.history, board.ending, board.legend)
        lifts_card = bool(self.card and (controls.line or controls.tools))
        link = controls.line and controls.line.button
        below = lifts_card, link, controls.choices, controls.buttons
        card = self.card.buttons if self.card and self.card.is_steady else self.card
        return self.chip, on_board, below, card, self.page, self.dialog, self.banners, self.offer
