"""Which control a click or a tap presses, if any."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import Any

from game.web.input.waits import Waits

_CONTROLS = "[data-action]:not(form, input, select, textarea)"
_WOBBLE_PIXELS = 20  # A finger that moves further than this has not tapped.


@dataclass
class _Touch:
    control: Any
    start: tuple[float, float]
    is_lifted: bool = False


class Pointer:
    def __init__(self, waits: Waits, press: Callable[[Any], None]) -> None:
        self._waits, self._press = waits, press
        self._is_simulated = False
        self._began_too_soon = self._began_on_backdrop = False
        self._touches: dict[int, _Touch] = {}  # In the order in which they came down.
        self._do_touches_overlap = False

    def down(self, event: Any) -> None:
        self._waits.switch(True)
        self._is_simulated = False
        self._began_too_soon = _is_arriving(event.target)
        self._began_on_backdrop = _is_on_backdrop(event)
        self._do_touches_overlap = not event.isPrimary
        if event.isPrimary:
            self._touches.clear()
        control = event.pointerType == "touch" and event.target.closest(_CONTROLS)
        if control and not self._began_too_soon:
            self._touches[event.pointerId] = _Touch(control, (event.clientX, event.clientY))

    def up(self, event: Any) -> None:
        """Browsers send no click for touches that overlap, so press their controls, in order."""
        if not (self._do_touches_overlap and (touch := self._touches.get(event.pointerId))):
            self._touches.pop(event.pointerId, None)
            return
        touch.is_lifted = True
        has_moved = dist(touch.start, (event.clientX, event.clientY)) > _WOBBLE_PIXELS
        if has_moved or event.type == "pointercancel":  # A pinch.
            del self._touches[event.pointerId]
        for finger, touch in list(self._touches.items()):
            if not touch.is_lifted:
                break
            del self._touches[finger]
            if touch.control.matches(f"{_CONTROLS}:not(:disabled, [data-arriving])"):
                self._press(touch.control)

    def mouse_down(self, event: Any) -> None:
        """A screen reader may simulate a mouse. Its mousedown then counts no clicks."""
        self._is_simulated = not event.detail

    def is_real(self, click: Any) -> bool:
        """Whether a finger or a mouse made the click, and not a key, screen reader or script."""
        return bool(click.detail) and not self._is_simulated

    def control_of(self, click: Any) -> Any:
        """Return the control that the click presses. One that is arriving swallows a real click."""
        began_too_soon, self._began_too_soon = self._began_too_soon, False
        if not self.is_real(click):
            if click.target.localName != "input":  # A label passes a real click on in this form.
                self._waits.switch(False)
        elif began_too_soon or self._do_touches_overlap or _is_arriving(click.target):
            return None
        return click.target.closest(_CONTROLS)

    def dismisses_dialog(self, click: Any) -> bool:
        # Not `closedby="any"`: Safari lacks it, and elsewhere the tap presses what is behind.
        return self._began_on_backdrop and _is_on_backdrop(click)


def _is_arriving(node: Any) -> bool:
    return bool(node.closest("[data-arriving]"))


def _is_on_backdrop(event: Any) -> bool:
    """A question's backdrop does not count: the button that called it may lie there."""
    if not event.target.matches("dialog:not([role=alertdialog])"):
        return False
    box = event.target.getBoundingClientRect()
    return not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)
