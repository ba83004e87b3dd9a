"""The level sheet."""

from game.app.dialogs import Menu
from game.app.kinds.daily import time_to_next_daily
from game.app.modes import Composing
from game.app.state import State
from game.app.words.language import Language
from game.app.words.phrases import level_name, standing, title
from game.rules import LEVELS
from game.web.dom import Element
from game.web.views.pieces import draw_choice


def draw(dialog: Element, offers: Menu, state: State, say: Language) -> None:
    daily, unfinished, streak = offers
    for button, level in dialog[".levels"].repeat("choice", LEVELS.values()):
        draw_choice(
            button,
            say.say(level_name(level)),
            say("menu.size", pegs=level.pegs, colours=level.colours, rows=level.rows),
            data_action="level",
            data_value=level.name,
            aria_current=state.address == level.name and "true",
        )
    draw_choice(
        dialog["[data-action=daily]"],
        say("menu.daily", number=daily.kind.number(daily), level=level_name(daily.level)),
        say(
            "menu.daily-detail",
            standing=standing(daily),
            streak="…" if streak is None else streak,
            next=time_to_next_daily(state.now),
        ),
        data_value=daily.level.name,
        aria_current=state.address == daily.id and "true",
    )
    others = [play for play in unfinished if not play.kind.one_per_level]
    dialog[".unfinished"].set(hidden=not others)
    for button, play in dialog[".unfinished .choices"].repeat("choice", others):
        is_unsent = play.is_mine and play.untouched
        name, detail = (
            say.say(title(play)),
            say("menu.mine") if is_unsent else say.say(standing(play)),
        )
        action = "send-again" if is_unsent else "open-game"
        draw_choice(button, name, detail, data_action=action, data_value=play.id)
    is_composing = isinstance(state.mode, Composing)
    dialog["[data-action=new-game]"].set(hidden=is_composing or not state.is_own_game)
    can_go = state.play.kind.can_be_put_away and state.is_guessing
    dialog["[data-action=put-away]"].set(hidden=not can_go)
    dialog["[data-action=give-up]"].set(hidden=is_composing or state.play.over)
