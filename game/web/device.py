"""The browser's storage and clock, in the shapes that the app expects."""

from collections.abc import Iterator, MutableMapping
from datetime import date
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.app.playing.clock import LATEST_MS, Now


class WebStorage(MutableMapping[str, str]):
    def __init__(self, name: str = "localStorage") -> None:
        self._name = name

    def __getitem__(self, key: str) -> str:
        text = self._call("getItem", key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def __delitem__(self, key: str) -> None:
        self._call("removeItem", key)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __iter__(self) -> Iterator[str]:
        try:
            # One string crosses into Python far faster than thousands do.
            keys: str = window.Object.keys(getattr(window, self._name)).join("\0")
        except JsException as error:
            raise OSError(str(error)) from error
        return filter(None, keys.split("\0"))

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            # Where storage is denied, even looking at it throws; or it is null.
            return getattr(getattr(window, self._name), method)(*arguments)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from error


@cache
def ask_to_keep_storage() -> None:
    """Ask the browser not to delete our storage. Not in Firefox, which would prompt the player."""
    if "Firefox/" not in window.navigator.userAgent and hasattr(window.navigator, "storage"):
        window.navigator.storage.persist().catch(lambda _: None)


def now() -> Now:
    ms = min(max(int(window.Date.now()), 0), LATEST_MS)
    today = local_date(ms)
    midnight = window.Date.new(today.year, today.month - 1, today.day + 1)
    return Now(ms, today, int(midnight.getTime()))


def local_date(ms: int) -> date:
    moment = window.Date.new(float(ms))
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
