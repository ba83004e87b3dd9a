"""What each key does on the board."""

from game.app.words.language import colour_name
from game.rules import Colour

_NAMED = {
    "ArrowLeft": ("move", "-1"),
    "ArrowRight": ("move", "1"),
    "Backspace": ("step-back", ""),
    "Delete": ("clear", ""),
    "Enter": ("confirm", ""),
}
_COLOURS = {str(colour.value): colour_name(colour) for colour in Colour}


def action_for_key(key: str, code: str, digits: bool) -> tuple[str, str] | None:
    """`key` is the character typed and `code` the physical key, as in a KeyboardEvent."""
    if key in _NAMED:
        return _NAMED[key]
    # On layouts such as AZERTY, the digit keys type other characters unless Shift is held.
    digit = key if key.isascii() and key.isdigit() else code.removeprefix("Digit")
    return ("colour", _COLOURS[digit]) if digits and digit in _COLOURS else None
