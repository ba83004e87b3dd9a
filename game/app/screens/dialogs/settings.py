"""The settings, with the backup."""

from dataclasses import dataclass

from game.app import actions as act
from game.app.frame.panel import Content, Parts, part
from game.app.keeping import offer_of
from game.app.routes import Route
from game.app.shell.effects import Chore, PickFile, ask
from game.app.shell.screen import App, Dialog, Update, takes
from game.app.storage.settings import CHOICES


@dataclass(frozen=True)
class SettingsForm(Dialog):
    route = Route.SETTINGS

    def parts(self, app: App) -> Parts:
        parts: dict[str, Content] = {"notice": app.shared.working or app.shared.notice}
        way = app.world.browser().way_to_keep
        offer = offer_of(way) if way else None
        parts["keep"] = offer and {"risk": offer.lead, "way": offer.button}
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
