"""Where the keyboard's focus goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyscript import document

from game.app.modes import Composing, Panel
from game.app.state import State
from game.web.dom import Element

ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
_PANEL_ENTRANCES = {Panel.NOTES: "#notes [data-action=note]", Panel.REVIEW: "#review"}


def focus_home(root: Element, state: State) -> None:
    """The current row is no button, so Enter confirms from there."""
    root["#current" if state.editor else "#again"].node.focus()


@contextmanager
def focus_kept(root: Element, before: State, state: State) -> Iterator[None]:
    """If a draw takes the focused control away, focus moves on instead of getting lost."""
    tip = state.coach.tip
    is_new_tip = tip != before.coach.tip
    may_lose_focus = state.scene != before.scene
    had_focus = may_lose_focus and document.activeElement != document.body
    was_on_another_tip = had_focus and document.activeElement.id == "another"
    yield
    if not had_focus or state.dialog:
        return
    focused = document.activeElement
    if isinstance(state.mode, Panel) and state.mode != before.mode:
        root.node.querySelector(_PANEL_ENTRANCES[state.mode]).focus()
    elif is_new_tip and tip and tip.row and focused.id == "tip":
        root["#suggestion"].node.focus()
    elif was_on_another_tip:
        root["#tip"].node.focus()
    elif focused == document.body or not focused.getClientRects().length or _is_disabled(focused):
        focus_home(root, state)


def move_in_grid(root: Element, state: State, target: Any, key: str) -> bool:
    """Arrows move among the played rows, and in the notes. False if the key is not for that."""
    down, right = ARROWS[key]
    grid = target.closest("[data-grid]")
    if not grid:
        if key != "ArrowUp" or isinstance(state.mode, Composing) or target.closest("#review"):
            return False
        if lines := _lines(root["#played"].node):
            lines[-1][0].focus()
        return True
    lines = _lines(grid)
    for number, line in enumerate(lines):
        if target not in line:
            continue
        if number + down == len(lines) and grid.id == "played":
            focus_home(root, state)
        else:
            _nearest(_nearest(lines, number + down), line.index(target) + right).focus()
    return True


def _lines(grid: Any) -> list[list[Any]]:
    return [list(line.querySelectorAll("button:enabled")) for line in grid.children]


def _nearest(items: list[Any], index: int) -> Any:
    return items[max(0, min(index, len(items) - 1))]


def _is_disabled(node: Any) -> bool:
    return bool(node.matches(":disabled"))
