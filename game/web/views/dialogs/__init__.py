"""Which dialog is open, and the contents of the small ones. Each is loaded as it first opens."""

from game.app.dialogs import (
    Calendar,
    CodeEntry,
    CodeSet,
    Dialog,
    FileReady,
    Menu,
    QrCode,
    Question,
    Sheet,
    SizeForm,
    StatsPage,
    TextToCopy,
)
from game.app.state import State
from game.app.text.language import Language
from game.web.dom import Element, install
from game.web.views.pieces import draw_line

_IDS = {
    Menu: "levels",
    Calendar: "calendar",
    SizeForm: "size",
    CodeEntry: "code-entry",
    QrCode: "qr",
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
        case Calendar() as month:
            from game.web.views.dialogs import calendar

            calendar.draw(element, month, state, say)
        case SizeForm(size):
            from game.web.views.dialogs import sizes

            element.show(sizes.draw, size, say)
        case QrCode(play):
            from game.web.views.dialogs import qr

            qr.draw(element, play, state, say)
        case StatsPage() as page:
            from game.web.views.dialogs import stats

            stats.draw(element, page, state, say)
        case Sheet.HELP:
            from game.web.views.dialogs import help

            element.show(help.draw, say)
        case Sheet.SETTINGS:
            from game.web.views.dialogs import settings

            settings.draw(element, state, say)
        case Question(topic):
            element["h2"].write(say(f"ask.{topic}"))
            element["#ask-detail"].write(say(f"ask.{topic}.detail"))
            element["[data-action=agree]"].write(say(f"ask.{topic}.yes"))
        case CodeEntry():
            if not element.node.open:
                element["form"].node.reset()
            draw_line(element[".notice"], state.notice, say)
        case CodeSet(challenge):
            origin = "composed" if challenge.is_mine else "drawn"
            element["h2"].write(say(f"{origin}.title"))
            element[".detail"].write(say(f"{origin}.detail"))
            element["[data-action=hand-over]"].write(say(f"{origin}.hand-over"))
            draw_line(element[".notice"], state.notice, say)
        case TextToCopy(text):
            element["textarea"].write(text)
    if not element.node.open:
        element.node.showModal()
        element.node.scrollTop = 0
        if isinstance(state.dialog, TextToCopy):
            element["textarea"].node.select()


def _close_others(root: Element, name: str | None) -> None:
    for other in root.node.querySelectorAll("dialog[open]"):
        if other.id != name:
            other.close()
