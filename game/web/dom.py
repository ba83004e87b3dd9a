"""The DOM: elements that skip writes that change nothing, and markup that is added on demand."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from pyodide.ffi import create_once_callable
from pyscript import document, window

from game.app.text.language import Language
from game.web.crashes import guarded

T = TypeVar("T")
P = ParamSpec("P")

_UNKNOWN = object()
_installed: set[str] = set()
_waiting: dict[object, Callable[[], object]] = {}  # The draws of `show_later`, by element and view.


class Element:
    def __init__(self, node: Any) -> None:
        self.node = node
        self._written: dict[object, object] = {}
        self._parts: dict[str, Element] = {}
        self._items: list[Element] | None = None

    def __getitem__(self, selector: str) -> "Element":
        if selector not in self._parts:
            self._parts[selector] = Element(self.node.querySelector(selector))
        return self._parts[selector]

    def write(self, text: object) -> None:
        if self._record("#text", text):
            self.node.textContent = str(text)

    def set(self, **attributes: object) -> None:
        """`data_row=1` sets data-row="1". True sets an empty attribute; False and None remove."""
        for name, value in attributes.items():
            if not self._record(name, value):
                continue
            if value is None or value is False:
                self.node.removeAttribute(name.replace("_", "-"))
            else:
                self.node.setAttribute(name.replace("_", "-"), "" if value is True else str(value))

    def style(self, **variables: object) -> None:
        for name, value in variables.items():
            if self._record(f"--{name}", value):
                self.node.style.setProperty(f"--{name}", str(value))

    def repeat(self, template: str, values: Iterable[T]) -> list[tuple["Element", T]]:
        """Keep one copy of the template as a child for each value, and pair them up."""
        values = list(values)
        if self._items is None:
            self.node.replaceChildren()  # The picture that stood in while Python started.
            self._items = []
        while len(self._items) > len(values):
            self._items.pop().node.remove()
        while len(self._items) < len(values):
            self._items.append(Element(self.node.appendChild(_template(template).cloneNode(True))))
        return list(zip(self._items, values, strict=True))

    def show(
        self, view: Callable[Concatenate["Element", P], None], *values: P.args, **named: P.kwargs
    ) -> bool:
        """Let the view draw these values, unless it drew them last time. Returns True if it drew.

        A view is a module's function, and reads nothing but its arguments, so it cannot go stale.
        """
        if _waiting:
            _waiting.pop((self, view), None)
        if is_new := self._record(view, (values, named)):
            view(self, *values, **named)
        return is_new

    def show_later(
        self, view: Callable[Concatenate["Element", P], None], *values: P.args, **named: P.kwargs
    ) -> None:
        """Like `show`, once the next frame is on the screen. A later call takes its place."""
        if self._written.get(view) == (values, named):
            _waiting.pop((self, view), None)
            return
        if not _waiting:
            window.requestAnimationFrame(create_once_callable(_after_this_frame))
        _waiting[self, view] = partial(self.show, view, *values, **named)

    def forget(self) -> None:
        """Forget what was drawn inside this element, so that it is all drawn again."""
        self._parts.clear()

    def _record(self, aspect: object, value: object) -> bool:
        """Remember a value that is being drawn. Returns True if it differs from last time."""
        last = self._written.get(aspect, _UNKNOWN)
        self._written[aspect] = value
        return type(last) is not type(value) or last != value


def _after_this_frame(_: float) -> None:
    window.setTimeout(create_once_callable(guarded(_show_waiting)))


def _show_waiting() -> None:
    for show in list(_waiting.values()):
        show()


def install(name: str, say: Language, parent: str = "body") -> None:
    """Add a view's markup and styles from static/views to the page, when it is first wanted."""
    if name in _installed:
        return
    _installed.add(name)
    for path in Path("views").rglob(f"{name}.*"):
        if path.suffix == ".css":
            sheet = window.CSSStyleSheet.new()
            sheet.replaceSync(path.read_text("utf-8"))
            document.adoptedStyleSheets.push(sheet)
        else:
            markup = document.createRange().createContextualFragment(path.read_text("utf-8"))
            translate(Element(markup), say)
            make_tappable(markup.firstElementChild)
            document.querySelector(parent).append(markup)


def make_tappable(node: Any) -> None:
    """On iOS a plain element sends no click unless it, or an ancestor inside the body, listens."""
    node.addEventListener("click", window.Function.prototype)  # A function that does nothing.


def translate(element: Element, say: Language) -> None:
    """Fill in the fixed texts."""
    for node in element.node.querySelectorAll("[data-text]:not(.peg)"):
        node.textContent = say(node.dataset.text)
    for node in element.node.querySelectorAll("[data-label]"):
        node.setAttribute("aria-label", say(node.dataset.label))


@cache
def _template(name: str) -> Any:
    return document.getElementById(f"{name}-template").content.firstElementChild
