"""Putting another game on the board, and what becomes of the one that leaves it."""

from game.app.actions.parsing import Action, taking
from game.app.errors import Unreadable
from game.app.kinds.daily import DAILY
from game.app.kinds.links import Link, read_link
from game.app.kinds.ordinary import ORDINARY
from game.app.play.play import Play
from game.app.state import State, World
from game.app.words.language import message
from game.app.words.phrases import standing, title
from game.app.words.status import opening_line
from game.rules import LEVELS


def open_game(state: State, world: World, link: Link) -> State:
    """The stored game, if it has been begun."""
    play = link.kind.begin(link.level, link.token, state.now.today, world.rng)
    return show(state, world.store.find(play.address) or play)


def open_stored(state: State, world: World, game_id: str) -> State:
    play = world.store.find(game_id)
    return show(state, play, game_id) if play else state


def follow_link(state: State, world: World, fragment: str) -> State:
    try:
        link = read_link(fragment)
        return open_game(state, world, link).without_banner("banner.link") if link else state
    except Unreadable as error:
        return state._replace(dialog=None).with_banner(message("banner.link", why=error.cause))


def renew(state: State, world: World) -> State:
    play = state.play.kind.renewed(state.play, state.now.today)
    if play is state.play or state.mode:
        return state
    return show(state, world.store.find(play.address) or play)._replace(dialog=state.dialog)


def show(state: State, play: Play, address: str = "") -> State:
    """`address` is where the game was found, if not at its own."""
    address = address or play.address
    if play.id != state.play.id and not state.play.over:
        state = _leave(state, is_replaced=address == state.address)
    state = state._replace(play=play, address=address, dialog=None, mode=None)
    if play.untouched:
        return state.say(*opening_line(play).sentences)
    return state.say(message("spoken.opened", title=title(play), standing=standing(play)))


def _leave(state: State, is_replaced: bool) -> State:
    play = state.play
    if is_replaced:
        # To be replaced in mid-game is a loss, or New game would dodge every one.
        return state._replace(put_aside=play.give_up(state.now.ms)) if play.rows_played else state
    is_kept = play.kind.one_per_level or play.kind.is_worth_keeping(play)
    return state if is_kept else state._replace(discarded=play)


ACTIONS: dict[str, Action] = {
    "level": taking(lambda name: Link(ORDINARY, LEVELS[name]), open_game),
    "daily": taking(lambda name: Link(DAILY, LEVELS[name]), open_game),
    "open-game": open_stored,
    "link": follow_link,
}
