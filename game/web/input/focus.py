"""Where the keyboard's focus goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyscript import document

from game.app.frame.frame import Frame
from game.web.dom import Element

ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


def focus_home(root: Element) -> None:
    """Move the focus to the screen's natural resting place, usually the current row.

    A button is avoided where possible, so that Enter confirms the row instead of pressing it.
    """
    if document.activeElement.closest("[data-notes-open] [data-grid]"):
        return
    on_a_page = "[data-page] [data-in-view] button", "[data-page] h2"
    homes = "[data-notes-open] #notes .whole", *on_a_page, "#current", "#result h2"
    for home in (*homes, "#buttons > :last-child"):
        if _focus_first(*root.node.querySelectorAll(home)):
            return


@contextmanager
def focus_kept(root: Element, before: Frame, frame: Frame) -> Iterator[None]:
    """If a draw takes the focused control away or gives it a new job, the focus moves on."""
    had_focus = document.activeElement != document.body and (
        frame.scene != before.scene or frame.controls.tools != before.controls.tools
    )
    action = had_focus and document.activeElement.getAttribute("data-action")
    yield
    if not had_focus or frame.dialog:
        return
    focused = document.activeElement
    is_lost = focused == document.body or not _is_usable(focused)
    if not is_lost and action and not _is_back_from_dialog(before, frame):
        is_lost = focused.matches("[data-action]") and focused.dataset.action != action
    wants, wanted = (bool(each.card and each.card.takes_focus) for each in (frame, before))
    is_marking, was_marking = (bool(each.grid and each.grid.is_open) for each in (frame, before))
    if is_marking != was_marking:
        focus_home(root)
    elif wants and (is_lost or not wanted):
        _focus_first(
            *root.node.querySelectorAll("#card :is([data-next], [data-look=tinted])"),
            root["#card .tool"].node,
        )
    elif is_lost:
        focus_home(root)


def _is_back_from_dialog(before: Frame, frame: Frame) -> bool:
    """Whether a dialog closed on the same screen. The browser then focuses what opened it."""
    was, now = ((each.chip, each.board, each.page) for each in (before, frame))
    return bool(before.dialog) and was == now


def _focus_first(*nodes: Any) -> bool:
    for node in filter(_is_usable, nodes):
        node.focus()
        return True
    return False


def move_in_grid(root: Element, target: Any, key: str) -> bool:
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
            focus_home(root)
        else:
            _nearest(_nearest(lines, number + down), line.index(target) + right).focus()
    return True


def move_in_month(day: Any, key: str) -> None:
    """Move the focus in the calendar by a day or a week, among the days that can be played."""
    (down, right), days = ARROWS[key], list(day.parentElement.querySelectorAll(":enabled"))
    _nearest(days, days.index(day) + 7 * down + right).focus()


def _lines(grid: Any) -> list[list[Any]]:
    return [list(line.querySelectorAll("button:enabled")) for line in grid.children]


def _nearest(items: list[Any], index: int) -> Any:
    return items[max(0, min(index, len(items) - 1))]


def _is_usable(node: Any) -> bool:
    return bool(node.getClientRects().length) and not node.matches(":disabled")
