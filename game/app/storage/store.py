"""Which key holds what.

Each game and each result has a key of its own. So a tap reads and writes the same few keys
however many games are stored, and two tabs never write over each other's results.
"""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from game.app.errors import TooNew, Unreadable
from game.app.play.play import Play, play_id
from game.app.play.stats import Result
from game.app.settings import Settings
from game.app.storage import preferences, saves
from game.app.storage.records import Record, dump, parse
from game.app.storage.safe_storage import DAMAGED, PREFIX, SafeStorage, Storage
from game.rules import LEVELS, Level
from game.steps import Steps

SETTINGS, CURRENT, GAME, RESULT = "settings", "current", "game:", "result:"

T = TypeVar("T")


def holds_results(storage_key: str) -> bool:
    return storage_key.startswith(PREFIX + RESULT)


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = SafeStorage(storage)
        self._summaries: dict[str, Result] = {}

    def settings(self) -> Settings | None:
        return self._load(SETTINGS, _SETTINGS)

    def save_settings(self, settings: Settings) -> None:
        self.storage.write(SETTINGS, dump(preferences.encode_settings(settings)))

    def current(self) -> str | None:
        """The name of the game that was last on the board."""
        return self._load(CURRENT, _CURRENT)

    def save_current(self, name: str) -> None:
        if self.current() != name:
            self.storage.write(CURRENT, dump(preferences.encode_current(name)))

    def find(self, name: str) -> Play | None:
        """A level's own game by the level's name, or any other game by its id."""
        play = self._load(GAME + name, _play_format(lambda play: play.home == name))
        return self.result(play.id if play else name) or play

    def result(self, game_id: str) -> Play | None:
        belongs = _play_format(lambda play: play.id == game_id and play.over)
        return self._load(RESULT + game_id, belongs)

    def daily(self, level: Level, day: date) -> Play | None:
        return self.find(play_id(level, "daily", day.isoformat()))

    def save(self, play: Play) -> None:
        """Save a game that has changed. The first ending of a game is the one that counts."""
        self.storage.retry()
        text = saves.save_text(play)
        if play.over and self.result(play.id) is None:
            if not self.storage.write(RESULT + play.id, text):
                # Stored as finished but with no result, it would never be counted.
                self.storage.hold(GAME + play.home, text)
                return
            if play.kind != "free":  # It is found by its result, so it needs no second copy.
                self.discard(play)
                return
        self.storage.write(GAME + play.home, text)

    def add_all(self, plays: Iterable[Play], settings: Settings | None) -> None:
        """Store all of these, or raise Unreadable and store none."""
        texts: dict[str, str | None] = {}
        for play in plays:
            texts[RESULT + play.id if play.over else GAME + play.home] = saves.save_text(play)
            if play.over and play.kind != "free":
                texts[GAME + play.home] = None
        if settings:
            texts[SETTINGS] = dump(preferences.encode_settings(settings))
        self.storage.write_all(texts)

    def discard(self, play: Play) -> None:
        self.storage.write(GAME + play.home, None)

    def unfinished(self) -> list[Play]:
        """An untouched game is as good as none, unless it is a challenge."""
        plays = filter(None, (self.find(key.removeprefix(GAME)) for key in self.storage.keys(GAME)))
        return [
            play
            for play in plays
            if not play.over and (play.kind == "challenge" or not play.untouched)
        ]

    def unreadable(self, result_ids: Iterable[str]) -> dict[str, str]:
        """The text of all that is set aside, and of these results, which would not load."""
        keys = [*(RESULT + game_id for game_id in result_ids), *self.storage.keys(DAMAGED)]
        return {key: text for key in keys if (text := self.storage.read(key)) is not None}

    def result_ids(self, level: Level | None = None) -> list[str]:
        prefix = f"{RESULT}{level.name}." if level else RESULT
        return [key.removeprefix(RESULT) for key in self.storage.keys(prefix)]

    def summaries(self, level: Level) -> Steps[list[Result]]:
        """Replaying thousands of games takes seconds, so each is replayed only once."""
        results = []
        for game_id in self.result_ids(level):
            text = self.storage.read(RESULT + game_id) or ""
            if text not in self._summaries and (play := self.result(game_id)):
                self._summaries[text] = Result.of(play)
            if text in self._summaries:
                results.append(self._summaries[text])
            yield
        return results

    def clear_results(self, today: date) -> Steps[None]:
        # Today's puzzles stay played: they have one try.
        for level in LEVELS.values():
            if play := self.daily(level, today):
                self.storage.write(GAME + play.home, saves.save_text(play))
        for game_id in self.result_ids():
            if self.result(game_id):  # Reading it first spares what is damaged or too new.
                self.storage.write(RESULT + game_id, None)
            yield
        self._summaries.clear()

    def _load(self, key: str, form: "_Format[T]") -> T | None:
        text, value = self.storage.read(key), None
        if text is None:
            return None
        try:
            value = parse(text)
            decoded = form.decode(value)
            if form.belongs(decoded):
                return decoded
        except TooNew:
            self.storage.protect(key)
            return None
        except Unreadable:
            pass
        sound = form.salvage(value)
        if sound is not None and form.belongs(sound):
            self.storage.set_aside(key, text, dump(form.encode(sound)))
            return sound
        self.storage.set_aside(key, text, None)
        return None


class _Format(NamedTuple, Generic[T]):
    encode: Callable[[T], Record]
    decode: Callable[[Any], T]
    salvage: Callable[[Any], T | None] = lambda _: None
    belongs: Callable[[T], bool] = lambda _: True


def _play_format(belongs: Callable[[Play], bool]) -> _Format[Play]:
    return _Format(saves.encode_play, saves.decode_play, saves.salvage_play, belongs)


_CURRENT = _Format(preferences.encode_current, preferences.decode_current)
_SETTINGS = _Format(
    preferences.encode_settings, preferences.decode_settings, preferences.salvage_settings
)
