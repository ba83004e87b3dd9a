"""Where the keyboard's focus goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyscript import document

from game.app.modes import Explaining, Reviewing
from game.app.state import State
from game.web.dom import Element

ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


def focus_home(root: Element, state: State) -> None:
    """The current row is no button, so Enter confirms from there."""
    homes = root.node.querySelectorAll("#practice h2, #current, #again, #other-buttons :last-child")
    _focus_first(*homes)


@contextmanager
def focus_kept(root: Element, before: State, state: State) -> Iterator[None]:
    """If a draw takes the focused control away, focus moves on instead of getting lost."""
    had_focus = state.scene != before.scene and document.activeElement != document.body
    yield
    if not had_focus or state.dialog:
        return
    focused, has_card = document.activeElement, not root["#card"].node.hidden
    is_lost = focused == document.body or not _is_usable(focused)
    is_new_card = has_card and state.coach.shown and not before.coach.shown
    is_new_card = is_new_card or (has_card and root["#card"].node.hasAttribute("data-choice"))
    if is_new_card or (
        is_lost and has_card and (state.coach.shown or _is_usable(root["#card-next"].node))
    ):
        _focus_first(
            *root.node.querySelectorAll("[data-choice] #card-other, #card-next"),
            root["#card .heading button"].node,
        )
    elif is_lost and isinstance(state.mode, Explaining | Reviewing):
        root["#next-row"].node.focus()
    elif is_lost:
        focus_home(root, state)


def _focus_first(*nodes: Any) -> None:
    for node in filter(_is_usable, nodes):
        node.focus()
        return


def move_in_grid(root: Element, state: State, target: Any, key: str) -> bool:
    """Arrows move among the played rows, and in the notes. False if the key is not for that."""
    down, right = ARROWS[key]
    grid = target.closest("[data-grid]")
    if not grid:
        if key != "ArrowUp" or not root["#played"].node.offsetHeight or target.closest("#card"):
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


def _is_usable(node: Any) -> bool:
    return bool(node.getClientRects().length) and not node.matches(":disabled")
