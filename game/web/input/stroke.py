"""A drag over the notes, or over played pegs while the notes are open, marks all that it passes."""

from collections.abc import Callable
from math import hypot
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

from game.app import actions as act
from game.web.crashes import guarded

_STEP_PIXELS = 8  # A quick drag reports few points, so those between them are tried too.
_WOBBLE_PIXELS = 14  # A press that never strays further than this is still a tap.


class Stroking:
    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._cells: list[Any] = []
        self._start = self._last = (0.0, 0.0)
        self.owns_click = False
        self._on_move = create_proxy(guarded(self._move))
        for event_type, handle in (
            ("pointerdown", self._press),
            ("pointerup", self._release),
            ("pointercancel", self._end),
        ):
            window.addEventListener(event_type, create_proxy(guarded(handle)), True)
        # Or a quick stroke would end in a fling, and the next tap would be spent on stopping it.
        hold_still = create_proxy(guarded(self._hold_still))
        for area in document.querySelectorAll("#played, #notes"):
            area.addEventListener("touchmove", hold_still, to_js({"passive": False}))

    def _hold_still(self, event: Any) -> None:
        """Keep a stroke from scrolling the page, unless it goes up or down the played rows."""
        if not (self._cells and event.cancelable):
            return
        touch, (x, y) = event.touches.item(0), self._start
        if abs(touch.clientX - x) > abs(touch.clientY - y) or self._cells[0].closest("#notes"):
            event.preventDefault()

    def _press(self, event: Any) -> None:
        self._end(event)
        self.owns_click = False
        if event.isPrimary and event.button == 0 and (cell := event.target.closest("[data-cross]")):
            self._cells, self._start = [cell], (event.clientX, event.clientY)
            self._last = self._start
            window.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        (x, y), to_x, to_y = self._last, event.clientX, event.clientY
        strayed = hypot(to_x - self._start[0], to_y - self._start[1])
        if len(self._cells) < 2 and strayed < _WOBBLE_PIXELS:
            return
        self._last, steps = (to_x, to_y), 1 + int(hypot(to_x - x, to_y - y) / _STEP_PIXELS)
        kind = self._cells[0].dataset.cross.split()[0]
        for step in range(1, steps + 1):
            node = document.elementFromPoint(
                x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            )
            cell = node and node.closest(f"[data-cross^={kind}]")
            if cell and cell not in self._cells:
                self._cells.append(cell)
                for each in (self._cells[0], cell):
                    each.toggleAttribute("data-passed", True)

    def _release(self, event: Any) -> None:
        crosses = [cell.getAttribute("data-cross") for cell in self._cells]
        self._end(event)
        if crosses and all(crosses) and self._last != self._start:
            self.owns_click = True
            self._send(act.STROKE.name, ",".join(crosses))

    def _end(self, _: object) -> None:
        for cell in self._cells:
            cell.removeAttribute("data-passed")
        if self._cells:
            window.removeEventListener("pointermove", self._on_move)
        self._cells = []
