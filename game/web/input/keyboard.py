"""Keys, turned into the actions that the frame gives them, or into moves of the focus."""

from collections.abc import Callable
from typing import Any

from game.app.commands import Command
from game.app.frame.controls import key_name
from game.app.frame.frame import Frame
from game.web.dom import Element
from game.web.input.focus import ARROWS, focus_home, move_in_grid, move_in_month


def press(event: Any, root: Element, frame: Frame, act: Callable[[Command], None]) -> None:
    key = getattr(event, "key", "")
    if key == "Enter" and event.repeat:
        event.preventDefault()
    elif key in ARROWS and not event.altKey and event.target.closest(".days"):
        event.preventDefault()
        move_in_month(event.target, key)
    elif frame.dialog or not key or event.altKey:
        pass
    elif key != "Escape" and event.target.closest("textarea"):
        pass  # The player is typing.
    elif key == "Enter" and event.target.closest("button"):
        pass  # The browser presses it.
    elif key in ARROWS and move_in_grid(root, event.target, key):
        event.preventDefault()
    else:
        name = key_name(key, event.code, event.ctrlKey or event.metaKey, event.shiftKey)
        if name in frame.keys:
            event.preventDefault()
            if frame.board and frame.board.current and name != "Escape":
                focus_home(root)
            act(frame.keys[name])
