"""The effects that put another game on the board."""

from game.app.games.play import Play, Score
from game.app.kinds.challenge import comparison, rival_in_words
from game.app.kinds.links import Link, is_practice_link, read_link, score_in
from game.app.kinds.ordinary import ORDINARY
from game.app.model.effects import Banner, Do, Effects, Save, Show, Tell
from game.app.model.screen import App
from game.app.text.language import message
from game.rules import Level


def show(play: Play) -> Effects:
    return Save(play), Show(play.address)


def begin(app: App, level: Level) -> Effects:
    """A new ordinary game, in place of the level's last one."""
    return show(ORDINARY.begin(level, "", app.now.today, app.world.rng))


def play_on(app: App, level: Level) -> Effects:
    """The level's ordinary game, or a new one if that is over."""
    own = app.store.find(level.name)
    return (Show(level.name),) if own and not own.over else begin(app, level)


def open_game(app: App, link: Link) -> Effects:
    """The stored game, if it has been begun."""
    play = _linked(app, link)
    return (Show(play.address),) if app.store.find(play.address) else show(play)


def open_link(app: App, fragment: str) -> Effects:
    """Nothing if the fragment is not meant for us. Raises Unreadable if it is, but is broken."""
    if not (link := read_link(fragment)):
        return (Do("practice"),) if is_practice_link(fragment) else ()
    if not (rival := score_in(fragment, link)):
        return open_game(app, link)
    play = _linked(app, link)
    stored = app.store.find(play.address)
    if stored and stored.is_mine and not stored.over:  # Whoever set a code has none to crack.
        return (Banner(message("rival.answer", friend=rival_in_words(rival))),)
    return _against(stored or _origin(app, play) or play, rival)


def _linked(app: App, link: Link) -> Play:
    return link.kind.begin(link.level, link.token, app.now.today, app.world.rng)


def _origin(app: App, play: Play) -> Play | None:
    """The player's own finished game, if this one is a friend's answer to it."""
    results = map(app.store.result, play.kind.origins(play, app.store.result_ids(play.level)))
    return next((own for own in results if own and own.game.secret == play.game.secret), None)


def _against(play: Play, rival: Score) -> Effects:
    if play.over:  # Its result is written once, so this is only said.
        return Show(play.id), Tell(comparison(play.score, rival))
    friend = message("rival.told", friend=rival_in_words(rival))
    dare = message("rival.beat" if (rival.rows or 0) > 1 else "rival.crack")
    return *show(play._replace(rival=rival)), Tell(friend, dare)
