"""The dialogs that get the games out of one browser and into another, or into the app."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.chores import download
from game.app.frame.panel import Parts
from game.app.routes import Route
from game.app.shell.effects import Copy, Paste, Tell
from game.app.shell.screen import App, Dialog, Gone, Update, takes
from game.app.text.language import message


@dataclass(frozen=True)
class StepsToKeep(Dialog):
    """Shows in pictures how to move to the home screen of iOS, or to the Dock of a Mac."""

    route = Route.KEEP

    def parts(self, app: App) -> Parts:
        place = "home-screen" if app.world.browser().is_ios else "dock"
        return {
            "why": message(f"keep.{place}.why"),
            "share": message(f"keep.{place}.share"),
            "add": message(f"keep.{place}.add"),
            "notice": app.shared.working or app.shared.notice,
        }


@dataclass(frozen=True)
class BackupReady(Dialog):
    """Holds a backup that could not be sent off at once.

    The browser may want a new tap, if making the backup took long. Or it may neither save nor copy,
    and then the player can copy the text by hand.
    """

    route = Route.BACKUP
    text: str

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        if not place:  # A backup is too large for the browser's history, and holds secrets.
            raise Gone(cls.route)
        return cls(*place)

    def parts(self, app: App) -> Parts:
        return {
            "no-files": app.world.browser().is_built_in,
            "text": self.text,
            "notice": app.shared.notice,
        }

    @takes(act.SAVE_FILE)
    def on_save_file(self, app: App) -> Update:
        return self, download(self.text, app)

    @takes(act.COPY_BACKUP)
    def on_copy(self, app: App) -> Update:
        return self, Copy(self.text)

    @takes(act.OFFER_BACKUP)
    def on_refused_again(self, app: App, text: str) -> Update:
        return self, Tell(message("backup.not-allowed"), message("backup.by-hand"))


@dataclass(frozen=True)
class PasteBackup(Dialog):
    """Imports a backup from the clipboard, or from a field that the player pastes into."""

    route = Route.PASTE

    def parts(self, app: App) -> Parts:
        notice = app.shared.notice
        is_done = bool(notice and notice.lead.key not in ("backup.refused", "backup.not-allowed"))
        return {"ways": not is_done, "done": is_done, "notice": app.shared.working or notice}

    @takes(act.PASTE_BACKUP)
    def on_paste(self, app: App) -> Update:
        return self, Paste(act.IMPORT_TEXT)

    @takes(act.PASTE_REFUSED)
    def on_paste_refused(self, app: App) -> Update:
        return self, Tell(message("backup.not-allowed"), message("paste.by-hand"))
