"""The controls in a frame: the line under the board, the palette, the buttons and the keys."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.app import actions as act
from game.app.commands import Command
from game.app.playing.notes import Look
from game.app.text.language import Message
from game.rules import Symbol

# For each key, such as "Enter", "Ctrl+z" or "3", the command that it sends.
Keys = Mapping[str, Command]


class Button(NamedTuple):
    label: Message
    command: Command | None  # A button with no command is dimmed.
    # "next" is the coach's main button, and "icon" hides the label. "back" leads back to a game,
    # so in the bottom bar it keeps out of Tip's place.
    look: Literal["", "primary", "tinted", "next", "icon", "back"] = ""
    icon: str = ""
    # What it does cannot be undone, so it ignores the pointer for a moment when it arrives.
    is_irreversible: bool = False

    @property
    def action(self) -> str:
        """The name of its action, or "" if it is dimmed."""
        return self.command.action if self.command else ""


class Line(NamedTuple):
    """The status line: a bold beginning, the rest of the text, and perhaps a button."""

    lead: Message
    detail: Message | None = None
    button: Button | None = None


class Swatch(NamedTuple):
    """A colour of the palette."""

    colour: Symbol
    look: Look = "open"
    is_pointed_at: bool = False


class Segment(NamedTuple):
    text: Message | str
    command: Command
    is_pressed: bool
    label: Message | None = None


class Choice(NamedTuple):
    """A bar of segments, of which one is chosen. `pip` is the kind of hint that it counts."""

    label: Message
    segments: tuple[Segment, ...]
    pip: str = ""


class Controls(NamedTuple):
    line: Line | None = None
    tools: tuple[Button, ...] = ()  # Buttons for the selected peg, shown instead of the line.
    choices: tuple[Choice, ...] = ()
    palette: tuple[Swatch, ...] = ()
    buttons: tuple[Button, ...] = ()

    @property
    def is_crowded(self) -> bool:
        """Whether a button that leaves or opens something shares the line, so Notes must shrink."""
        return any(each.action in (act.LEAVE.name, act.DIALOG.name) for each in self.buttons)


def key_name(key: str, code: str, ctrl: bool = False, shift: bool = False) -> str:
    """Return a key's name in `Keys`, such as "Ctrl+z".

    As in a KeyboardEvent, `key` is the character typed and `code` is the physical key.
    """
    if len(key) > 1:
        return "Ctrl+" * ctrl + "Shift+" * (shift and key.startswith("Arrow")) + key
    if not key.isascii() and code.startswith("Key"):  # A layout such as Cyrillic or Greek.
        key = code[-1]
    if ctrl:
        return f"Ctrl+{'Shift+' * shift}{key.lower()}"
    # On layouts such as AZERTY, the digit keys type other characters unless Shift is held.
    is_as_typed = (key.isascii() and key.isdigit()) or not code.startswith("Digit")
    return key.lower() if is_as_typed else code[-1]
