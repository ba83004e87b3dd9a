"""The page: it shows the session's state, and gives the session's slow work its turns."""

from functools import cache
from pathlib import Path
from time import perf_counter

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app.dialogs import Download
from game.app.session import Session
from game.app.state import Share, State
from game.app.text.language import Language
from game.web import sending
from game.web.announcer import Announcer
from game.web.crashes import guarded
from game.web.device import ask_to_keep_storage
from game.web.dom import Element
from game.web.input.back import BackButton
from game.web.input.focus import focus_kept
from game.web.views import dialogs, frame

_TURN_SECONDS = 0.008


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.root = Element(document.documentElement)
        self.back_button = BackButton()
        self._announcer = Announcer(self.root)
        self._browser_language: str = window.boot.browserLanguage
        # A message comes back as soon as the browser has had its turn; a timer would idle.
        self._turns = window.MessageChannel.new()
        self._turns.port1.onmessage = create_proxy(guarded(self._work))
        self._turn_is_due = False
        self._shown = session.state._replace()

    def act(self, action: str, value: str = "") -> None:
        self.session.act(action, value)
        self.draw()

    @property
    def language(self) -> Language:
        settings = self.session.state.settings
        code = self._browser_language if settings.language == "auto" else settings.language
        return _language(code, has_red_hints=settings.hints == "red")

    def draw(self) -> None:
        before, state, say = self._shown, self.session.state, self.language
        self._shown = state
        with focus_kept(self.root, before, state):
            frame.draw(self.root, state, say)
            dialogs.draw(self.root, state, say)
        if state is not before:  # These are done once, however often a state is drawn.
            self._announcer.announce(say.say(*state.spoken), dialogs.id_of(state.dialog))
            self._send(state, say)
        if state.has_something_open:
            self.back_button.expect()
        if state.has_moved:
            ask_to_keep_storage()
        self._ask_for_turn()

    def _send(self, state: State, say: Language) -> None:
        match state.effect:
            case Download() as file:
                sending.download(file, self.act)
            case "print":
                window.print()
            case Share() as share:
                sending.share(share, say, self.act)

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
def _language(code: str, has_red_hints: bool) -> Language:
    language = Language.read(Path("text"), code)
    return language.with_red_hints() if has_red_hints else language
