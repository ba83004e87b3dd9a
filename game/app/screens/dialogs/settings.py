"""The settings, with the backup."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.frame.panel import Content, Parts, part
from game.app.routes import Route
from game.app.shell.effects import Chore, Close, Download, PickFile, ask
from game.app.shell.screen import App, Dialog, Gone, Update, takes
from game.app.storage.backup import backup_name
from game.app.storage.settings import CHOICES


@dataclass(frozen=True)
class SettingsForm(Dialog):
    route = Route.SETTINGS

    def parts(self, app: App) -> Parts:
        parts: dict[str, Content] = {"notice": app.shared.working or app.shared.notice}
        for name, chosen in app.shared.settings._asdict().items():
            if isinstance(chosen, bool):
                parts[name] = part(checked=chosen)
            else:
                parts |= {f"{name}-{each}": part(checked=each == chosen) for each in CHOICES[name]}
        return parts

    @takes(act.IMPORT)
    def on_import(self, app: App) -> Update:
        return self, PickFile()

    @takes(act.CLEAR_STATS)
    def on_clear_stats(self, app: App) -> Update:
        return self, ask(act.AGREED_CLEAR_STATS)

    @takes(act.AGREED_CLEAR_STATS)
    def on_agreed_clear_stats(self, app: App) -> Update:
        return self, Chore("clear")


@dataclass(frozen=True)
class FileReady(Dialog):
    """Asks for a tap to save a backup, when the export took so long that the first has expired."""

    route = Route.FILE_READY
    text: str

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        if not place:  # A backup is too large for the browser's history.
            raise Gone(cls.route)
        return cls(*place)

    @takes(act.SAVE_FILE)
    def on_save_file(self, app: App) -> Update:
        return self, Close(), Download(backup_name(app.now.today), self.text)
