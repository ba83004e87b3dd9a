"""Getting text out of the page and into it: by the share sheet, a file or the clipboard."""

from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.app import actions as act
from game.app.commands import Action, Command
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
    if not file.by_sheet:
        _click_link(blob)
        return
    sheet = _begin(lambda: window.navigator.share(to_js({"files": [blob]})))

    async def follow_up() -> None:
        if not sheet or await _refusal(sheet) not in (None, _CLOSED_BY_PLAYER, _ALREADY_OPEN):
            send(act.OFFER_BACKUP(file.text))  # It may have taken so long that the tap has expired.

    spawn(follow_up())


def copy_backup(text: str, send: Callable[[Command], None]) -> None:
    copying = _begin(lambda: window.navigator.clipboard.writeText(text))

    async def follow_up() -> None:
        is_copied = copying and await _refusal(copying) is None
        send(act.BACKUP_COPIED() if is_copied else act.OFFER_BACKUP(text))

    spawn(follow_up())


def paste(answer: Action[str], send: Callable[[Command], None]) -> None:
    reading = _begin(lambda: window.navigator.clipboard.readText())

    async def follow_up() -> None:
        is_read = reading and await _refusal(reading) is None
        send(answer(str(await reading)) if reading and is_read else act.PASTE_REFUSED())

    spawn(follow_up())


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
