"""A game's link for a whole room: as a QR code, and as a short code to type."""

from pyodide.ffi import JsException
from pyscript import window

from game.app.games.play import Play
from game.app.games.titles import title
from game.app.kinds.short_codes import short_code
from game.app.state import State
from game.app.text.language import Language, message
from game.web.crashes import spawn
from game.web.dom import Element
from game.web.sending import site_url
from game.web.views.pieces import draw_line, draw_text


def draw(dialog: Element, play: Play, state: State, say: Language) -> None:
    link, site = play.kind.link(play), site_url()
    dialog["h2"].write(say.say(title(play)))
    draw_text(dialog[".how"], (message("qr.how", site=site.partition("//")[2].rstrip("/")),), say)
    dialog[".short-code"].write(short_code(link) or "")
    draw_line(dialog[".notice"], state.notice, say)
    if not dialog.node.open:  # Each opening is a new try, in case the library would not load.
        dialog[".picture svg"].set(hidden=True)
        dialog[".failed"].set(hidden=True)
        spawn(_draw_picture(dialog, site + link))


async def _draw_picture(dialog: Element, url: str) -> None:
    try:
        squares = (await window.boot.qrSquares(url)).to_py()
    except JsException:
        dialog[".failed"].set(hidden=False)
        return
    dark = ((x, y) for y, line in enumerate(squares) for x, is_dark in enumerate(line) if is_dark)
    dialog[".picture path"].set(d="".join(f"M{x} {y}h1v1h-1z" for x, y in dark))
    dialog[".picture svg"].set(hidden=False, viewBox=f"0 0 {len(squares)} {len(squares)}")
