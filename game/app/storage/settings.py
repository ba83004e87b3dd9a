"""The player's choices."""

from typing import NamedTuple

LANGUAGES = ("sv", "en")
AIDS = frozenset({"remaining", "warn"})  # The settings that count as help.


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "system"
    hints: str = "black"
    letters: bool = True
    digits: bool = True
    remaining: bool = False
    warn: bool = False

    @property
    def aids(self) -> frozenset[str]:
        return frozenset(name for name in AIDS if getattr(self, name))


CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": ("auto", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "hints": ("black", "red", "numbers"),
    **dict.fromkeys(("letters", "digits", "remaining", "warn"), (False, True)),
}


def is_choice(name: str, value: object) -> bool:
    return any(value == each and type(value) is type(each) for each in CHOICES.get(name, ()))
