"""The settings, with the backup."""

from game.app.state import State
from game.app.text.language import Language, Line, message
from game.web.dom import Element
from game.web.views.pieces import draw_line


def draw(dialog: Element, state: State, say: Language) -> None:
    for name, value in state.settings._asdict().items():
        if isinstance(value, bool):
            dialog[f"[name={name}]"].node.checked = value
        else:
            dialog[f"[name={name}][value={value}]"].node.checked = True
    percent = state.percent_done
    working = message(
        "backup.working" if percent is None else "backup.percent", percent=percent or 0
    )
    draw_line(dialog[".notice"], Line(working) if state.storage_tasks else state.notice, say)
