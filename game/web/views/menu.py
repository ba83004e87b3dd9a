"""The level sheet."""

from game.app.kinds.daily import daily_number
from game.app.state import State
from game.app.words.language import Language
from game.app.words.phrases import level_name, standing, title
from game.app.words.status import time_to_next_daily
from game.rules import LEVELS
from game.web.dom import Element
from game.web.views.pieces import draw_choice


def draw(dialog: Element, state: State, say: Language) -> None:
    assert state.menu
    daily, streak, unfinished = state.menu
    for button, level in dialog[".levels"].repeat("choice", LEVELS.values()):
        draw_choice(
            button,
            say.say(level_name(level)),
            say("menu.size", pegs=level.pegs, colours=level.colours, rows=level.rows),
            data_action="level",
            data_value=level.name,
            aria_current=state.name == level.name and "true",
        )
    draw_choice(
        dialog["[data-action=daily]"],
        say("menu.daily", number=str(daily_number(daily.day)), level=level_name(daily.level)),
        say(
            "menu.daily-detail",
            standing=standing(daily),
            streak=streak,
            next=time_to_next_daily(state.now),
        ),
        data_value=daily.level.name,
        aria_current=state.name == daily.id and "true",
    )
    others = [play for play in unfinished if play.kind != "free"]
    dialog[".unfinished"].set(hidden=not others)
    for button, play in dialog[".unfinished .choices"].repeat("choice", others):
        name, detail = say.say(title(play)), say.say(standing(play))
        draw_choice(button, name, detail, data_action="open-game", data_value=play.id)
    is_composing = state.composer is not None
    dialog["[data-action=new-game]"].set(hidden=is_composing or not state.is_own_game)
    dialog["[data-action=give-up]"].set(hidden=is_composing or state.play.over)
