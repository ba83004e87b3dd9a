"""The browser's storage and clock, in the shapes that the app expects."""

from collections.abc import Iterator, MutableMapping
from datetime import date
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.app.clock import Now


class LocalStorage(MutableMapping[str, str]):
    def __getitem__(self, key: str) -> str:
        text = _call("getItem", key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        _call("setItem", key, text)

    def __delitem__(self, key: str) -> None:
        _call("removeItem", key)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __iter__(self) -> Iterator[str]:
        try:
            # One string crosses into Python far faster than thousands do.
            keys: str = window.Object.keys(window.localStorage).join("\0")
        except JsException as error:
            raise OSError(str(error)) from error
        return filter(None, keys.split("\0"))


def _call(method: str, *arguments: str) -> Any:
    try:
        # Where storage is denied, even looking at `localStorage` throws; or it is null.
        return getattr(window.localStorage, method)(*arguments)
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from error


def now() -> Now:
    ms = int(window.Date.now())
    today = local_date(ms)
    midnight = window.Date.new(today.year, today.month - 1, today.day + 1)
    return Now(ms, today, int(midnight.getTime()))


def local_date(ms: int) -> date:
    moment = window.Date.new(float(ms))
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
