"""One turn of the app: an action goes to the uppermost screen, and its effects are carried out."""

from collections.abc import Sequence
from contextlib import suppress
from typing import assert_never

from game.app import actions as act
from game.app import anywhere
from game.app.commands import Command, is_one_of
from game.app.frame.controls import Line
from game.app.kinds.daily_puzzle import DAILY_PUZZLE
from game.app.kinds.puzzle import PUZZLE
from game.app.playing.boards import OwnBoard
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.screens import screen_class
from game.app.shell import effects as fx
from game.app.shell.screen import App, Gone, Update, World
from game.app.shell.state import State
from game.app.storage.habit import Habit
from game.app.storage.records import Record
from game.app.storage.settings import Settings
from game.app.storage.traces import Trace
from game.app.text.language import message

# The screens of the kinds that open over the game. Back from a puzzle leads to the practice page.
_OVER_THE_GAME = {PUZZLE: (Route.PRACTICE, Route.PUZZLE), DAILY_PUZZLE: (Route.DAILY_PUZZLE,)}


class Turn:
    """Takes the state through one change, and collects the effects that the page must do."""

    def __init__(self, state: State, world: World) -> None:
        self.state = state
        self.for_the_page: list[fx.ForThePage] = []
        self._world, self._store = world, world.store

    def act(self, command: Command) -> None:
        """Give a command to the uppermost screen, or else to the actions that work anywhere."""
        top = len(self.state.stack) - 1
        screen = self.state.stack[top]
        if update := screen.handle(self._app(top), command):
            self.apply(top, update)
        elif is_one_of(command, *screen.passes_on):
            self.perform(fx.Close(), fx.Do(command))
        elif (effects := anywhere.ACTIONS.take(self._app(), command)) is not None:
            self.perform(*effects)
        else:  # It was aimed at a screen that has just gone, as when another tab ends the game.
            self.perform(fx.Tell(message("refused.not-here")))

    def apply(self, at: int, update: Update) -> None:
        screen, effects = fx.apart(update)
        self.state = self.state.with_screen(at, screen)
        self.perform(*effects)

    def catch_up(self) -> None:
        """Refresh every screen, as is done around each action. One that raises Gone is closed."""
        for at in range(len(self.state.stack)):
            try:
                self.apply(at, self.state.stack[at].caught_up(self._app(at)))
            except Gone:
                self._close_from(at)
                break
        for at in self.state.in_view:
            self.apply(at, self.state.stack[at].shown_again(self._app(at)))

    def perform(self, *effects: fx.Effect) -> None:
        for effect in effects:
            self._perform(effect)

    def _perform(self, effect: fx.Effect) -> None:
        state, store = self.state, self._store
        match effect:
            case fx.Tell(lead, detail):
                self.state = state.with_shared(notice=Line(lead, detail))
                self.for_the_page.append(fx.Say(lead, detail))
            case fx.Banner(text):
                banners = (*state.without_banner(text.key).banners, text)
                self.state = state._replace(banners=banners)
                self.for_the_page.append(fx.Say(text))
            case fx.DismissBanners():
                self.state = state._replace(
                    banners=(), offer=state.offer if state.banners else None
                )
            case fx.Save():
                self._save(effect)
            case fx.Discard(play):
                store.discard(play)
                self.outdate(has_results=False)
            case fx.Bookmark(game_id):
                store.save_bookmark(game_id)
            case fx.DeclineLesson():
                store.save_welcome(state.shared.welcome and "legend")
                self.state = state.with_shared(welcome=state.shared.welcome and "legend")
            case fx.Open(route, place):
                with suppress(Gone):
                    self._open(route, place)
            case fx.Close():
                self._close_from(max(1, len(state.stack) - 1))
            case fx.Do(command):
                self.catch_up()
                self.act(command)
            case fx.Show(address):
                self._show(address)
            case fx.Chore():
                chores = state.chores if effect in state.chores else (*state.chores, effect)
                self.state = state._replace(chores=chores)
            case _ if isinstance(effect, fx.ForThePage):
                self.for_the_page.append(effect)
            case _:
                assert_never(effect)

    def _save(self, save: fx.Save) -> None:
        state, store = self.state, self._store
        match save.value:
            case Settings() as settings:
                store.save_settings(settings)
                has_chosen = settings.aids != state.shared.settings.aids
                unasked = frozenset() if has_chosen else state.shared.unasked_aids
                self.state = state.with_shared(settings=settings, unasked_aids=unasked)
            case Play() as play:
                store.save(play)
                self.outdate(has_results=play.over)
            case OwnBoard() as board:
                store.save_board(board)
            case Trace() as trace:
                store.save_trace(trace)
            case Habit() as habit:
                store.save_habit(habit)
            case other:
                assert_never(other)

    def outdate(self, has_results: bool = True) -> None:
        """Note that the stored games have changed. A first result ends a newcomer's welcome."""
        shared = self.state.shared
        welcome = self._store.welcome() if shared.welcome and has_results else shared.welcome
        self.state = self.state.with_shared(edition=shared.edition + 1, welcome=welcome)

    def go_to(self, layers: Sequence[Record]) -> None:
        """Open the layers of a history entry, or as many of them as can still be opened.

        Layers that are open already keep their state. An entry of the same depth, or one marked
        "afresh", lies on the other side of a followed link, so then everything is opened anew.
        """
        live = self.state.layers
        pairs = zip(live, layers, strict=False)
        is_elsewhere = any(a.get("screen") != b.get("screen") or b.get("afresh") for a, b in pairs)
        if is_elsewhere or len(live) == len(layers):
            self._close_from(0)
            live = []
        for _ in live[len(layers) :]:
            self._close_layer(len(layers))
        # An entry may have been made by another release.
        with suppress(LookupError, ValueError, TypeError):
            for layer in layers[len(live) :]:
                if "screen" in layer:
                    self._open(Route.from_word(layer["screen"]), layer["place"])
                top = len(self.state.stack) - 1
                self.apply(top, self.state.stack[top].recalling(layer))
                self.catch_up()

    def _close_layer(self, depth: int) -> None:
        """Close the uppermost layer, unless only `depth` layers are left."""
        if len(self.state.layers) > depth:
            self.act(act.BACK())

    def _show(self, address: str) -> None:
        if not (play := self._store.find(address)):
            return
        *under, last = _OVER_THE_GAME.get(play.kind, (Route.GAME,))
        self._close_from(0 if last is Route.GAME else 1)
        if not self._store.find(address):  # It was on the board, untouched, and so not kept.
            self.perform(fx.Save(play))
        for route in under:
            self._open(route, ())
        self._open(last, (address,))

    def _open(self, route: Route, place: Sequence[str]) -> None:
        screen, effects = fx.apart(screen_class(route).open(self._app(), *place))
        below = (each.covered() if screen.covers else each for each in self.state.stack)
        self.state = self.state._replace(stack=(*below, screen))
        self.perform(*effects)

    def _close_from(self, at: int) -> None:
        while len(self.state.stack) > at:
            *others, top = self.state.stack
            self.state = self.state._replace(stack=tuple(others))
            self.perform(*top.closed(self._app()))

    def _app(self, at: int | None = None) -> App:
        return self.state.app(self._world, at)
