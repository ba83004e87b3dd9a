"""The browser's Back closes what is open, as Escape does, before it leaves the game."""

from typing import Any

from pyscript import window

_OURS = "something is open"


class BackButton:
    """It keeps one spare entry in the history for Back to take.

    The entry stays when all has been closed in other ways. Removing it would take a while, and
    could race with the next thing to open.
    """

    def __init__(self) -> None:
        self._is_on_spare = window.history.state == _OURS

    def expect(self) -> None:
        if not self._is_on_spare:
            window.history.pushState(_OURS, "")
            self._is_on_spare = True

    def should_close(self, event: Any, is_open: bool) -> bool:
        was_on_spare, self._is_on_spare = self._is_on_spare, event.state == _OURS
        if self._is_on_spare or window.location.hash:  # It was Forward, or a link.
            return False
        if was_on_spare and not is_open:
            window.history.back()
        return is_open
