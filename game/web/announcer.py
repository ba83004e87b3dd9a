"""Speaking to screen readers, through the page's one ARIA live region."""

from pyodide.ffi import create_proxy
from pyscript import window

from game.web.dom import Element

_SETTLE_MS = 150


class Announcer:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._region = root["[role=status]"].node
        self._dialog: str | None = None
        self._last = ""
        self._timer = 0
        self._speak_later = create_proxy(self._speak)

    def announce(self, text: str, dialog: str | None) -> None:
        moved, self._dialog = dialog != self._dialog, dialog
        if moved:
            # All that is outside a modal dialog is inert, and so silent.
            self._root[f"#{dialog}" if dialog else "body"].node.append(self._region)
        if not text:
            return
        window.clearTimeout(self._timer)
        if moved:
            # Screen readers report changes only to a region that they already know.
            self._timer = window.setTimeout(self._speak_later, _SETTLE_MS, text)
        else:
            self._speak(text)

    def _speak(self, text: str) -> None:
        # The same words twice would be no change, and go unspoken.
        self._last = text + "\u00a0" if text == self._last else text
        self._region.textContent = self._last
