"""The picture of the board that stands in while Python starts, and taking over from it.

The views draw it, as they draw the page, and static/boot/picture.js plays it back.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app import actions as act
from game.app.days.opening import shows_its_game
from game.app.frame.frame import Frame
from game.app.kinds.daily import daily_number
from game.app.mornings import ANY_DAY, mornings
from game.app.playing.notation import colour_named, letters_of
from game.app.storage.safe_storage import PREFIX
from game.app.text.language import Language, colour_name
from game.rules import LEVELS
from game.rules.pegs import SYMBOLS
from game.web.crashes import guarded
from game.web.device import WebStorage
from game.web.dom import Element
from game.web.page import WebPage
from game.web.views.frame import draw
from game.web.views.pieces import draw_peg

T = TypeVar("T")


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
        drawn = iter(self.notes.get("items", ()))  # As on the page, a second view adds to them.
        pairs = [(Sketch(next(drawn, None)), value) for value in values]
        self.notes.update(template=template, items=[item.notes for item, _ in pairs])
        return list(pairs)


def picture_of(frame: Frame, say: Language, screen: str = "") -> dict[str, Any]:
    sketch = Sketch()
    draw(sketch, frame, say)
    return sketch.notes | {"subject": _subject(frame, screen)}


def slot_pictures(say: Language) -> dict[str, str]:
    """A slot with each peg in it, as JSON in which "{place}" is still to be filled in."""
    pictures = {}
    for peg in (*SYMBOLS.values(), None):
        sketch = Sketch()
        draw_peg(sketch, peg, say, say("board.slot", place="{place}", colour=peg))
        pictures[colour_name(peg)] = json.dumps(sketch.notes)
    return pictures


def take_early_input(page: WebPage) -> None:
    """Take the row that was built in the picture, and the request that waits, if any."""
    early = json.loads(window.boot.takeEarlyInput())
    was_true = early.get("subject") == _subject(page.frame, page.session.over_the_game)
    if page.frame.dialog and early["isEdited"]:  # It was open before a reload, and takes no pegs.
        was_true = False
    if early["hasDeclined"]:
        page.act(act.DECLINE_LESSON())
    if not was_true and (early["isEdited"] or early["action"] == act.CONFIRM.name):
        page.act(act.MISSED_INPUT("early"))
    else:
        if early["isEdited"]:
            page.act(act.DRAFT(tuple(map(colour_named, early["pegs"])), early["selected"]))
        # A link may have opened something that the player has yet to see.
        if early["action"] and not page.frame.dialog:
            page.send(early["action"], early["value"])
        if early["hasRest"]:
            page.act(act.MISSED_INPUT("early-rest"))
    if early["action"] or not was_true:
        window.boot.dropQueuedInput()


def keep_pictures(page: WebPage) -> None:
    """Store a picture whenever the page is hidden, which includes closing and reloading it."""

    def if_hidden(_: object) -> None:
        if document.hidden:
            _draw_next_visits(page)

    document.addEventListener("visibilitychange", create_proxy(guarded(if_hidden)))


def _draw_next_visits(page: WebPage) -> None:
    """Draw what a new tab, a reload and the days to come will show.

    A picture is used only before the day numbered `until`. From then on, one of `boards` is.
    """
    session, today = page.session, daily_number(page.session.state.shared.now.today)
    later = list(mornings(session, WebStorage()))
    until = {"until": later[0].first_day} if later else {}
    address, frame = session.next_visit()
    names = ("last", address) if address in LEVELS else ("last",)
    _remember(picture_of(frame, page.language(frame)) | until, *names)
    screen, is_kept_today = session.over_the_game, until == {"until": today}
    if (screen or is_kept_today) and page.frame.board:
        frame = session.after_reload()
        picture = picture_of(frame, page.language(frame), screen) | {"entry": window.history.state}
        if later and shows_its_game(session.state.stack):
            picture["until"] = max(later[0].first_day, today + 1)
        _remember(picture, "reload")
    boards = [
        {"from": day, "text": _with_any_day(picture_of(frame, page.language(frame)))}
        for day, frame in later
    ]
    _remember({"boards": boards}, "later")


def _with_any_day(picture: dict[str, Any]) -> str:
    """Return a picture as JSON, in which "{day}" may still have to be filled in."""
    return json.dumps(picture, default=str).replace(str(ANY_DAY), "{day}")


def _subject(frame: Frame, screen: str) -> str:
    """Describe the board, to tell whether early taps on a picture apply to the real game.

    Two boards get the same description if they have the same size, rows and unfinished row, and
    are both games or both on the same other screen.
    """
    if not (board := frame.board) or not board.current or not board.current.can_drag:
        return ""
    rows = [f"{letters_of(row)}{hint[0]}{hint[1]}" for row, hint in board.rows.history]
    palette, current = letters_of(board.level.palette), letters_of(board.current.editor.pegs)
    return " ".join([screen or "game", palette, *rows, current])


def _remember(picture: dict[str, Any], *names: str) -> None:
    text = json.dumps(picture | {"version": window.boot.pictureVersion()}, default=str)
    with suppress(OSError):  # The next visit then opens on an older picture, or a blank board.
        for name in names:
            WebStorage()[f"{PREFIX}picture:{name}"] = text
