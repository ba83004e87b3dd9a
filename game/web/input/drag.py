"""Dragging a peg: within the row to swap it, into the row to place it, or off to remove it."""

from collections.abc import Callable
from math import hypot
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

from game.app import actions as act
from game.app.commands import Command
from game.app.frame.frame import Frame
from game.app.playing.notation import colour_named
from game.web.crashes import guarded

_AREAS = "#slots, #palette, #played"
_SOURCES = f":is({_AREAS}) .hole[data-colour]:enabled"
_LIFT_PIXELS = 8
_WOBBLE_PIXELS = 20  # A press that never strays further than this is still a tap.
_HOLD_MS = 250
_RIGHT_BUTTON = 2


class _Drag:
    """One press on a peg, from the moment that it begins."""

    def __init__(self, event: Any, source: Any) -> None:
        self.source, self.pointer = source, event.pointerId
        self.start, self.start_ms = (event.clientX, event.clientY), event.timeStamp
        self.is_touch = event.pointerType != "mouse"
        self.slot = int(source.dataset.value) if source.dataset.action == act.SLOT.name else None
        self.furthest = 0.0
        self.ghost: Any = None
        self.target: int | None = None
        self._slots: list[Any] = []

    def is_scroll(self, event: Any) -> bool:
        """Whether the finger means to scroll the played rows: it moves up or down at once."""
        rows = self.source.closest("#history")
        is_upright = abs(event.clientY - self.start[1]) > abs(event.clientX - self.start[0])
        is_quick = event.timeStamp - self.start_ms < _HOLD_MS
        can_scroll = rows and rows.scrollHeight > rows.clientHeight + 1
        return bool(self.is_touch and is_upright and is_quick and can_scroll)

    def lift(self) -> None:
        # Measured once, so that a move forces no layout.
        self._slots = list(document.querySelectorAll("#slots .hole"))
        box = document.getElementById("slots").getBoundingClientRect()
        self._row = box.left, box.top, box.width, box.height
        peg = self.source.querySelector(".peg")
        self.ghost = document.createElement("div")
        self.ghost.id, self.ghost.dataset.colour = "dragged", self.source.dataset.colour
        self.ghost.setAttribute("aria-hidden", "true")
        self.ghost.style.setProperty("--peg", f"{peg.offsetWidth}px")
        self.ghost.append(peg.cloneNode(True))
        document.body.append(self.ghost)
        self.source.toggleAttribute("data-lifted", self.slot is not None)

    def follow(self, x: float, y: float) -> None:
        self.ghost.style.translate = f"{x}px {y}px"
        left, top, width, height = self._row
        cell, last = width / len(self._slots), len(self._slots) - 1
        is_over = -cell / 2 < x - left < width + cell / 2 and -height / 2 < y - top < 1.5 * height
        self._aim(max(0, min(last, int((x - left) // cell))) if is_over else None)
        self.ghost.toggleAttribute("data-off", self.slot is not None and not is_over)

    def end(self) -> None:
        if self.ghost:
            self._aim(None)
            self.ghost.remove()
            self.source.removeAttribute("data-lifted")

    def request(self) -> Command | None:
        """Return what dropping the peg here asks for, if anything."""
        if self.slot is None:
            colour = colour_named(self.source.dataset.colour)
            return None if self.target is None else act.PUT(self.target, colour)
        if self.target is None:
            return act.REMOVE(self.slot)
        return None if self.target == self.slot else act.SWAP(self.slot, self.target)

    def _aim(self, target: int | None) -> None:
        if target != self.target:
            for number, slot in enumerate(self._slots):
                slot.toggleAttribute("data-target", number == target)
            self.target = target


class Dragging:
    def __init__(self, frame: Callable[[], Frame], send: Callable[[Command], None]) -> None:
        self._frame, self._send = frame, send
        self._drag: _Drag | None = None
        self._scene: object = None
        self.owns_click = False  # The click that the browser sends after a drag means nothing.
        self._on_move = create_proxy(guarded(self._move))
        self._listen(window, "pointerdown", self._press)
        self._listen(window, "pointerup", self._release)
        self._listen(window, "pointercancel", lambda _: self._end())
        self._listen(window, "mousedown", self._cancel)  # A second button sends no pointerdown.
        self._listen(window, "keydown", self._cancel)
        self._listen(window, "contextmenu", self._keep_menu_shut)
        # Only a listener that is not passive can keep the browser from taking a drag for a scroll.
        # A quick one would end in a fling, and the next tap would be spent on stopping it.
        for area in document.querySelectorAll(_AREAS):
            self._listen(area, "touchmove", self._hold_still)

    def _listen(self, target: Any, event_type: str, handle: Callable[[Any], None]) -> None:
        options = to_js({"capture": True, "passive": False})
        target.addEventListener(event_type, create_proxy(guarded(handle)), options)

    def _press(self, event: Any) -> None:
        self._end()  # A second finger is a pinch.
        self.owns_click = False
        frame = self._frame()
        source = event.isPrimary and event.button == 0 and event.target.closest(_SOURCES)
        if source and frame.board and frame.board.current and frame.board.current.can_drag:
            self._drag, self._scene = _Drag(event, source), frame.scene
            window.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        if not (drag := self._drag) or event.pointerId != drag.pointer:
            return
        x, y = event.clientX, event.clientY
        drag.furthest = max(drag.furthest, hypot(x - drag.start[0], y - drag.start[1]))
        if not drag.ghost and drag.furthest >= _LIFT_PIXELS:
            if drag.is_scroll(event):
                self._end()
            else:
                drag.lift()
        if drag.ghost:
            drag.follow(x, y)

    def _hold_still(self, event: Any) -> None:
        if self._drag and self._drag.ghost and event.cancelable:
            event.preventDefault()

    def _release(self, event: Any) -> None:
        drag = self._drag
        request = drag and drag.request()
        self._end()
        if not drag or not drag.ghost:
            return
        if drag.furthest < _WOBBLE_PIXELS:
            x, y = drag.start
            tap = to_js(
                {"bubbles": True, "cancelable": True, "detail": 1, "clientX": x, "clientY": y}
            )
            drag.source.dispatchEvent(window.MouseEvent.new("click", tap))
        elif request and self._frame().scene == self._scene:
            self._send(request)
        self.owns_click = True

    def _cancel(self, event: Any) -> None:
        is_asked = (
            event.button if event.type == "mousedown" else getattr(event, "key", "") == "Escape"
        )
        if self._drag and is_asked:
            self._end()
            self.owns_click = True
            event.preventDefault()
            event.stopImmediatePropagation()

    def _keep_menu_shut(self, event: Any) -> None:
        if self.owns_click and event.button == _RIGHT_BUTTON:
            event.preventDefault()

    def _end(self) -> None:
        if self._drag:
            self._drag.end()
            self._drag = None
            window.removeEventListener("pointermove", self._on_move)
