"""The browser's storage, clock and traits, in the shapes that the app expects."""

from collections.abc import Awaitable, Iterator, MutableMapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.app.playing.clock import LATEST_MS, Now
from game.app.shell.browser import Browser
from game.web.crashes import spawn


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
            keys: str = window.Object.keys(self._area).join("\0")
        except JsException as error:
            raise OSError(str(error)) from error
        return filter(None, keys.split("\0"))

    @cached_property
    def _area(self) -> Any:
        """Where storage is denied, even looking at it throws; or it is null."""
        return getattr(window, self._name)

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return getattr(self._area, method)(*arguments)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from error


class Device:
    """Tells the app about the browser, and asks the browser to keep the games."""

    def __init__(self) -> None:
        self._is_lasting: bool | None = None

    def browser(self) -> Browser:
        navigator = window.navigator
        return Browser(
            navigator.userAgent,
            has_touch=navigator.maxTouchPoints > 1,
            is_apple_app=bool(getattr(navigator, "standalone", False)),
            can_install=bool(window.boot.installPrompt),
            is_lasting=self._is_lasting,
        )

    async def ask_to_keep(self) -> None:
        with suppress(AttributeError, JsException):  # Plain HTTP has no `navigator.storage`.
            self._is_lasting = bool(await window.navigator.storage.persist())

    def install(self) -> None:
        """Open the install prompt. The browser allows that once, and only during a tap."""
        prompt, window.boot.installPrompt = window.boot.installPrompt, False
        if prompt:
            spawn(self._ask_after(prompt.prompt()))

    async def _ask_after(self, choice: Awaitable[object]) -> None:
        with suppress(JsException):
            await choice
        await self.ask_to_keep()


def now() -> Now:
    ms = min(max(int(window.Date.now()), 0), LATEST_MS)
    today = local_date(ms)
    midnight = window.Date.new(today.year, today.month - 1, today.day + 1)
    return Now(ms, today, int(midnight.getTime()))


def local_date(ms: int) -> date:
    moment = window.Date.new(float(ms))
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
