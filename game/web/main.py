"""Where the session, the page and the browser are wired together."""

import gc
from random import SystemRandom

from pyodide.ffi import create_proxy
from pyscript import window

from game.app.session import Session
from game.app.state import World
from game.app.storage.store import Store
from game.web.crashes import guarded
from game.web.device import WebStorage, now
from game.web.input.events import Events
from game.web.page import Page
from game.web.picture import keep_pictures, take_early_input


def start() -> None:
    window.boot.afterEarlyInput(create_proxy(_take_over))


@guarded
def _take_over() -> None:
    page = Page(
        Session(World(Store(WebStorage(), WebStorage("sessionStorage")), now, SystemRandom()))
    )
    events = Events(page)
    events.follow_link()
    page.draw()
    events.listen()
    take_early_input(page)
    keep_pictures(page)
    # All that exists by now lasts for good, and scanning it would stall a frame now and then.
    gc.freeze()
    gc.enable()
    window.boot.ready()
