"""Storage that never fails: memory stands in for what cannot, or must not, be written."""

from collections.abc import MutableMapping
from hashlib import sha256
from typing import NamedTuple

from game.app.text.errors import Unreadable

PREFIX = "code-breaker:"
DAMAGED = "damaged:"

# Raises OSError when it is denied or full.
Storage = MutableMapping[str, str]


class _Held(NamedTuple):
    """Text that is in memory only, and the stored text that it stands in for."""

    text: str | None
    instead_of: str | None


class SafeStorage:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, _Held] = {}
        self._protected: set[str] = set()
        self.troubles: set[str] = set()

    def read(self, key: str) -> str | None:
        stored = self._stored(key)
        if key in self._held and self._held[key].instead_of == stored:
            return self._held[key].text
        # If text was held, another tab has written since, and that is the later word.
        self._held.pop(key, None)
        return stored

    def write(self, key: str, text: str | None) -> bool:
        """Store the text, or remove the key for None. False if only memory has it."""
        if key not in self._protected:
            if self._put(key, text):
                self._held.pop(key, None)
                return True
            self.troubles.add("unsaved")
        self.hold(key, text)
        return False

    def hold(self, key: str, text: str | None) -> None:
        """Keep the text in memory, to be stored after all that was held before it."""
        self._held.pop(key, None)
        self._held[key] = _Held(text, self._stored(key))

    def retry(self) -> None:
        """Store what memory has been holding, in order, as far as there is room by now."""
        for key in [key for key in self._held if key not in self._protected]:
            if not self._put(key, self.read(key)):
                return
            self._held.pop(key, None)
        self.troubles.discard("unsaved")

    def replace(self, key: str, text: str | None) -> str | None:
        """Store the text now or not at all, and give what it replaced. Raises Unreadable if not."""
        if key in self._protected:
            raise Unreadable("protected")
        before = self._stored(key)
        if not self._put(key, text):
            raise Unreadable("no-room")
        return before

    def restore(self, key: str, text: str | None, before: str | None) -> None:
        """Undo `replace`, unless the key has been written since."""
        if self._stored(key) == text:
            self._put(key, before)

    def keys(self, prefix: str) -> list[str]:
        start = PREFIX + prefix
        try:
            keys = {key[len(PREFIX) :] for key in self._storage if key.startswith(start)}
        except OSError:
            keys = set()
        return sorted(keys | {key for key in self._held if key.startswith(prefix)})

    def protect(self, key: str) -> None:
        """Leave the stored text alone from now on: a later release wrote it."""
        self._protected.add(key)
        self.troubles.add("newer")

    def set_aside(self, key: str, text: str, replacement: str | None) -> None:
        """Move damaged text to a key of its own. With no room for that, it stays where it is."""
        digest = sha256(text.encode(errors="replace")).hexdigest()[:8]
        if not self._put(f"{DAMAGED}{key}:{digest}", text):
            self._protected.add(key)
        self.write(key, replacement)
        self.troubles.add("damaged")

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except OSError:
            return None

    def _put(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage.pop(PREFIX + key, None)
            else:
                self._storage[PREFIX + key] = text
        except OSError:
            return False
        return True
