"""A choice between the four levels, for the dialogs that show one level at a time."""

from game.app.games.titles import level_name
from game.app.text.language import Language
from game.rules import LEVELS, Level
from game.web.dom import Element


def draw_level_choice(element: Element, action: str, chosen: Level, say: Language) -> None:
    for label, level in element.repeat("level-choice", LEVELS.values()):
        label["input"].set(name=action, value=level.name, data_action=action)
        label["input"].node.checked = level == chosen
        label["span"].write(say.say(level_name(level)))
