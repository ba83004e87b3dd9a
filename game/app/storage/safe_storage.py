"""A wrapper round the browser's storage that never raises when that is full or blocked.

Text that cannot be written is held in memory, is read back as if it were stored, and is written
later if there is room.
"""

from collections.abc import MutableMapping
from hashlib import sha256
from typing import NamedTuple

from game.app.text.errors import Unreadable

PREFIX = "code-breaker:"
DAMAGED = "damaged:"
# Spaces that keep some room free, for `write_urgently` to use once the storage is full.
RESERVE, RESERVE_SIZE = "reserve", 4_000

# localStorage in the browser, and a dict in tests. It raises OSError when it is blocked or full.
Storage = MutableMapping[str, str]


class _Held(NamedTuple):
    """Text that is waiting in memory, and what was stored under its key when it was held."""

    text: str | None
    instead_of: str | None


class SafeStorage:
    """Keys are given without PREFIX. `troubles` names the problems to tell the player of.

    Those are "unsaved" (a write failed), "damaged" (a value was set aside) and "newer" (a value is
    from a later release).
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, _Held] = {}
        self._protected: set[str] = set()
        self.troubles: set[str] = set()

    def read(self, key: str) -> str | None:
        stored = self._stored(key)
        if key in self._held and self._held[key].instead_of == stored:
            return self._held[key].text
        # Any held text is out of date, since another tab has written to the key after it.
        self._held.pop(key, None)
        return stored

    def write(self, key: str, text: str | None) -> bool:
        """Store the text, or remove the key if it is None. Return False if it had to be held."""
        if key not in self._protected:
            if self._put(key, text):
                self._held.pop(key, None)
                return True
            self.troubles.add("unsaved")
        self.hold(key, text)
        return False

    def fill_reserve(self) -> None:
        if len(self._stored(RESERVE) or "") < RESERVE_SIZE:
            self._put(RESERVE, " " * RESERVE_SIZE)

    def write_urgently(self, key: str, text: str) -> None:
        """Store a short text. If the storage is full, shorten the reserve to make room for it."""
        if key not in self._protected and not self._put(key, text):
            before = self._stored(key)
            growth = len(PREFIX + key + text) if before is None else len(text) - len(before)
            self._put(RESERVE, (self._stored(RESERVE) or "")[growth:] or None)
        self.write(key, text)

    def hold(self, key: str, text: str | None) -> None:
        """Keep the text in memory. It will be stored only after all that was held before it."""
        self._held.pop(key, None)
        self._held[key] = _Held(text, self._stored(key))

    def retry(self) -> None:
        """Store the held texts in order, until one still does not fit."""
        for key in [key for key in self._held if key not in self._protected]:
            if not self._put(key, self.read(key)):
                return
            self._held.pop(key, None)
        self.troubles.discard("unsaved")

    def replace(self, key: str, text: str | None) -> str | None:
        """Store the text and return the one it replaced. Raises Unreadable if it cannot."""
        if key in self._protected:
            raise Unreadable("protected")
        before = self._stored(key)
        if not self._put(key, text):
            raise Unreadable("no-room")
        return before

    def restore(self, key: str, text: str | None, before: str | None) -> None:
        """Undo a call of `replace`, unless the key has been written again since."""
        if self._stored(key) == text:
            self._put(key, before)

    def keys(self, *prefixes: str) -> list[str]:
        """Return the keys that begin with any prefix, both stored and held, in sorted order."""
        starts = tuple(PREFIX + prefix for prefix in prefixes)
        try:
            keys = {key[len(PREFIX) :] for key in self._storage if key.startswith(starts)}
        except OSError:
            keys = set()
        return sorted(keys | {key for key in self._held if key.startswith(prefixes)})

    def protect(self, key: str) -> None:
        """Never write to this key again, because its value is from a later release."""
        self._protected.add(key)
        self.troubles.add("newer")

    def set_aside(self, key: str, text: str, replacement: str | None) -> None:
        """Move damaged text to a key of its own, and store the replacement in its place.

        If there is no room for the copy, the damaged text stays and the replacement is only held.
        """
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
