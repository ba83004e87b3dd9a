"""Keeping a tap from landing on something that the player has not had time to see.

A control that waits lets the pointer through, so keys and assistive technology never notice.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from math import dist, inf
from typing import Any, NamedTuple

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.frame.frame import Frame
from game.web.crashes import guarded

_REST_MS = 600
_NEAR_PIXELS = 40
_CONTROLS = "button, label, summary, [data-action]:not(form, input)"
# Each line of a grid is measured as one control, since its cells are many. A hint opens things.
_MEASURED = f"[data-grid] > *, [data-grid] .hint, :is({_CONTROLS}):not([data-grid] *)"
_REPEATING = "[data-repeats], [data-next], [data-grid] > :not([data-action])"


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def of(node: Any) -> "_Box":
        box = node.getBoundingClientRect()
        return _Box(box.left, box.top, box.right, box.bottom)

    def meets(self, other: "_Box", margin: float = 0) -> bool:
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom) < margin


class _Sight(NamedTuple):
    """A control as the player knows it: where it is, and what it means."""

    dialog: str
    box: _Box
    action: str
    value: str
    text: str
    repeats: bool
    is_next: bool


class _Tap:
    def __init__(self, control: Any, point: tuple[float, float]) -> None:
        """The backdrop is no control."""
        self.control, self.point = control, point
        self.repeats = bool(control and control.matches(_REPEATING))
        self.action = control and control.getAttribute("data-action")

    @cached_property
    def box(self) -> _Box:
        return _Box.of(self.control) if self.control else _Box(*self.point, *self.point)

    def could_stray_to(self, sight: _Sight) -> bool:
        """Whether a second tap like this one should be kept from a control that is new."""
        if not sight.repeats:
            return is_one_of(Command(sight.action), *act.WEIGHTY) or sight.box.meets(
                self.box, _NEAR_PIXELS
            )
        is_alike = self.repeats and sight.action in (self.action, "")  # A grid's line has none.
        return not (is_alike or sight.is_next) and sight.box.meets(self.box)


class Pointer:
    def __init__(self) -> None:
        self._taps: list[_Tap] = []  # Since the finger last rested.
        self._seen: set[_Sight] | None = None  # What has stayed since then, once anything has not.
        self._waiting: list[Any] = []
        self._caller: Any = None
        self._pressed_backdrop = False
        self._timer, self._when_rested = 0, create_proxy(guarded(self.rest))

    def press(self, event: Any) -> None:
        self._pressed_backdrop = _is_on_backdrop(event)
        if self._taps:
            self._prolong()

    def click(self, event: Any) -> None:
        control = event.target.closest(_CONTROLS)
        if event.detail and (control or self.is_outside_dialog(event)):
            self.tap(control, (event.clientX, event.clientY))
        elif not event.detail and event.target.localName != "input":  # A label passes its tap on.
            self.rest()
            self._caller = control

    def tap(self, control: Any, point: tuple[float, float] = (inf, inf)) -> None:
        if self._taps and dist(point, self._taps[0].point) > _NEAR_PIXELS:
            self.rest()  # To aim elsewhere, the player has looked.
        self._taps.append(tap := _Tap(control or None, point))
        self._caller = control
        if control and not tap.repeats:
            self._hold(control)
        self._prolong()

    def rest(self) -> None:
        self._release()
        self._taps, self._seen, self._caller = [], None, None

    def is_outside_dialog(self, event: Any) -> bool:
        # Not `closedby="any"`: Safari lacks it, and elsewhere the tap presses what is behind.
        return self._pressed_backdrop and self._seen is None and _is_on_backdrop(event)

    @contextmanager
    def watching(self, before: Frame, frame: Frame) -> Iterator[None]:
        """Around a draw. Nothing is measured unless the scene changes."""
        if not (self._taps or frame.dialog) or frame.scene == before.scene:
            yield
            return
        caller = self._caller and _Box.of(self._caller)
        if self._taps and self._seen is None:
            self._seen = set(_sights())
        _ = [tap.box for tap in self._taps]  # While their controls are still where they were.
        yield
        if frame.dialog != before.dialog:
            _keep_question_from(caller)
        if self._seen is not None:
            self._seen = self._hold_what_is_new(self._seen)

    def _hold_what_is_new(self, seen: set[_Sight]) -> set[_Sight]:
        sights = _sights()
        self._release()
        for tap in self._taps:
            if tap.control and not (tap.repeats or tap.control.matches("[data-next]")):
                self._hold(tap.control)
        for at, sight in enumerate(sights):
            if sight not in seen and any(tap.could_stray_to(sight) for tap in self._taps):
                self._hold(window.boot.measured[at])
        return seen.intersection(sights)

    def _hold(self, node: Any) -> None:
        node.setAttribute("data-too-soon", "")
        self._waiting.append(node)

    def _release(self) -> None:
        while self._waiting:
            self._waiting.pop().removeAttribute("data-too-soon")

    def _prolong(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._when_rested, _REST_MS)


def _sights() -> list[_Sight]:
    """Of the controls that are then in `boot.measured`."""
    within = document.querySelector("dialog[open]") or document.body
    measured = json.loads(window.boot.measure(within, _MEASURED, _REPEATING, "[data-next]"))
    dialog = within.id
    return [_Sight(dialog, _Box(*box), *meaning) for box, *meaning in measured]


def _keep_question_from(caller: _Box | None) -> None:
    """It gets the room above the control that called it or the room below, whichever is more."""
    if question := document.querySelector("[role=alertdialog][open]"):
        question.removeAttribute("style")
        if caller:
            height = window.innerHeight
            taken = {"--below": height - caller.top, "--above": caller.bottom}
            side = min(taken, key=taken.__getitem__)
            question.style.setProperty(side, f"{(taken[side] + _NEAR_PIXELS) / height:%}")


def _is_on_backdrop(event: Any) -> bool:
    point = _Box(event.clientX, event.clientY, event.clientX, event.clientY)
    return event.target.localName == "dialog" and not point.meets(_Box.of(event.target), 1)
