"""Slow work on all the stored games: exporting, importing and clearing them."""

from game.app.shell.effects import Chore, Download, Effects, Tell
from game.app.shell.screen import App
from game.app.storage.backup import backup_name
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.app.storage.transfer import export_backup, import_backup
from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.steps import Progress


def do(chore: Chore, app: App) -> Progress[Effects]:
    match chore.name:
        case "import":
            return ((yield from _import(chore.data, app.store)),)
        case "export":
            text = yield from export_backup(app.store)
            return Download(backup_name(app.now.today), text), Tell(message("backup.exported"))
        case "clear":
            yield from app.store.clear_results(app.now.today)
            return (Tell(message("stats.cleared")),)


def _import(data: bytes, store: Store) -> Progress[Tell]:
    settings = store.settings() or Settings()
    try:
        added, left_out = yield from import_backup(store, data)
    except Unreadable as error:
        return Tell(message("backup.refused"), error.cause)
    lead = message("backup.imported", n=added) if added else message("backup.nothing-new")
    if store.settings() not in (None, settings):
        lead = message("backup.with-settings", games=lead)
    return Tell(lead, message("backup.left-out", n=left_out) if left_out else None)
