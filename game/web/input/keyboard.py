"""Keys, turned into actions or moves of the focus."""

from typing import Any

from game.app.actions.keys import action_for_key
from game.app.modes import Activity, Explaining, Reviewing
from game.web.input.focus import ARROWS, focus_home, move_in_grid
from game.web.input.pointer import DOUBLE_TAP_MS
from game.web.page import Page


class Keyboard:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._last_enter: tuple[float, object] | None = None  # Its time, and the scene before it.

    def forget(self) -> None:
        """After a tap, the next Enter is a first one."""
        self._last_enter = None

    def press(self, event: Any) -> None:
        state, root, key = self._page.session.state, self._page.root, getattr(event, "key", "")
        if self._is_second_enter(event, key):
            event.preventDefault()
        elif key == "z" and (event.ctrlKey or event.metaKey) and state.editor and not state.dialog:
            event.preventDefault()
            self._page.act("undo")
        elif state.dialog or not key or event.ctrlKey or event.metaKey or event.altKey:
            pass
        elif key == "Enter" and event.target.closest("button"):
            pass  # The browser presses it.
        elif key == "Escape" and state.has_something_open:
            self._page.act("back")
        elif key in ARROWS and move_in_grid(root, state, event.target, key):
            event.preventDefault()
        elif key in ("ArrowLeft", "ArrowRight") and isinstance(state.mode, Explaining | Reviewing):
            self._page.act("next-row", "-1" if key == "ArrowLeft" else "1")
        elif (state.editor or isinstance(state.mode, Activity)) and (
            action := action_for_key(key, event.code, state.settings.digits, event.shiftKey)
        ):
            event.preventDefault()
            focus_home(root, state)
            self._page.act(*action)

    def _is_second_enter(self, event: Any, key: str) -> bool:
        """As with taps, a quick second press does not count in a scene that the first brought."""
        scene, first = self._page.session.state.scene, self._last_enter
        is_double = first and event.timeStamp - first[0] < DOUBLE_TAP_MS and first[1] != scene
        if key == "Enter" and (event.repeat or is_double):
            return True
        self._last_enter = (event.timeStamp, scene) if key == "Enter" else None
        return False
