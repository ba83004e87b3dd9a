"""Functions that return the effects which put another game, or an own board, on the screen."""

from itertools import takewhile

from game.app import actions as act
from game.app.kinds import can_be_deleted
from game.app.kinds.challenge import (
    CHALLENGE,
    as_challenge,
    comparison,
    possible_origins,
    rival_in_words,
)
from game.app.kinds.links import Link, answer_in, read_link, split_link
from game.app.kinds.ordinary import ORDINARY
from game.app.playing.boards import OwnBoard, new_id
from game.app.playing.play import Answer, Play, Score
from game.app.routes import Route
from game.app.shell.effects import Banner, Close, Do, Effects, Open, Save, Show, Tell
from game.app.shell.screen import App
from game.app.storage.traces import Trace
from game.app.text.language import Message, message
from game.rules import History, Level


def show(play: Play) -> Effects:
    return Save(play), Show(play.address)


def begin(app: App, level: Level) -> Effects:
    """Start a new ordinary game, which replaces the level's last one."""
    return show(ORDINARY.begin(level, "", app.now.today, app.world.rng))


def play_on(app: App, level: Level) -> Effects:
    """Go to the level's ordinary game, or start a new one if that is over."""
    own = app.store.find(level.name)
    return (Show(level.name),) if own and not own.over else begin(app, level)


def ended_on_an_earlier_day(app: App, play: Play) -> bool:
    date_of = app.world.date_of
    return play.over and date_of(play.ended_ms or 0) < date_of(app.now.ms)


def open_game(app: App, link: Link, answer: Answer | None = None) -> Effects:
    """Open the game that a link names, and keep the friend's answer that came with it, if any.

    A stored copy is opened if there is one. A code that the player has set or seen is not offered
    as a new challenge.
    """
    fresh = link.kind.begin(link.level, link.token, app.now.today, app.world.rng)
    stored, trace = app.store.find(fresh.address), app.store.trace(fresh.id)
    if stored and link.kind.one_per_level and ended_on_an_earlier_day(app, stored):
        return show(fresh)
    own = None if stored and stored.over else _origin(app, fresh)
    added_ms = app.now.ms if link.kind is CHALLENGE or link.kind.is_daily else 0
    if stored and stored.kind.is_daily and stored.untouched:
        stored = None  # It is chosen anew, so it is no longer left over from an earlier day.
    play = own or stored or trace.on(fresh._replace(added_ms=added_ms))
    if answer and answer.by == play.ending_mark:
        return Show(play.id), Tell(message("status.own-result"))
    if answer and answer.by in app.store.cleared().marks:  # The player's own, since cleared.
        answer = None
    if play.is_mine and answer:
        told = message("rival.answer", friend=rival_in_words(answer.score))
        return Save(play.with_answers(answer)), *banner(app, message("answers.kept", told=told))
    if play.is_mine and not (play.rows_played or play.over):
        mine = Tell(message("composed.yours"))
        return *close_dialogs(app), Save(play), Open(Route.COMPOSED, (play.id,)), mine
    if trace.seen and can_be_deleted(link.kind) and not (own or stored):
        friend = message("rival.told", friend=rival_in_words(answer.score)) if answer else ""
        return banner(app, message("banner.seen", friend=friend))
    if answer:
        return _against(play.with_answers(answer), answer.score)
    if own:
        return Show(own.id), Tell(message("status.own-code"))
    return (Show(play.address),) if stored else show(play)


def show_board(app: App, own: OwnBoard) -> Effects:
    """Open an own board, and close everything else that is open over the game."""
    closes = (Close() for _ in app.below[1:])
    screen = Open(Route.GUESSER if own.coach_guesses else Route.BOARD, (own.id, own.level.name))
    return *closes, Save(own._replace(used_ms=app.now.ms)), screen


def board_with(app: App, level: Level, history: History) -> OwnBoard:
    """Return the stored board that has just these rows, or else a new one."""
    same = app.store.latest_board(lambda each: each == level, history)
    return same or OwnBoard.of(new_id(app.world.rng), level, history)


def open_link(app: App, fragment: str) -> Effects:
    """Follow a URL fragment. One that is not ours does nothing; a broken one raises Unreadable."""
    word, text = split_link(fragment)
    if word == "board":
        from game.app.kinds.board_links import read_board

        return show_board(app, board_with(app, *read_board(text)))
    if link := read_link(fragment):
        return open_game(app, link, answer_in(fragment, link))
    return (Do(act.PRACTICE()),) if word == "practice" else ()


def let_out(play: Play) -> Effects:
    """Record that the player knows the code of a game that they share as a challenge.

    Otherwise they could clear the statistics, open their own link and win unaided.
    """
    return (Save(Trace(as_challenge(play).id, seen=True)),) if play.kind.one_per_level else ()


def banner(app: App, text: Message) -> Effects:
    return *close_dialogs(app), Banner(text)


def close_dialogs(app: App) -> Effects:
    return tuple(Close() for _ in takewhile(lambda screen: not screen.covers, app.below[::-1]))


def _origin(app: App, play: Play) -> Play | None:
    """Find the player's own finished game that this challenge was shared from, if any."""
    if play.kind is not CHALLENGE:
        return None
    results = map(app.store.result, possible_origins(play, app.store.result_ids(play.level)))
    return next((own for own in results if own and own.game.secret == play.game.secret), None)


def _against(play: Play, rival: Score) -> Effects:
    if play.over:
        return Save(play), Show(play.id), Tell(comparison(play.score, rival))
    friend = message("rival.told", friend=rival_in_words(rival))
    dare = message("rival.beat" if (rival.rows or 0) > 1 else "rival.crack")
    return *show(play), Tell(friend, dare)
