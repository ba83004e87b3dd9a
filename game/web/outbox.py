"""Getting text out of the page: to a friend, or to a file."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.app.sharing import challenge_text, result_text
from game.app.state import Share
from game.app.text import Language

_download_urls: list[str] = []


async def share(what: Share, say: Language, act: Callable[[str, str], None]) -> None:
    """By the share sheet, or else the clipboard, or else as text to select."""
    site = window.location.origin + window.location.pathname
    text = (challenge_text if what.as_challenge else result_text)(what.play, say, site)
    if await _offer_share_sheet(text):
        return
    act("copied" if await _copy(text) else "offer-text", text)


def download(filename: str, text: str) -> None:
    # A URL is kept until the next download, as the browser may still be reading it.
    if _download_urls:
        window.URL.revokeObjectURL(_download_urls.pop())
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), filename
    _download_urls.append(link.href)
    link.click()


async def _offer_share_sheet(text: str) -> bool:
    if not getattr(window.navigator, "share", None):
        return False
    try:
        await window.navigator.share(to_js({"text": text}))
    except JsException as error:
        return bool(error.name == "AbortError")  # The player closed the sheet.
    return True


async def _copy(text: str) -> bool:
    with suppress(AttributeError, JsException):
        await window.navigator.clipboard.writeText(text)
        return True
    return False
