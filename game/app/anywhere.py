"""The actions that work on any screen, unless that screen takes them itself."""

from datetime import date
from typing import Any

from game.app import actions as act
from game.app.commands import Handlers
from game.app.kinds.daily import DAILY
from game.app.kinds.daily_puzzle import DAILY_PUZZLE
from game.app.kinds.links import Link
from game.app.kinds.ordinary import ORDINARY
from game.app.playing.sizes import official_level
from game.app.routes import Route
from game.app.shell.effects import (
    Chore,
    Close,
    DeclineLesson,
    DismissBanners,
    Do,
    Effects,
    Install,
    Open,
    Save,
    Show,
    Tell,
)
from game.app.shell.screen import App
from game.app.shell.switching import banner, close_dialogs, open_game, open_link
from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.rules import Level

ACTIONS = Handlers[App, Effects]()


@ACTIONS.on(act.LINK)
def follow_link(app: App, fragment: str) -> Effects:
    try:
        return open_link(app, fragment)
    except Unreadable as error:
        return banner(app, message("banner.link", why=error.cause))


@ACTIONS.on(act.LEVEL)
def open_level(app: App, level: Level) -> Effects:
    return open_game(app, Link(ORDINARY, level))


@ACTIONS.on(act.DAILY)
def open_daily(app: App, level: Level) -> Effects:
    return open_game(app, Link(DAILY, official_level(level)))


@ACTIONS.on(act.DAILY_PUZZLE)
def open_daily_puzzle(app: App) -> Effects:
    return open_game(app, Link(DAILY_PUZZLE, app.level))


@ACTIONS.on(act.DAY)
def open_day(app: App, day: date) -> Effects:
    return (Open(Route.TODAY, ("" if day == app.now.today else day.isoformat(), "")),)


@ACTIONS.on(act.OPEN_GAME)
def open_stored_game(app: App, address: str) -> Effects:
    return (Show(address),)


@ACTIONS.on(act.SEND_AGAIN)
def send_again(app: App, game_id: str) -> Effects:
    return *close_dialogs(app), Open(Route.COMPOSED, (game_id,))


@ACTIONS.on(act.BEGIN)
def begin(app: App, route: Route) -> Effects:
    """Close everything that is open over the uppermost game, and open this screen instead."""
    over_it = next(n for n, each in enumerate(reversed(app.below)) if each.stored_game())
    return *[Close()] * over_it, Open(route)


@ACTIONS.on(act.PRACTICE)
def open_practice(app: App) -> Effects:
    return *[Close()] * (len(app.below) - 1), Open(Route.PRACTICE)


@ACTIONS.on(act.DIALOG)
def open_dialog(app: App, route: Route) -> Effects:
    return (Open(route),)


@ACTIONS.on(act.PASTE_RIDDLE)
def paste_riddle(app: App, text: str) -> Effects:
    """The riddle opens over the board, which keeps its rows."""
    return *close_dialogs(app), Open(Route.RIDDLE), Do(act.PASTE_RIDDLE(text))


@ACTIONS.on(act.DISMISS)
def dismiss_banners(app: App) -> Effects:
    return (DismissBanners(),)


@ACTIONS.on(act.SETTING)
def change_setting(app: App, choice: act.Choice) -> Effects:
    changes: dict[str, Any] = dict([choice])
    return (Save(app.shared.settings._replace(**changes)),)


@ACTIONS.on(act.DECLINE_LESSON)
def decline_lesson(app: App) -> Effects:
    return (DeclineLesson(),)


@ACTIONS.on(act.EXPORT)
def export(app: App) -> Effects:
    return (Chore("export"),)


@ACTIONS.on(act.COPY_BACKUP)
def copy_backup(app: App) -> Effects:
    from game.app import chores

    return chores.copy(app)


@ACTIONS.on(act.BACKUP_COPIED)
def tell_of_copied_backup(app: App) -> Effects:
    return (Tell(message("backup.copied")),)


@ACTIONS.on(act.OFFER_BACKUP)
def offer_backup(app: App, text: str) -> Effects:
    return (Open(Route.BACKUP, (text,)),)


@ACTIONS.on(act.IMPORT_TEXT)
def import_text(app: App, text: str) -> Effects:
    return (Chore("paste", text.encode(errors="replace")),)


@ACTIONS.on(act.INSTALL)
def install(app: App) -> Effects:
    return Install(), DismissBanners()


@ACTIONS.on(act.OFFER_TEXT)
def offer_text(app: App, text: str) -> Effects:
    return (Open(Route.COPY, (text,)),)


@ACTIONS.on(act.COPIED)
def tell_of_copy(app: App) -> Effects:
    return (Tell(message("share.copied"), message("share.paste")),)


@ACTIONS.on(act.MISSED_INPUT)
def tell_of_missed_input(app: App, which: str) -> Effects:
    return (Tell(message(f"refused.{which}")),)
