"""The picture of the board that stands in while Python starts.

The views draw it, as they draw the page, and static/boot/picture.js plays it back.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app.state import State
from game.app.storage.safe_storage import PREFIX
from game.app.words.language import Language
from game.web.crashes import guarded
from game.web.device import WebStorage
from game.web.dom import Element
from game.web.page import Page
from game.web.views import board, controls, frame

T = TypeVar("T")

_VIEWS = (frame, board, controls)


class _Nowhere:
    """A node on which nothing has any effect, such as scrolling."""

    def __getattr__(self, _: str) -> "_Nowhere":
        return self

    def __call__(self, *_: object) -> "_Nowhere":
        return self

    def __iter__(self) -> Iterator[None]:
        return iter(())


class Sketch(Element):
    """An element that is on no page, and only notes what is drawn on it."""

    def __init__(self, notes: dict[str, Any] | None = None) -> None:
        super().__init__(_Nowhere())
        self.notes = {} if notes is None else notes

    def __getitem__(self, selector: str) -> "Sketch":
        return Sketch(self.notes.setdefault("parts", {}).setdefault(selector, {}))

    def write(self, text: object) -> None:
        self.notes["text"] = str(text)

    def set(self, **attributes: object) -> None:
        for name, value in attributes.items():
            self.notes.setdefault("set", {})[name.replace("_", "-")] = value

    def style(self, **variables: object) -> None:
        self.notes.setdefault("style", {}).update(variables)

    def repeat(self, template: str, values: Iterable[T]) -> list[tuple[Element, T]]:
        pairs = [(Sketch(), value) for value in values]
        self.notes.update(template=template, items=[item.notes for item, _ in pairs])
        return list(pairs)


def picture_of(state: State, say: Language) -> dict[str, Any]:
    sketch = Sketch()
    for view in _VIEWS:
        view.draw(sketch, state, say)
    return sketch.notes


def keep_pictures(page: Page) -> None:
    """Cache one whenever the page is hidden, which it also is as it closes or reloads."""

    def if_hidden(_: object) -> None:
        if document.hidden:
            _remember(page.session.state, page.language)

    document.addEventListener("visibilitychange", create_proxy(guarded(if_hidden)))


def _remember(state: State, say: Language) -> None:
    # As the next visit will open it: with no tip, dialog or message.
    reopened = State(state.now, state.settings, state.play, state.address)
    picture = picture_of(reopened, say) | {"version": window.boot.pictureVersion()}
    text, storage = json.dumps(picture, default=str), WebStorage()
    with suppress(OSError):  # The next visit then opens on an older picture, or a blank board.
        del storage[f"{PREFIX}picture:other"]  # The first release's name for "last".
        storage[f"{PREFIX}picture:last"] = text
        if state.is_own_game:
            storage[f"{PREFIX}picture:{state.play.level.name}"] = text
