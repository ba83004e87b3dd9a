"""Telling a tap that was meant from one that was not."""

from typing import Any

DOUBLE_TAP_MS = 450
_DOUBLE_TAP_PIXELS = 30


class Pointer:
    def __init__(self) -> None:
        self._pressed_backdrop = False
        self._last_click: Any = None
        self._was_in_dialog = False

    def press(self, event: Any) -> None:
        self._pressed_backdrop = _is_on_backdrop(event)

    def click(self, event: Any) -> tuple[str, str] | None:
        """The action and value that it asks for."""
        is_double, left_dialog = _is_double_tap(self._last_click, event), self._was_in_dialog
        self._last_click, self._was_in_dialog = event, bool(event.target.closest("dialog"))
        control = event.target.closest("[data-action]")
        if not control:
            # Not `closedby="any"`: Safari lacks it, and elsewhere the tap presses what is behind.
            is_outside = self._pressed_backdrop and _is_on_backdrop(event)
            return ("close", "") if is_outside and not is_double else None
        action = control.getAttribute("data-action")
        # The second of two quick taps lands on whatever the first uncovered, such as New game
        # where Confirm was. These cannot be undone.
        if is_double and (action == "new-game" or (left_dialog and action in ("tip", "confirm"))):
            return None
        return action, control.getAttribute("data-value") or ""


def _is_on_backdrop(event: Any) -> bool:
    """The dialog of a code just set is left out, since closing it drops the code."""
    if not event.target.matches("dialog:not(#composed)"):
        return False
    box = event.target.getBoundingClientRect()
    return not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


def _is_double_tap(first: Any, second: Any) -> bool:
    """By time and place, since Safari on iOS does not count clicks. A key's click has no detail."""
    if not first:
        return False
    distance = abs(second.clientX - first.clientX) + abs(second.clientY - first.clientY)
    is_quick = second.timeStamp - first.timeStamp < DOUBLE_TAP_MS
    return bool(second.detail and is_quick and distance < _DOUBLE_TAP_PIXELS)
