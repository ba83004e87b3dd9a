"""Keeping the screen on while the phone lies beside a game on the table."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from game.web.crashes import spawn

_AWAKE_MS = 20 * 60_000  # After the last action.


class WakeLock:
    def __init__(self) -> None:
        self._lock: Any = None
        self._is_wanted = self._is_asking = False

    def follow(self, is_useful: bool, idle_ms: float) -> None:
        """Take or release the lock. The browser releases it too, whenever the page is hidden."""
        self._is_wanted = is_useful and idle_ms < _AWAKE_MS and not document.hidden
        is_held = self._lock is not None and not self._lock.released
        if self._is_wanted and not (is_held or self._is_asking):
            self._is_asking = True
            spawn(self._ask())
        elif is_held and not self._is_wanted:
            self._lock.release()

    async def _ask(self) -> None:
        # Firefox before 126 has no such lock, and a phone that is low on battery refuses it.
        with suppress(AttributeError, JsException):
            self._lock = await window.navigator.wakeLock.request("screen")
            if not self._is_wanted:
                self._lock.release()
        self._is_asking = False
