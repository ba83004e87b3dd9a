"""Telling a tap that was meant from one that was not."""

from typing import Any, NamedTuple

DOUBLE_TAP_MS = 450
_DOUBLE_TAP_PIXELS = 30


class _Tap(NamedTuple):
    ms: float
    x: float
    y: float
    control: Any
    scene: object  # As it was before the tap.


class Pointer:
    def __init__(self) -> None:
        self._pressed_backdrop = False
        self._last: _Tap | None = None
        self._is_in_label = False  # Then the browser is about to pass the tap on to the input.

    def press(self, event: Any) -> None:
        self._pressed_backdrop = _is_on_backdrop(event)

    def counts(self, event: Any, scene: object) -> bool:
        """Not if it is the second of two quick taps, on what the first brought there or changed."""
        control = event.target.closest("button, label, summary") or event.target
        tap, first = _Tap(event.timeStamp, event.clientX, event.clientY, control, scene), self._last
        is_passed_on, self._is_in_label = self._is_in_label, False
        if is_passed_on and event.target.localName == "input":
            return True
        if event.detail and first and _is_double(first, tap) and not _is_as_before(first, tap):
            return False
        self._last = tap if event.detail else None  # A key's click has no detail.
        self._is_in_label = control.localName == "label" and event.target.localName != "input"
        return True

    def is_outside_dialog(self, event: Any) -> bool:
        # Not `closedby="any"`: Safari lacks it, and elsewhere the tap presses what is behind.
        return self._pressed_backdrop and _is_on_backdrop(event)


def _is_double(first: _Tap, second: _Tap) -> bool:
    """By time and place, since Safari on iOS does not count clicks."""
    distance = abs(second.x - first.x) + abs(second.y - first.y)
    return second.ms - first.ms < DOUBLE_TAP_MS and distance < _DOUBLE_TAP_PIXELS


def _is_as_before(first: _Tap, second: _Tap) -> bool:
    """Whether the second tap met a control that was there, with that meaning, before the first.

    Pressing a control spends its meaning, unless it is marked as one that `repeats`.
    """
    if second.control == first.control:
        return bool(second.control.hasAttribute("data-repeats"))
    return second.scene == first.scene and not _covers(second.control, first.x, first.y)


def _is_on_backdrop(event: Any) -> bool:
    return event.target.localName == "dialog" and not _covers(event.target, event.x, event.y)


def _covers(node: Any, x: float, y: float) -> bool:
    box = node.getBoundingClientRect()
    return bool(box.left <= x <= box.right and box.top <= y <= box.bottom)
