"""Small formats: the settings, the welcome, the offer to keep games and the last game shown."""

from game.app.storage.records import Format, Record, field
from game.app.storage.settings import CHOICES, Settings, is_choice
from game.app.text.errors import Unreadable


def _settings_from(record: Record) -> Settings:
    chosen = {name: record[name] for name in CHOICES if name in record}
    for name, value in chosen.items():
        if not is_choice(name, value):
            raise Unreadable("field", name=name)
    return Settings(**chosen)


def _sound_settings(record: Record) -> list[Record]:
    """Repair damaged settings by keeping only those with an allowed value."""
    sound = {name: value for name, value in record.items() if is_choice(name, value)}
    return [{"version": SETTINGS.version, **sound}]


def _address_from(record: Record) -> str:
    address = field(record, "game", str)
    if not address.isascii():
        raise Unreadable("field", name="game")
    return address


SETTINGS: Format[Settings] = Format(Settings._asdict, _settings_from, repairs=_sound_settings)
WELCOME: Format[bool] = Format(
    lambda offer: {"offer": offer}, lambda record: field(record, "offer", bool)
)
KEEPING: Format[bool] = Format(
    lambda offered: {"offered": offered}, lambda record: field(record, "offered", bool)
)
LAST_ADDRESS: Format[str] = Format(lambda address: {"game": address}, _address_from)
