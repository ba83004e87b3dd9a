"""The player's choices."""

from typing import NamedTuple

LANGUAGES = ("sv", "en")


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "system"
    hints: str = "black"
    letters: bool = True
    digits: bool = True
    remaining: bool = False
    warn: bool = False


CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": ("auto", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "hints": ("black", "red", "numbers"),
    **dict.fromkeys(("letters", "digits", "remaining", "warn"), (False, True)),
}


def is_choice(name: str, value: object) -> bool:
    return any(value == each and type(value) is type(each) for each in CHOICES.get(name, ()))
