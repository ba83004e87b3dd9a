"""Where the session, the page and the browser are wired together."""

import gc
from random import SystemRandom

from pyodide.ffi import create_proxy
from pyscript import window

from game.app.session import Session
from game.app.shell.screen import World
from game.app.storage.store import Store
from game.web.crashes import guarded
from game.web.device import Device, WebStorage, local_date, now
from game.web.input.events import Events
from game.web.input.history import layers_here
from game.web.page import WebPage
from game.web.picture import keep_pictures, take_early_input


def start() -> None:
    window.boot.afterEarlyInput(create_proxy(_take_over))


@guarded
def _take_over() -> None:
    store = Store(WebStorage(), WebStorage("sessionStorage"))
    site = window.location.origin + window.location.pathname
    device = Device()
    world = World(store, now, SystemRandom(), site, local_date, device.browser)
    page = WebPage(Session(world, layers_here()), device)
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
