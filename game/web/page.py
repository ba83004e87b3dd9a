"""The page: it shows the session's frame, does its effects, and gives its slow work its turns."""

from functools import cache
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app.commands import Command, UnknownAction, read_command
from game.app.frame.frame import Frame
from game.app.session import Session
from game.app.shell.effects import (
    AskToKeep,
    Copy,
    Download,
    Install,
    Paste,
    PickFile,
    Print,
    Say,
    Share,
)
from game.app.text.language import Language, Message
from game.rules import Level
from game.web import sending
from game.web.announcer import Announcer
from game.web.crashes import guarded, spawn
from game.web.device import Device
from game.web.dom import Element
from game.web.input.focus import focus_kept
from game.web.input.history import BrowserHistory
from game.web.input.waits import Waits
from game.web.views import frame as frame_view

if TYPE_CHECKING:
    from game.web.wake_lock import WakeLock

_TURN_SECONDS = 0.008


class WebPage:
    def __init__(self, session: Session, device: Device) -> None:
        self._device = device
        self.session = session
        self.root = Element(document.documentElement)
        self.history, self.waits = BrowserHistory(), Waits()
        self.frame = session.frame  # As it was last drawn.
        self._announcer = Announcer(self.root)
        self._has_panels = False
        self._browser_language: str = window.boot.browserLanguage
        # A message comes back as soon as the browser has had its turn; a timer would idle.
        self._turns = window.MessageChannel.new()
        self._turns.port1.onmessage = create_proxy(guarded(self._work))
        self._turn_is_due = False
        self._acted_ms = session.state.shared.now.ms
        self._wake_lock: WakeLock | None = None

    def act(self, command: Command) -> None:
        self.session.act(command)
        self._acted_ms = self.session.state.shared.now.ms
        self.draw()

    def send(self, action: str, value: str) -> None:
        """Carry out an action that the markup names. One that makes no sense is logged as an error.

        That does not stop the game, since a browser extension may add controls of its own.
        """
        try:
            command = read_command(action, value)
        except UnknownAction as error:
            window.console.error(str(error))
        else:
            self.act(command)

    def language(self, frame: Frame) -> Language:
        settings = frame.settings
        code = self._browser_language if settings.language == "auto" else settings.language
        return _language(code, settings.hints == "red", frame.level)

    def draw(self) -> None:
        before, frame = self.frame, self.session.frame
        self.frame, say = frame, self.language(frame)
        with focus_kept(self.root, before, frame):
            frame_view.draw(self.root, frame, say)
            self._draw_panels(frame, say)
        self.waits.follow(frame)
        self._do_effects(say)
        self.history.follow(self.session.state.layers)
        self._keep_awake(frame)
        self._ask_for_turn()

    def _keep_awake(self, frame: Frame) -> None:
        if frame.keeps_awake and not self._wake_lock:
            from game.web.wake_lock import WakeLock

            self._wake_lock = WakeLock()
        if self._wake_lock:
            idle_ms = self.session.state.shared.now.ms - self._acted_ms
            self._wake_lock.follow(frame.keeps_awake, idle_ms)

    def _draw_panels(self, frame: Frame, say: Language) -> None:
        self._has_panels |= bool(frame.page or frame.dialog)
        if self._has_panels:
            from game.web.views import panels

            self.root.show(panels.draw_page, frame.page, say)
            self.root.show(panels.draw_dialog, frame.dialog, say)

    def _do_effects(self, say: Language) -> None:
        spoken: list[Message | None] = []
        for effect in self.session.take_effects():
            match effect:
                case Say():
                    spoken += effect
                case Download():
                    sending.download(effect, self.act)
                case Copy(text):
                    sending.copy_backup(text, self.act)
                case Paste(answer):
                    sending.paste(answer, self.act)
                case AskToKeep():
                    spawn(self._device.ask_to_keep())
                case Install():
                    self._device.install()
                case Print():
                    window.print()
                case PickFile():
                    self.root["#file"].node.click()
                case Share(lines):
                    texts = (line if isinstance(line, str) else say.say(line) for line in lines)
                    sending.share("\n".join(texts), self.act)
        self._announcer.announce(say.say(*spoken), self.frame.dialog and self.frame.dialog.name)

    def _ask_for_turn(self) -> None:
        if self.session.busy and not self._turn_is_due:
            self._turn_is_due = True
            self._turns.port2.postMessage(0)

    def _work(self, _: object) -> None:
        self._turn_is_due = False
        deadline = perf_counter() + _TURN_SECONDS
        while self.session.busy and perf_counter() < deadline:
            if self.session.work():
                self.draw()
                return
        self._ask_for_turn()


@cache
def _language(code: str, has_red_hints: bool, level: Level | None) -> Language:
    if level:
        return _language(code, has_red_hints, None).for_board(level)
    language = Language.read(Path("text"), code)
    return language.with_red_hints() if has_red_hints else language
