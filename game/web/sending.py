"""Getting text out of the page: to a friend, or to a file."""

from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.app import actions as act
from game.app.commands import Command
from game.app.shell.effects import Download
from game.web.crashes import spawn

_CLOSED_BY_PLAYER, _ALREADY_OPEN = "AbortError", "InvalidStateError"
_download_urls: list[str] = []


def share(text: str, send: Callable[[Command], None]) -> None:
    """Share a text by the share sheet, or else the clipboard, or else in a dialog to copy from."""

    def copy() -> Awaitable[object] | None:
        return _begin(lambda: window.navigator.clipboard.writeText(text))

    # Browsers allow these only in answer to a tap, so the first is begun before any `await`.
    sheet = _begin(lambda: window.navigator.share(to_js({"text": text})))
    copying = None if sheet else copy()

    async def follow_up() -> None:
        if sheet and await _refusal(sheet) in (None, _CLOSED_BY_PLAYER, _ALREADY_OPEN):
            return
        attempt = copy() if sheet else copying
        send(act.COPIED() if attempt and await _refusal(attempt) is None else act.OFFER_TEXT(text))

    spawn(follow_up())


def download(file: Download, send: Callable[[Command], None]) -> None:
    blob = window.File.new(to_js([file.text]), file.filename, to_js({"type": "application/json"}))
    # In an app on the home screen of iOS, a link may save nothing, or open a view with no way back.
    # One in a Mac's Dock is standalone too, but it has no touch screen, and there a link works.
    is_on_ios = getattr(window.navigator, "standalone", False) and window.navigator.maxTouchPoints
    if is_on_ios and (sheet := _begin(lambda: window.navigator.share(to_js({"files": [blob]})))):
        spawn(_follow_up_file(sheet, file, send))
    else:
        _click_link(blob)


async def _follow_up_file(
    sheet: Awaitable[object], file: Download, send: Callable[[Command], None]
) -> None:
    if await _refusal(sheet) not in (None, _CLOSED_BY_PLAYER, _ALREADY_OPEN):
        send(act.OFFER_FILE(file.text))  # Making it took so long that the tap no longer counts.


def _click_link(file: Any) -> None:
    # A URL is kept until the next download, as the browser may still be reading it.
    if _download_urls:
        window.URL.revokeObjectURL(_download_urls.pop())
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), file.name
    _download_urls.append(link.href)
    link.click()


def _begin(call: Callable[[], Awaitable[object]]) -> Awaitable[object] | None:
    """Call a browser function and return its promise, or None if the browser lacks it."""
    try:
        return call()
    except (AttributeError, TypeError, JsException):
        return None


async def _refusal(promise: Awaitable[object]) -> str | None:
    try:
        await promise
    except JsException as error:
        return str(error.name)
    return None
