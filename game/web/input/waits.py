"""The short wait of a control that cannot be undone, so that a stray tap does not press it.

Such a control has `data-irreversible`. While it waits it has `data-arriving`, which dims it and
makes it ignore the pointer, and `aria-disabled`, which tells a test script to wait as well.
"""

from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app import actions as act
from game.app.frame.frame import Frame
from game.web.crashes import guarded

_ARRIVAL_MS = 500
_AFTER_A_ROW_MS = 1000
_AFTER_A_ROW = "after a row"
_IRREVERSIBLE = "[data-irreversible][data-action]:not([hidden], [hidden] *)"


class Waits:
    def __init__(self) -> None:
        self._frame: Frame | None = None
        self._controls: dict[str, Any] = {}  # The irreversible ones in view, by their meanings.
        self._timers: dict[str, int] = {}  # By a control's meaning, or _AFTER_A_ROW.
        self._arriving: list[Any] = []
        self._is_on = True
        self._when_over = create_proxy(guarded(self._end))

    def follow(self, frame: Frame) -> None:
        """After a draw, start a wait for each control that is new or has a new meaning."""
        before, self._frame = self._frame, frame
        if not before or frame.scene != before.scene:
            known, self._controls = self._controls, _irreversible_controls(frame)
            if before and self._is_on:
                for meaning in self._controls.keys() - known.keys():
                    self._start(meaning, _ARRIVAL_MS)
                if _has_a_new_row(frame, before):
                    self._start(_AFTER_A_ROW, _AFTER_A_ROW_MS)
        self._mark()

    def switch(self, is_on: bool) -> None:
        """Waits are off while the player uses keys or a screen reader, which never slip."""
        self._is_on = is_on
        if not is_on:
            for name in list(self._timers):
                self._end(name)

    def _start(self, name: str, ms: int) -> None:
        window.clearTimeout(self._timers.get(name))
        self._timers[name] = window.setTimeout(self._when_over, ms, name)

    def _end(self, name: str) -> None:
        window.clearTimeout(self._timers.pop(name))
        self._mark()

    def _mark(self) -> None:
        arriving = [node for meaning, node in self._controls.items() if self._waits(meaning, node)]
        for node in self._arriving:
            if node not in arriving:
                node.removeAttribute("data-arriving")
                if node.hasAttribute("data-action"):  # If not, it has become a dimmed button.
                    node.removeAttribute("aria-disabled")
        for node in arriving:
            node.setAttribute("data-arriving", "")
            node.setAttribute("aria-disabled", "true")
        self._arriving = arriving

    def _waits(self, meaning: str, node: Any) -> bool:
        if meaning in self._timers:
            return True
        # A thumb that bounces from Confirm to a colour and back must not play a row of one peg.
        if _AFTER_A_ROW not in self._timers or node.dataset.action != act.CONFIRM.name:
            return False
        current = self._frame and self._frame.board and self._frame.board.current
        return current is not None and current.new_pegs <= 1


def _irreversible_controls(frame: Frame) -> dict[str, Any]:
    """Find those that no dialog covers. A meaning is what a control says and does, and where."""
    within = frame.dialog.name if frame.dialog else "app"
    nodes = document.getElementById(within).querySelectorAll(_IRREVERSIBLE)
    return {
        repr((within, frame.chip, node.dataset.action, node.textContent)): node for node in nodes
    }


def _has_a_new_row(frame: Frame, before: Frame) -> bool:
    rows, earlier = (each.board.rows.history if each.board else () for each in (frame, before))
    return bool(rows) and rows[:-1] == earlier
