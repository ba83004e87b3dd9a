"""Which dialog is open, and the contents of the small ones. Each is loaded as it first opens."""

from game.app.dialogs import (
    CodeSet,
    Dialog,
    FileReady,
    Menu,
    Question,
    Sheet,
    StatsPage,
    TextToCopy,
)
from game.app.settings import Settings
from game.app.state import State
from game.app.words.language import Language
from game.web.dom import Element, install
from game.web.views.pieces import draw_line

_IDS = {
    Menu: "levels",
    StatsPage: "stats",
    Question: "ask",
    CodeSet: "composed",
    TextToCopy: "copy",
    FileReady: "file-ready",
}


def id_of(dialog: Dialog | None) -> str | None:
    return dialog.value if isinstance(dialog, Sheet) else _IDS.get(type(dialog))


def draw(root: Element, state: State, say: Language) -> None:
    name = id_of(state.dialog)
    root.show(_close_others, name)
    if not name:
        return
    install("dialogs", say)
    install(name, say)
    element = root[f"#{name}"]
    match state.dialog:
        case Menu() as offers:
            from game.web.views.dialogs import menu

            menu.draw(element, offers, state, say)
        case StatsPage() as page:
            from game.web.views.dialogs import stats

            stats.draw(element, page, state, say)
        case Sheet.HELP:
            from game.web.views.dialogs import help

            element.show(help.draw, say)
        case Sheet.SETTINGS:
            _draw_settings(element, state.settings)
        case Question(topic):
            element["h2"].write(say(f"ask.{topic}"))
            element["#ask-detail"].write(say(f"ask.{topic}.detail"))
            element["[data-action=agree]"].write(say(f"ask.{topic}.yes"))
        case CodeSet():
            draw_line(element[".notice"], state.notice, say)
        case TextToCopy(text):
            element["textarea"].write(text)
    if not element.node.open:
        element.node.showModal()
        if isinstance(state.dialog, TextToCopy):
            element["textarea"].node.select()


def _close_others(root: Element, name: str | None) -> None:
    for other in root.node.querySelectorAll("dialog[open]"):
        if other.id != name:
            other.close()


def _draw_settings(dialog: Element, settings: Settings) -> None:
    for name, value in settings._asdict().items():
        if isinstance(value, bool):
            dialog[f"[name={name}]"].node.checked = value
        else:
            dialog[f"[name={name}][value={value}]"].node.checked = True
