"""The dialog and the page that are open. Their markup is added when it is first wanted."""

from collections.abc import Mapping

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.app.frame.controls import Button, Choice, Line
from game.app.frame.panel import Content, Panel, Part, Pegs, Plate, QrCode, Sentences
from game.app.text.language import Language, Message
from game.web.crashes import spawn
from game.web.dom import Element, install
from game.web.views import pieces

_PROPERTIES = ("checked", "selected", "value")  # Their attributes only give a default.


def draw_page(root: Element, page: Panel | None, say: Language) -> None:
    for other in root.node.querySelectorAll("[data-page]"):
        was_hidden, other.hidden = other.hidden, not page or other.id != page.name
        if was_hidden and not other.hidden:
            other.scrollTop = 0
        if other.hidden and (row := other.querySelector("[data-row]")):
            row.parentElement.replaceChildren()  # They would pass for the rows of the board.
            root[f"#{other.id}"].forget()
    if page:
        install("dialogs", say)
        install(page.name, say, parent="#app > main")
        _fill(root[f"#{page.name}"], page.parts, say)


def draw_dialog(root: Element, dialog: Panel | None, say: Language) -> None:
    last = root.node.querySelector("dialog[open]")
    if last and (not dialog or last.id != dialog.name):
        last.close()
    for hook in ("data-streak", "data-good-rows"):  # Programs would read a stale figure.
        for stale in root.node.querySelectorAll(f"dialog:not([open]) [{hook}]"):
            stale.removeAttribute(hook)
    if not dialog:
        return
    install("dialogs", say)
    install(dialog.name, say)
    element = root[f"#{dialog.name}"]
    node = element.node
    if node.open:
        _fill_dialog(element, dialog, say)
        return
    element.forget()
    for form in node.querySelectorAll("form"):
        form.reset()
    _fill_dialog(element, dialog, say)
    node.showModal()
    node.scrollTop = 0
    for text in node.querySelectorAll("textarea[readonly]"):
        text.select()
    # A player who comes back from a dialog that this one leads to goes on from the same line.
    if last and (way := node.querySelector(f"[data-action=dialog][data-value='{last.id}']")):
        way.focus()


def _fill_dialog(element: Element, dialog: Panel, say: Language) -> None:
    _fill(element, dialog.parts, say)
    pager = element.node.querySelector("[data-part=pager]:not([hidden], [hidden] *)")
    element.set(data_has_pager=bool(pager))


def _fill(element: Element, content: Content, say: Language) -> None:
    element.set(hidden=content is None or content is False)
    match content:
        case None | bool():
            pass
        case Part(inner, attributes):
            _fill(element, inner, say)
            _set(element, attributes, say)
        case Message():
            element.write(say.say(content))
        case str() | int():
            element.write(content)
        case Line():
            pieces.draw_line(element, content, say)
        case Button():
            pieces.draw_button(element, content, say)
        case Choice():
            pieces.draw_choice(element, content, say)
        case Pegs(row):
            pieces.draw_pegs(element, row, say)
        case Plate(hint, pegs):
            pieces.draw_hint(element, hint, pegs, say)
        case Sentences(messages):
            pieces.draw_text(element, messages, say)
        case QrCode(url):
            spawn(_draw_qr_code(element, url))
        case Mapping():
            for name, inner in content.items():
                element[f"[data-part='{name}']"].show(_fill, inner, say)
        case _:
            for item, inner in element.repeat(element.node.dataset.each, content):
                item.show(_fill, inner, say)


def _set(element: Element, attributes: Mapping[str, object], say: Language) -> None:
    for name, value in attributes.items():
        if name in _PROPERTIES:
            setattr(element.node, name, value)
        elif isinstance(value, Mapping):
            element.style(**value)
        else:
            element.set(**{name: say.say(value) if isinstance(value, Message) else value})
    if attributes.get("data_in_view"):
        element.node.scrollIntoView(to_js({"block": "nearest"}))


async def _draw_qr_code(element: Element, url: str) -> None:
    element["svg"].set(hidden=True)
    element[".failed"].set(hidden=True)
    try:
        squares = (await window.boot.qrSquares(url)).to_py()
    except JsException:
        element[".failed"].set(hidden=False)
        return
    dark = ((x, y) for y, line in enumerate(squares) for x, is_dark in enumerate(line) if is_dark)
    element["path"].set(d="".join(f"M{x} {y}h1v1h-1z" for x, y in dark))
    element["svg"].set(hidden=False, viewBox=f"0 0 {len(squares)} {len(squares)}")
