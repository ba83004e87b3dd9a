"""The menu behind the level chip: every way to play, and what can be done with this game."""

from game.app.dialogs import Menu
from game.app.games.play import Play
from game.app.games.sizes import CLASSIC
from game.app.games.titles import level_name, standing, title
from game.app.kinds.daily import time_to_next_daily
from game.app.kinds.short_codes import short_code
from game.app.modes import Activity, Composing
from game.app.state import State
from game.app.text.language import Language, message
from game.app.text.phrases import size_in_words
from game.rules import LEVELS, Level
from game.web.dom import Element
from game.web.views.pieces import draw_choice

# Each has the key of its text, its icon, its action and the action's value.
_Ways = tuple[tuple[str, str, str, str], ...]
_OTHER_WAYS: _Ways = (
    ("menu.practice", "target", "link", "#practice"),
    ("menu.guesser", "thought", "guesser", ""),
)
_WITH_FRIENDS: _Ways = (
    ("menu.compose", "flag", "compose", ""),
    ("menu.draw-code", "die", "draw-code", ""),
    ("menu.type-code", "keys", "dialog", "code-entry"),
)
_WITH_A_TILE = (*LEVELS.values(), CLASSIC)


def draw(dialog: Element, offers: Menu, state: State, say: Language) -> None:
    for button, level in dialog[".levels"].repeat("choice", LEVELS.values()):
        _draw_level(button, level, state, say)
    _draw_level(dialog[".sizes [data-action=level]"], CLASSIC, state, say)
    _draw_own_size(dialog["[data-value=size]"], state, say)
    _draw_daily(dialog["[data-action=daily]"], offers, state, say)
    dialog[".ways"].show(_draw_ways, _OTHER_WAYS, say)
    dialog[".friends"].show(_draw_ways, _WITH_FRIENDS, say)

    waiting = [
        play
        for play in offers.unfinished
        if play.id != state.play.id and not (play.kind.one_per_level and play.level in _WITH_A_TILE)
    ]
    dialog[".unfinished"].set(hidden=not waiting)
    for button, play in dialog[".unfinished .choices"].repeat("choice", waiting):
        _draw_unfinished(button, play, say)

    play, is_away = state.play, isinstance(state.mode, Activity | Composing)
    dialog["[data-action=show-qr]"].set(hidden=is_away or not _can_be_shown(play))
    dialog["[data-action=new-game]"].set(hidden=is_away or not state.is_own_game)
    can_go = play.kind.can_be_put_away and state.is_guessing
    dialog["[data-action=put-away]"].set(hidden=not can_go)
    dialog["[data-action=give-up]"].set(hidden=is_away or play.over)


def _draw_level(button: Element, level: Level, state: State, say: Language) -> None:
    key = "menu.classic" if level == CLASSIC else "menu.size"
    draw_choice(
        button,
        say.say(level_name(level)),
        say(key, pegs=level.pegs, colours=level.colours),
        data_action="level",
        data_value=level.name,
        title=say.say(size_in_words(level)),
        aria_current=state.address == level.name and "true",
    )


def _draw_own_size(button: Element, state: State, say: Language) -> None:
    level = state.play.level
    is_current = state.is_own_game and level not in _WITH_A_TILE
    detail = say(
        "menu.sized" if is_current else "menu.own-size", pegs=level.pegs, colours=level.colours
    )
    draw_choice(button, say("size.own"), detail, aria_current=is_current and "true")


def _draw_daily(button: Element, offers: Menu, state: State, say: Language) -> None:
    daily = offers.daily
    facts = [standing(daily), message("daily.streak", n=offers.streak) if offers.streak else None]
    detail = " · ".join(say.say(fact) for fact in facts if fact)
    draw_choice(
        button,
        say("menu.daily", number=daily.kind.number(daily), level=level_name(daily.level)),
        f"{detail}\n{say.say(time_to_next_daily(state.now))}",
        data_value=daily.level.name,
        aria_current=state.address == daily.id and "true",
    )


def _draw_ways(element: Element, ways: _Ways, say: Language) -> None:
    for button, (key, icon, action, value) in element.repeat("way", ways):
        button.set(data_action=action, data_value=value or None)
        button["use"].set(href=f"#{icon}-icon")
        button["b"].write(say(key))


def _draw_unfinished(button: Element, play: Play, say: Language) -> None:
    is_unsent = play.is_mine and play.untouched
    lines = [
        None if play.level in _WITH_A_TILE else size_in_words(play.level),
        message("menu.mine") if is_unsent else standing(play),
    ]
    name, detail = say.say(title(play)), "\n".join(say.say(line) for line in lines if line)
    action = "send-again" if is_unsent else "open-game"
    draw_choice(button, name, detail, data_action=action, data_value=play.address)


def _can_be_shown(play: Play) -> bool:
    """An ordinary game's code is nobody else's until the game is over."""
    is_private = play.kind.one_per_level and not play.over
    return not is_private and short_code(play.kind.link(play)) is not None
