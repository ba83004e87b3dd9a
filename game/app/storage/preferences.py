"""The formats of the settings, and of the note of which game was last on the board."""

from contextlib import suppress

from game.app.errors import Unreadable
from game.app.settings import CHOICES, Settings
from game.app.storage.records import VERSION, Record, field, versioned


def encode_settings(settings: Settings) -> Record:
    return {"version": VERSION, **settings._asdict()}


def decode_settings(value: object) -> Settings:
    record, settings = versioned(value), Settings()
    for name in filter(record.__contains__, CHOICES):
        try:
            settings = settings.choose(name, record[name])
        except ValueError as error:
            raise Unreadable("field", name=name) from error
    return settings


def salvage_settings(value: object) -> Settings:
    """Those choices that are sound, and defaults for the rest."""
    settings = Settings()
    for name, choice in value.items() if isinstance(value, dict) else ():
        with suppress(ValueError):
            settings = settings.choose(name, choice)
    return settings


def encode_current(name: str) -> Record:
    return {"version": VERSION, "game": name}


def decode_current(value: object) -> str:
    name = field(versioned(value), "game", str)
    if not name.isascii():
        raise Unreadable("field", name="game")
    return name
