"""Slow work on all the stored games: exporting, importing and clearing them."""

from game.app.routes import Route
from game.app.shell.effects import Chore, Copy, Download, Effects, Open, Tell
from game.app.shell.screen import App
from game.app.storage.backup import backup_name
from game.app.storage.pasted import backup_in
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.app.storage.transfer import export_backup, import_backup
from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.steps import Progress, finish

_MOST_GAMES_COPIED_AT_ONCE = 300


def do(chore: Chore, app: App) -> Progress[Effects]:
    match chore.name:
        case "import" | "paste":
            return ((yield from _import(chore, app.store)),)
        case "export":
            text = yield from export_backup(app.store)
            is_built_in = app.world.browser().is_built_in
            return (Open(Route.BACKUP, (text,)),) if is_built_in else download(text, app)
        case "copy":
            return (Copy((yield from export_backup(app.store))),)
        case "clear":
            yield from app.store.clear_results(app.now.today)
            return (Tell(message("stats.cleared")),)


def download(backup: str, app: App) -> Effects:
    """Hand a backup to the browser. A page never learns whether the file was saved."""
    by_sheet = app.world.browser().saves_by_sheet
    lead = message("backup.choose-place" if by_sheet else "backup.handed-over")
    file = Download(backup_name(app.now.today), backup, by_sheet)
    return file, Tell(lead, message("backup.if-no-file"))


def copy(app: App) -> Effects:
    """Copy a backup. Safari allows that only during a tap, so a small one is made at once."""
    if len(app.store.result_ids()) > _MOST_GAMES_COPIED_AT_ONCE:
        return (Chore("copy"),)
    return finish(do(Chore("copy"), app))


def _import(chore: Chore, store: Store) -> Progress[Tell]:
    settings = store.settings() or Settings()
    try:
        data = backup_in(chore.data) if chore.name == "paste" else chore.data
        games, boards, left_out = yield from import_backup(store, data)
    except Unreadable as error:
        return Tell(message("backup.refused"), error.cause)
    lead = message("backup.imported", n=games) if games else message("backup.nothing-new")
    if boards:
        added = message("backup.boards", n=boards)
        lead = message("status.then", first=lead, then=added) if games else added
    if store.settings() not in (None, settings):
        lead = message("backup.with-settings", games=lead)
    return Tell(lead, message("backup.left-out", n=left_out) if left_out else None)
