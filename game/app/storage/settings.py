"""The player's settings, with their defaults and allowed values."""

from typing import NamedTuple

LANGUAGES = ("sv", "en")
AIDS = frozenset({"remaining", "warn"})  # The settings that count as help.


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "system"
    hints: str = "black"  # How an exact hint is drawn.
    letters: bool = True  # Show a colour's letters on its pegs.
    digits: bool = True  # Allow shortcuts of a single key.
    remaining: bool = False  # Show how many codes still fit.
    warn: bool = False  # Check the unfinished row all the time.

    @property
    def aids(self) -> frozenset[str]:
        """The names of the settings that are on and make a game count as helped."""
        return frozenset(name for name in AIDS if getattr(self, name))


CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": ("auto", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "hints": ("black", "red", "numbers"),
    **dict.fromkeys(("letters", "digits", "remaining", "warn"), (False, True)),
}


def is_choice(name: str, value: object) -> bool:
    """Whether a setting allows this value. The type must match too, so 1 is not True."""
    return any(value == each and type(value) is type(each) for each in CHOICES.get(name, ()))
