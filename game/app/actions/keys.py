"""What each key does on the board."""

from game.app.text.language import colour_name
from game.rules import Colour

_NAMED = {
    "ArrowLeft": ("move", "-1"),
    "ArrowRight": ("move", "1"),
    "Shift+ArrowLeft": ("nudge", "-1"),
    "Shift+ArrowRight": ("nudge", "1"),
    "Backspace": ("step-back", ""),
    "Delete": ("clear", ""),
    "Enter": ("confirm", ""),
}
_CHARACTERS = {
    **{str(colour.value): ("colour", colour_name(colour)) for colour in Colour},
    **{"h": ("hold", ""), "n": ("notes", ""), "s": ("pen", "")},
}


def action_for_key(
    key: str, code: str, digits: bool, shift: bool = False
) -> tuple[str, str] | None:
    """`key` is the character typed and `code` the physical key, as in a KeyboardEvent.

    Without `digits` no character does anything, since speech input may type one by mistake.
    """
    if action := (shift and _NAMED.get(f"Shift+{key}")) or _NAMED.get(key):
        return action
    # On layouts such as AZERTY, the digit keys type other characters unless Shift is held.
    is_as_typed = (key.isascii() and key.isdigit()) or not code.startswith("Digit")
    return _CHARACTERS.get(key.lower() if is_as_typed else code[-1]) if digits else None
