"""The browser's history: an entry for each open layer, which holds the layers up to that one."""

import json
from contextlib import suppress
from time import monotonic

from pyodide.ffi import JsException
from pyscript import window

from game.app.storage.records import Record

_STEP_SECONDS = 2  # The longest that the browser is expected to take over a step back.


def layers_here() -> list[Record]:
    """Return the layers of the current history entry. An entry that a link made has none."""
    with suppress(TypeError, ValueError):
        return list(json.loads(window.history.state))
    return []


class BrowserHistory:
    """Keeps the browser's history in step with the open layers.

    Entries come in numbered runs. A link pasted into the tab begins a new run, so going Back past
    it can be told from closing a layer. So does the game after an ending, which Back shows again.
    """

    def __init__(self) -> None:
        self._followed: list[Record] = []
        self._is_going_back = False
        self._may_arrive_until = 0.0  # For a step back of ours that a link has overtaken.
        self._run = _run_of(layers_here())
        self._ending: object = None  # The finished game that this run has shown, if any.

    def follow(self, layers: list[Record]) -> None:
        """Add an entry for each layer that has opened, or go back past those that have closed."""
        if layers == self._followed or self._is_going_back:
            return
        self._followed, depth = layers, max(1, len(layers_here()))
        if len(layers) < depth:
            self._is_going_back = True
            window.history.go(len(layers) - depth)
            return
        ending, self._ending = self._ending, layers[0].get("ending")
        with suppress(JsException):  # Safari allows only so many changes in a short time.
            if ending and ending != self._ending:
                self._run += 1
                window.history.pushState(None, "")
                depth = 1
            window.history.replaceState(self._entry(layers[:depth]), "")
            for deeper in range(depth, len(layers)):
                window.history.pushState(self._entry(layers[: deeper + 1]), "")

    def arrived(self) -> list[Record]:
        """After a popstate, return the layers to show. Empty unless the player went there."""
        was_ours = self._is_going_back or monotonic() < self._may_arrive_until
        self._is_going_back, self._may_arrive_until = False, 0
        shown, self._followed, layers = self._followed, [], layers_here()
        if was_ours or not layers:
            return []
        self._ending = None
        step, self._run = _run_of(layers) - self._run, _run_of(layers)
        if step and shown and self._entry(shown) == window.history.state:
            window.history.go(1 if step > 0 else -1)  # The link changed nothing here.
            return []
        return [layers[0] | {"afresh": bool(step)}, *layers[1:]]

    def take_link(self) -> str:
        """Return the URL's fragment and remove it, so that a reload does not follow it again."""
        if fragment := str(window.location.hash):
            window.history.replaceState(None, "", window.location.href.partition("#")[0])
            if self._is_going_back:  # The browser may still take that step, or may drop it.
                self._may_arrive_until = monotonic() + _STEP_SECONDS
            self._is_going_back, self._followed, self._run = False, [], self._run + 1
            self._ending = None
        return fragment

    def _entry(self, layers: list[Record]) -> str:
        return json.dumps([layers[0] | {"run": self._run}, *layers[1:]])


def _run_of(layers: list[Record]) -> int:
    with suppress(LookupError, TypeError, ValueError):
        return int(layers[0]["run"])
    return 0
