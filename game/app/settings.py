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

    def choose(self, name: str, value: object) -> "Settings":
        """With one setting changed. Raises ValueError if there is no such choice."""
        if not any(value == each and type(value) is type(each) for each in CHOICES.get(name, ())):
            raise ValueError(f"{name} cannot be {value!r}")
        return Settings(**{**self._asdict(), name: value})


CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": ("auto", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "hints": ("black", "red", "numbers"),
    **dict.fromkeys(("letters", "digits", "remaining", "warn"), (False, True)),
}
