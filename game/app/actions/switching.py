"""Putting another game on the board, and what becomes of the one that leaves it."""

from game.app.actions.parsing import Action, taking
from game.app.actions.starting import practice
from game.app.games.play import Play, Score
from game.app.games.sizes import level_named, official_level
from game.app.games.titles import standing, title
from game.app.kinds.challenge import comparison, rival_in_words
from game.app.kinds.daily import DAILY
from game.app.kinds.links import Link, is_practice_link, read_link, score_in
from game.app.kinds.ordinary import ORDINARY
from game.app.screen.status import opening_line
from game.app.state import State, World
from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.rules import Level


def open_game(state: State, world: World, link: Link) -> State:
    """The stored game, if it has been begun."""
    play = link.kind.begin(link.level, link.token, state.now.today, world.rng)
    stored = world.store.find(play.address)
    return show(state, stored.kind.resumed(stored, state.now.today) if stored else play)


def open_stored(state: State, world: World, game_id: str) -> State:
    play = world.store.find(game_id)
    return show(state, play.kind.resumed(play, state.now.today), game_id) if play else state


def follow_link(state: State, world: World, fragment: str) -> State:
    try:
        return open_link(state, world, fragment) or state
    except Unreadable as error:
        return state._replace(dialog=None).with_banner(message("banner.link", why=error.cause))


def open_link(state: State, world: World, fragment: str) -> State | None:
    """None if the fragment is not meant for us. Raises Unreadable if it is, but is broken."""
    link = read_link(fragment)
    if not link:
        return (
            practice(state.without_banner("banner.link"), world)
            if is_practice_link(fragment)
            else None
        )
    state, rival = state.without_banner("banner.link"), score_in(fragment, link)
    if not rival:
        return open_game(state, world, link)
    play = link.kind.begin(link.level, link.token, state.now.today, world.rng)
    stored = world.store.find(play.address)
    if stored and stored.is_mine and not stored.over:  # Whoever set a code has none to crack.
        answer = message("rival.answer", friend=rival_in_words(rival))
        return state._replace(dialog=None).with_banner(answer)
    origin = None if stored else _origin(world, play)
    opened = show(state, origin, origin.id) if origin else open_game(state, world, link)
    return _with_rival(opened, rival)


def _origin(world: World, play: Play) -> Play | None:
    """The player's own finished game, if this one is a friend's answer to it."""
    results = map(world.store.result, play.kind.origins(play, world.store.result_ids(play.level)))
    return next((own for own in results if own and own.game.secret == play.game.secret), None)


def _with_rival(state: State, rival: Score) -> State:
    play = state.play
    if play.over:  # Its result is written once, so this is only said.
        return state.tell(comparison(play.score, rival))
    friend = message("rival.told", friend=rival_in_words(rival))
    dare = message("rival.beat" if (rival.rows or 0) > 1 else "rival.crack")
    state = state._replace(play=play._replace(rival=rival))
    return state.tell(friend, dare)


def own_game(state: State, world: World) -> Play | None:
    """The one that was left for the game on the board, or else that of this level."""
    own = world.store.last_own_game()
    return own if own and not own.untouched else world.store.find(state.play.level.name)


def renew(state: State, world: World) -> State:
    play = state.play.kind.renewed(state.play, state.now.today)
    if play is state.play:
        return state._replace(play=play.kind.resumed(play, state.now.today))
    if state.mode:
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


def named_level(name: str) -> Level:
    """For the names that our own controls give, which are always sound."""
    level = level_named(name)
    if level is None:
        raise ValueError(f"{name} is no level")
    return level


ACTIONS: dict[str, Action] = {
    "level": taking(lambda name: Link(ORDINARY, named_level(name)), open_game),
    "daily": taking(lambda name: Link(DAILY, official_level(named_level(name))), open_game),
    "open-game": open_stored,
    "link": follow_link,
}
