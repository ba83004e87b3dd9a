"""Browser events, turned into actions. There is one listener for each type of event."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.storage.store import holds_games
from game.web.crashes import guarded, spawn
from game.web.dom import make_tappable
from game.web.input import keyboard
from game.web.input.drag import Dragging
from game.web.input.focus import focus_home
from game.web.input.pointer import Pointer
from game.web.input.stroke import Stroking
from game.web.page import WebPage

_CLOCK_MS = 20_000
_QUIET_MS = 120
_LIVE_FIELDS = ":is(textarea, input[type=text])[data-action]"

_Handlers = dict[str, Callable[[Any], None]]


class Events:
    def __init__(self, page: WebPage) -> None:
        self._page, self._pointer = page, Pointer(page.waits, self._press)
        self._dragging = Dragging(lambda: page.frame, page.act)
        self._stroking = Stroking(page.send)
        self._is_stored_elsewhere = False
        self._quiet_timer = 0
        self._when_quiet = create_proxy(guarded(self._catch_up))
        self._input_handlers: _Handlers = {
            "pointerdown": self._pointer.down,
            "pointerup": self._pointer.up,
            "pointercancel": self._pointer.up,
            "mousedown": self._mouse_down,
            "click": self._click,
            "keydown": self._key,
            "change": self._change,
            "input": self._input,
            "submit": self._submit,
            "cancel": self._dialog_closed,
            "close": self._dialog_closed,
        }
        self._page_handlers: _Handlers = {
            "paste": self._paste,
            "popstate": self._arrived,
            "storage": self._stored_elsewhere,
            "visibilitychange": self._catch_up,
            "pagehide": self._catch_up,
        }

    def listen(self) -> None:
        listener = create_proxy(guarded(self.handle))
        for event_type in self._input_handlers | self._page_handlers:
            window.addEventListener(event_type, listener, True)  # Capture: some do not bubble.
        make_tappable(document.getElementById("app"))
        window.setInterval(create_proxy(guarded(self._catch_up)), _CLOCK_MS)

    def handle(self, event: Any) -> None:
        if event.type in self._page_handlers:
            self._page_handlers[event.type](event)
        elif hasattr(event.target, "closest"):  # An extension may send input to the document.
            self._input_handlers[event.type](event)

    def follow_link(self) -> None:
        if fragment := self._page.history.take_link():
            self._page.act(act.LINK(fragment))

    def _arrived(self, _: object) -> None:
        """A link is followed here. Its `hashchange` comes later, when the URL may have moved on."""
        if window.location.hash:
            self.follow_link()
            return
        if layers := self._page.history.arrived():
            self._page.session.go_to(layers)
        self._page.draw()

    def _key(self, event: Any) -> None:
        self._page.waits.switch(False)
        keyboard.press(event, self._page.root, self._page.frame, self._page.act)

    def _mouse_down(self, event: Any) -> None:
        self._pointer.mouse_down(event)
        # A real pointer leaves no focus on a button, where Enter would press it again.
        if self._pointer.is_real(event) and event.target.closest("#app button"):
            event.preventDefault()
            document.activeElement.blur()

    def _click(self, event: Any) -> None:
        if (self._dragging.owns_click or self._stroking.owns_click) and event.detail:
            return
        if not (control := self._pointer.control_of(event)):
            if self._pointer.dismisses_dialog(event):
                self._page.act(act.CLOSE())
            return
        command = Command(control.dataset.action)
        self._press(control)
        if is_one_of(command, *act.FILLING_THE_ROW) and not self._pointer.is_real(event):
            focus_home(self._page.root)

    def _press(self, control: Any) -> None:
        self._page.send(control.dataset.action, control.getAttribute("data-value") or "")

    def _change(self, event: Any) -> None:
        control = event.target
        if control.type == "file":
            spawn(self._import(control))
        elif control.matches(_LIVE_FIELDS):
            pass  # It has been sent already.
        elif action := control.getAttribute("data-action"):
            self._page.send(action, control.value)
        elif control.form:
            pass  # It is read when its form is sent.
        elif control.type == "checkbox":
            self._page.send(*act.SETTING((control.name, control.checked)))
        elif control.type == "radio":
            self._page.send(*act.SETTING((control.name, control.value)))

    def _input(self, event: Any) -> None:
        """A field of text with an action sends it as it is typed in."""
        if event.target.matches(_LIVE_FIELDS):
            self._page.send(event.target.dataset.action, event.target.value)

    def _paste(self, event: Any) -> None:
        """Read pasted text as a riddle, unless it is being added to the text in a field."""
        field = document.activeElement
        is_for_field = field.matches("input, textarea") and (field.value or field.closest("dialog"))
        if self._page.frame.takes_paste and event.clipboardData and not is_for_field:
            event.preventDefault()
            field.blur()  # A phone's keyboard would cover the rows.
            self._page.act(act.PASTE_RIDDLE(event.clipboardData.getData("text/plain")))

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        values = window.FormData.new(event.target).values()
        self._page.send(event.target.dataset.action, " ".join(values))

    async def _import(self, picker: Any) -> None:
        if picker.files.length == 0:  # Not the file's own truth: an empty one is false in Python.
            return
        session, file = self._page.session, picker.files.item(0)
        if session.accepts_file(file.size):
            try:
                data = (await file.arrayBuffer()).to_bytes()
            except JsException:
                data = None
            session.import_file(data)
        picker.value = ""  # So that choosing the same file again is a change.
        self._page.draw()

    def _dialog_closed(self, event: Any) -> None:
        dialog = event.target
        by_player = event.type == "cancel" or not dialog.open
        shown = self._page.frame.dialog
        if by_player and shown and dialog.id == shown.name:
            self._page.act(act.CLOSE())

    def _stored_elsewhere(self, event: Any) -> None:
        """An import elsewhere writes thousands of keys, so wait until they stop coming."""
        is_cleared = not event.key
        self._is_stored_elsewhere |= is_cleared or holds_games(event.key)
        window.clearTimeout(self._quiet_timer)
        self._quiet_timer = window.setTimeout(self._when_quiet, _QUIET_MS)

    def _catch_up(self, _: object = None) -> None:
        is_stored_elsewhere, self._is_stored_elsewhere = self._is_stored_elsewhere, False
        self._page.session.refresh(is_stored_elsewhere)
        self._page.draw()
