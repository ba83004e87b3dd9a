"""Actions on dialogs, banners and settings."""

from typing import Any

from game.app.actions.parsing import Action, bare, taking
from game.app.actions.switching import named_level
from game.app.dialogs import (
    Calendar,
    CodeEntry,
    CodeSet,
    Download,
    FileReady,
    Menu,
    Nested,
    Question,
    Sheet,
    SizeForm,
    StatsPage,
)
from game.app.games.sizes import Size, official_level
from game.app.kinds.daily import daily_id, daily_play
from game.app.state import State, World
from game.app.storage.backup import backup_name
from game.app.storage.settings import AIDS
from game.app.text.language import message
from game.rules import Level


def open_dialog(state: State, world: World, name: str) -> State:
    level, behind = state.play.level, state.dialog
    match name:
        case "levels":
            return state._replace(dialog=menu_for(state, world))
        case "stats":
            return state._replace(dialog=StatsPage(level))
        case "calendar":
            month = state.now.today.replace(day=1)
            return state._replace(dialog=Calendar(official_level(level), month, behind))
        case "size":
            return state._replace(dialog=SizeForm(Size.of(level), behind))
        case "code-entry":
            return state._replace(dialog=CodeEntry(behind))
    return state._replace(dialog=Sheet(name))


def menu_for(state: State, world: World) -> Menu:
    level, today, store = official_level(state.play.level), state.now.today, world.store
    daily = store.find(daily_id(level, today)) or daily_play(level, today)
    unfinished = tuple(play for play in store.unfinished() if play.id != daily.id)
    return Menu(daily, unfinished)


def close_dialog(state: State, world: World) -> State:
    if isinstance(state.dialog, CodeSet):
        return state._replace(dialog=None).tell(message("composed.kept"))
    behind = state.dialog.behind if isinstance(state.dialog, Nested) else None
    return state._replace(dialog=behind).with_stale_dialog()


def dismiss_banners(state: State, world: World) -> State:
    return state._replace(banners=())


def change_setting(state: State, world: World, choice: dict[str, Any]) -> State:
    coach = state.coach._replace(aids_wait=state.coach.aids_wait and not choice.keys() & AIDS)
    return state._replace(settings=state.settings._replace(**choice), coach=coach)


def choose_stats_level(state: State, world: World, level: Level) -> State:
    page = state.dialog
    if not isinstance(page, StatsPage):
        return state
    return state._replace(dialog=StatsPage(level, page.own_sizes))


def export(state: State, world: World) -> State:
    return state.with_storage_task("export")


def offer_file(state: State, world: World, text: str) -> State:
    file = Download(backup_name(state.now.today), text)
    return state._replace(dialog=FileReady(file, behind=state.dialog), notice=None)


def save_file(state: State, world: World) -> State:
    if not isinstance(state.dialog, FileReady):
        return state
    return close_dialog(state, world)._replace(effect=state.dialog.file)


def clear_stats(state: State, world: World) -> State:
    return state._replace(dialog=Question("clear-stats", behind=state.dialog))


def _choice(text: str) -> dict[str, Any]:
    """Such as "theme dark" or "letters off"."""
    name, word = text.split()
    return {name: {"on": True, "off": False}.get(word, word)}


ACTIONS: dict[str, Action] = {
    "dialog": open_dialog,
    "close": bare(close_dialog),
    "dismiss": bare(dismiss_banners),
    "setting": taking(_choice, change_setting),
    "stats-level": taking(named_level, choose_stats_level),
    "export": bare(export),
    "offer-file": offer_file,
    "save-file": bare(save_file),
    "clear-stats": bare(clear_stats),
}
