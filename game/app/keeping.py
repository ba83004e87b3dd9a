"""Keeping the games: when to ask for lasting storage, and when to offer the player a safer home.

An offer is a banner with one button, so it never stands in the way of the board.
"""

from game.app import actions as act
from game.app.frame.controls import Button, Line
from game.app.kinds import can_be_deleted, kind_of
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.shell.browser import WayToKeep
from game.app.shell.effects import AskToKeep, Effects, Say
from game.app.shell.screen import Shared, World
from game.app.shell.state import State
from game.app.storage.store import Store
from game.app.text.language import message

_FEWEST_GAMES_TO_LOSE, _FEWEST_DAILIES_TO_LOSE = 3, 2
_BRING_OVER = Line(
    message("keep.empty"), button=Button(message("keep.bring"), act.DIALOG(Route.PASTE), "tinted")
)


class Keeper:
    """Watches one visit."""

    def __init__(self, world: World, at_start: Shared) -> None:
        self._world, self._store = world, world.store
        self._first_day = at_start.now.today if at_start.welcome else None
        self._has_games = False

    def follow(self, before: State, after: State) -> tuple[State, Effects]:
        """Return the state after a turn with the offer that is due, and what else is to be done."""
        effects: Effects = ()
        # Only a newcomer can have none. Listing thousands of games would slow the start.
        if not self._has_games and (not after.shared.welcome or _has_games(self._store)):
            self._has_games = True
            if not self._world.browser().would_prompt_to_keep:
                effects += (AskToKeep(),)
        choose = self._offer_to_keep if self._has_games else self._offer_to_bring
        if (offer := choose(before, after)) and not before.offer:
            effects += (Say(offer.lead),)
        return after._replace(offer=offer), effects

    def _offer_to_bring(self, before: State, after: State) -> Line | None:
        """An app that starts empty offers to fetch the browser's games, until that is dismissed."""
        if before.offer and not after.offer:
            self._store.note_offer()
        is_due = self._world.browser().is_apple_app and not self._store.has_offered()
        return _BRING_OVER if is_due else None

    def _offer_to_keep(self, before: State, after: State) -> Line | None:
        """The offer comes as a game ends, and stays for as long as that ending does."""
        was, play = _game_in_view(before), _game_in_view(after)
        if not (was and play and play.over and was.id == play.id) or after.offer is _BRING_OVER:
            return None
        if was.over:
            return after.offer
        is_calm = after.shared.is_acting and not after.banners
        is_regular = after.shared.now.today != self._first_day and not play.is_mine
        if not (is_calm and is_regular) or self._store.has_offered():
            return None
        if not (way := self._world.browser().way_to_keep) or not _has_much_to_lose(self._store):
            return None
        self._store.note_offer()
        return offer_of(way)


def offer_of(way: WayToKeep) -> Line:
    if way == "install":
        return Line(
            message("keep.may-go"), button=Button(message("keep.install"), act.INSTALL(), "tinted")
        )
    show_how = Button(message("keep.how"), act.DIALOG(Route.KEEP), "tinted")
    return Line(message("keep.will-go"), button=show_how)


def _game_in_view(state: State) -> Play | None:
    return state.stack[state.in_view[-1]].stored_game()


def _has_games(store: Store) -> bool:
    """Whether anything is worth keeping: a played row, an own board, a challenge or a puzzle."""
    if store.result_ids() or store.board_ids():
        return True
    plays = filter(None, map(store.find, store.addresses()))
    return any(not play.over and (play.rows_played or can_be_deleted(play.kind)) for play in plays)


def _has_much_to_lose(store: Store) -> bool:
    ids = store.result_ids()
    dailies = sum(kind_of(game_id).is_daily for game_id in ids)
    games = len(ids) + len(store.board_ids())
    return games >= _FEWEST_GAMES_TO_LOSE or dailies >= _FEWEST_DAILIES_TO_LOSE
