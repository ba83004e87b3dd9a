"""The actions that work on any screen, unless that screen takes them itself."""

from collections.abc import Callable
from typing import Any

from game.app.kinds.daily import DAILY
from game.app.kinds.links import Link
from game.app.kinds.ordinary import ORDINARY
from game.app.playing.sizes import official_level, read_level
from game.app.shell.effects import (
    Chore,
    Close,
    DeclineLesson,
    Effects,
    Open,
    Save,
    Show,
    Tell,
)
from game.app.shell.screen import App
from game.app.shell.switching import banner, open_game, open_link
from game.app.text.errors import Unreadable
from game.app.text.language import message


def _follow_link(app: App, fragment: str) -> Effects:
    try:
        return open_link(app, fragment)
    except Unreadable as error:
        return banner(app, message("banner.link", why=error.cause))


def _begin(app: App, screen: str) -> Effects:
    """In place of all that is open over the uppermost game."""
    over_it = next(n for n, each in enumerate(reversed(app.below)) if each.stored_game())
    return *[Close()] * over_it, Open(screen)


def _choose(app: App, text: str) -> Effects:
    """Such as "theme dark" or "letters off"."""
    name, word = text.split()
    choice: dict[str, Any] = {name: {"on": True, "off": False}.get(word, word)}
    return (Save(app.shared.settings._replace(**choice)),)


ACTIONS: dict[str, Callable[[App, str], Effects]] = {
    "link": _follow_link,
    "level": lambda app, name: open_game(app, Link(ORDINARY, read_level(name))),
    "daily": lambda app, name: open_game(app, Link(DAILY, official_level(read_level(name)))),
    "open-game": lambda app, address: (Show(address),),
    "begin": _begin,
    "practice": lambda app, _: (*[Close()] * (len(app.below) - 1), Open("practice")),
    "dialog": lambda app, name: (Open(name),),
    "setting": _choose,
    "decline-lesson": lambda app, _: (DeclineLesson(),),
    "export": lambda app, _: (Chore("export"),),
    "offer-file": lambda app, text: (Open("file-ready", (text,)),),
    "offer-text": lambda app, text: (Open("copy", (text,)),),
    "copied": lambda app, _: (Tell(message("share.copied"), message("share.paste")),),
    "missed-input": lambda app, which: (Tell(message(f"refused.{which}")),),
}
