"""Actions on dialogs, panels, banners and settings."""

from game.app.play.stats import group_of
from game.app.state import Chore, State, StatsPage, World
from game.rules import LEVELS


def open_dialog(state: State, name: str, world: World) -> State:
    stats = StatsPage(state.play.level, group_of(state.play)) if name == "stats" else None
    return state._replace(dialog=name, stats=stats)


def ask(state: State, question: str) -> State:
    return state._replace(dialog="ask", question=question)


def close_dialog(state: State, _: str, world: World) -> State:
    """A dialog that was opened from another returns to it."""
    if state.question == "clear-stats":
        return state._replace(dialog="stats")
    return state._replace(dialog="composed" if state.composed and state.dialog == "copy" else None)


def toggle_panel(state: State, name: str, world: World) -> State:
    return state._replace(panel=None if state.panel == name else name)


def dismiss_banners(state: State, _: str, world: World) -> State:
    return state._replace(banners=())


def change_setting(state: State, choice: str, world: World) -> State:
    """`choice` is such as "theme dark" or "letters off"."""
    name, word = choice.split()
    value = {"on": True, "off": False}.get(word, word)
    return state._replace(settings=state.settings.choose(name, value))


def choose_stats_level(state: State, name: str, world: World) -> State:
    return state._replace(stats=state.stats and StatsPage(LEVELS[name], state.stats.group))


def choose_stats_group(state: State, group: str, world: World) -> State:
    return state._replace(stats=state.stats and StatsPage(state.stats.level, group))


def export(state: State, _: str, world: World) -> State:
    return state.with_chore(Chore("export"))


def clear_stats(state: State, _: str, world: World) -> State:
    return ask(state, "clear-stats")
