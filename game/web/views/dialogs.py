"""Which dialog is open, and the contents of the small ones."""

from game.app.state import State
from game.app.words.language import Language
from game.web.dom import Element
from game.web.views import help, menu, stats
from game.web.views.pieces import draw_line


def draw(root: Element, state: State, say: Language) -> None:
    if root.changed("dialog", state.dialog):
        for other in root.node.querySelectorAll("dialog[open]"):
            other.close()
    if not state.dialog:
        return
    dialog = root[f"#{state.dialog}"]
    _CONTENTS[state.dialog](dialog, state, say)
    if not dialog.node.open:
        dialog.node.showModal()
        if state.dialog == "copy":
            dialog["textarea"].node.select()


def _draw_question(dialog: Element, state: State, say: Language) -> None:
    dialog["h2"].write(say(f"ask.{state.question}"))
    dialog["#ask-detail"].write(say(f"ask.{state.question}.detail"))
    dialog["[data-action=agree]"].write(say(f"ask.{state.question}.yes"))


def _draw_settings(dialog: Element, state: State, say: Language) -> None:
    for name, value in state.settings._asdict().items():
        if isinstance(value, bool):
            dialog[f"[name={name}]"].node.checked = value
        else:
            dialog[f"[name={name}][value={value}]"].node.checked = True


def _draw_composed(dialog: Element, state: State, say: Language) -> None:
    draw_line(dialog[".notice"], state.notice, say)


def _draw_text_to_copy(dialog: Element, state: State, say: Language) -> None:
    dialog["textarea"].write(state.text_to_copy)


_CONTENTS = {
    "levels": menu.draw,
    "stats": stats.draw,
    "help": help.draw,
    "settings": _draw_settings,
    "ask": _draw_question,
    "composed": _draw_composed,
    "copy": _draw_text_to_copy,
}
