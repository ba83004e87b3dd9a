"""Actions that advance, end, begin or change the game on the board."""

from game.app.actions import challenges, screens
from game.app.errors import Unreadable
from game.app.kinds.daily import daily_play
from game.app.kinds.links import LevelLink, read_link
from game.app.play.play import Play
from game.app.state import Chore, State, World
from game.app.words.language import message
from game.app.words.phrases import standing, title
from game.app.words.status import ending, opening_line, row_announcement
from game.rules import LEVELS, IllegalRow, Level, random_secret


def free_play(level: Level, world: World) -> Play:
    tag = f"{world.rng.getrandbits(48):012x}"
    return Play.begin("free", tag, level, random_secret(level, world.rng))


def confirm(state: State, _: str, world: World) -> State:
    if state.composer:
        return challenges.finish_composing(state, state.composer.pegs, world)
    if state.play.over:
        return state
    try:
        play = state.play.confirm(state.now.ms)
    except IllegalRow as refusal:
        return state.tell(message(f"refused.{refusal.reason}"))
    return state._replace(play=play, welcome=False).say(*row_announcement(play))


def open_level(state: State, name: str, world: World) -> State:
    return _show(state, world.store.find(name) or free_play(LEVELS[name], world))


def open_daily(state: State, name: str, world: World) -> State:
    level, today = LEVELS[name], state.now.today
    return _show(state, world.store.daily(level, today) or daily_play(level, today))


def open_stored(state: State, game_id: str, world: World) -> State:
    play = world.store.find(game_id)
    return _show(state, play)._replace(name=game_id) if play else state


def follow_link(state: State, fragment: str, world: World) -> State:
    try:
        link = read_link(fragment)
    except Unreadable as error:
        return state._replace(dialog=None).with_banner(message("banner.link", why=error.cause))
    match link:
        case LevelLink(level, daily):
            return (open_daily if daily else open_level)(state, level.name, world)
        case Play():
            return _show(state, world.store.find(link.id) or link)
    return state


def new_game(state: State, _: str, world: World) -> State:
    """After a daily, a challenge or an old game, the level's own game goes on if it can."""
    level = state.play.level
    if not state.is_own_game:
        own = world.store.find(level.name)
        return _show(state, own if own and not own.over else free_play(level, world))
    if state.play.game.rows and not state.play.over:
        return screens.ask(state, "new-game")
    return _show(state, free_play(level, world))


def give_up(state: State, _: str, world: World) -> State:
    if state.play.over:
        return state
    # A daily or a challenge has one try, so even an unplayed one is worth the question.
    if state.play.game.rows or state.play.kind != "free":
        return screens.ask(state, "give-up")
    return _surrender(state)


def agree(state: State, _: str, world: World) -> State:
    match state.question:
        case "give-up":
            return _surrender(state)
        case "new-game":
            return _show(state, free_play(state.play.level, world))
        case "clear-stats":
            return state._replace(dialog="stats").with_chore(Chore("clear"))
    return state


def _surrender(state: State) -> State:
    play = state.play.give_up(state.now.ms)
    return state._replace(play=play, dialog=None, composer=None, welcome=False).say(*ending(play))


def _show(state: State, play: Play) -> State:
    shown = state._replace(play=play, name=play.home, dialog=None, composer=None)
    if play.untouched:
        return shown.say(*opening_line(play))
    return shown.say(message("spoken.opened", title=title(play), standing=standing(play)))
