"""The session: the app as the page sees it. It takes commands, and gives frames and effects.

Every change takes the same path: read what other tabs have stored, make the change in a `Turn`,
and build the next frame.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from game.app import actions as act
from game.app.commands import Command, is_one_of
from game.app.days.opening import fresh_board, is_left_over
from game.app.frame.controls import Line
from game.app.frame.frame import Frame
from game.app.keeping import Keeper
from game.app.kinds import kind_of
from game.app.playing.sizes import find_level
from game.app.routes import Route
from game.app.shell.effects import Banner, Chore, Effects, ForThePage, Open, Say, Show, Tell, apart
from game.app.shell.screen import Gone, Job, Screen, Shared, World
from game.app.shell.state import State
from game.app.storage.records import Record
from game.app.storage.settings import Settings
from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.app.turn import Turn
from game.rules import LEVELS
from game.steps import Progress

FIRST_LEVEL = LEVELS["medium"]
_AWAY_MS = 30 * 60_000  # A player who has done nothing for this long is not reading the board.


class _Work(NamedTuple):
    subject: object
    steps: Progress[Any]
    holds_speech: bool = False


class Session:
    """The running app of one tab. The page reads `frame`, and calls `work` while `busy`."""

    def __init__(self, world: World, layers: Sequence[Record] = ()) -> None:
        """`layers` are those that were open before a reload."""
        self._world = world
        self._work: _Work | None = None
        self._troubles: set[str] = set()
        self._for_the_page: list[ForThePage] = []
        self._on_board: object = None
        store, now = world.store, world.clock().within_reason()
        turn = Turn(State(Shared(now, store.settings() or Settings(), store.welcome())), world)
        self._keeper = Keeper(world, turn.state.shared)
        self._go_to(layers, turn)
        self.state = turn.state
        self.frame = self._frame()
        # A reload goes on from where the player was. Any other start is a return after an absence.
        is_reload = layers and store.was_shown(self.state.app(world).play, now.today)
        self._acted_ms = now.ms if is_reload else None
        self._change(lambda turn: None)
        self._acted_ms = now.ms

    @property
    def world(self) -> World:
        return self._world

    def act(self, command: Command) -> None:
        """Carry out what the player did."""

        def take(turn: Turn) -> None:
            turn.state = turn.state.with_shared(notice=None)
            if is_one_of(command, act.LINK, act.ENTER_CODE):
                turn.state = turn.state.without_banner("banner.link")
            turn.act(command)

        self._change(take, is_acting=True)

    def go_to(self, layers: Sequence[Record]) -> None:
        """Follow the browser's Back or Forward to a history entry with these layers."""
        self._acted_ms = self._world.clock().within_reason().ms
        self._change(partial(self._go_to, layers))

    def refresh(self, stored_elsewhere: bool = False) -> None:
        """Read the clock and the storage again, without any action from the player."""
        self._change(lambda turn: turn.outdate() if stored_elsewhere else None, is_idle=True)

    def accepts_file(self, size: int) -> bool:
        """Refuse an oversized backup before it is read."""
        from game.app.storage.backup import check_size

        try:
            check_size(size)
        except Unreadable as error:
            self._refuse_file(error)
            return False
        return True

    def import_file(self, data: bytes | None) -> None:
        """Begin importing a backup. None stands for a file that the browser could not read."""
        if data is None:
            self._refuse_file(Unreadable("file"))
        else:
            self._change(lambda turn: turn.perform(Chore("import", data)))

    def take_effects(self) -> list[ForThePage]:
        """Hand over the effects that wait for the page, such as speaking. Each is given once."""
        effects, self._for_the_page = self._for_the_page, []
        if self._work and self._work.holds_speech:
            self._for_the_page += (each for each in effects if isinstance(each, Say))
            return [each for each in effects if not isinstance(each, Say)]
        return effects

    def next_visit(self) -> tuple[str, Frame]:
        """Return the address and frame of the game that a new tab would open."""
        at = max(at for at, screen in enumerate(self.state.stack) if screen.stored_game())
        screen, frame = self._opened_again(at)
        return screen.place()[0], frame

    @property
    def over_the_game(self) -> str:
        """The name of the screen in view if that is no stored game, such as "board". Else empty."""
        screen = self.state.stack[self.state.in_view[-1]]
        return "" if screen.stored_game() else screen.name

    def after_reload(self) -> Frame:
        """Return the frame that this tab would show after a reload, without any dialog."""
        return self._opened_again(self.state.in_view[-1])[1]

    def _opened_again(self, at: int) -> tuple[Screen, Frame]:
        """Open a screen anew from its history entry, so that only what outlives the page shows."""
        screen, app = self.state.stack[at], self.state.app(self._world, at)
        with suppress(Gone):
            reopened, _ = apart(screen.open(app, *screen.place()))
            screen = reopened if screen.stored_game() else reopened.recalling(screen.layers()[0])
        frame = screen.frame(app)._replace(settings=app.shared.settings, outcome=self.frame.outcome)
        return screen, frame

    @property
    def busy(self) -> bool:
        return self._work is not None

    def work(self) -> bool:
        """Take one short step of the slow work. True if there is a new frame."""
        if self._work is None:
            return False
        subject, steps, _ = self._work
        try:
            percent = next(steps)
        except StopIteration as done:
            self._work = None
            self._change(partial(self._conclude, subject, done.value))
            return True
        if percent is None or self.state.shared.working == _working(percent):
            return False
        self.state = self.state.with_shared(working=_working(percent))
        self.frame = self._frame()
        return True

    def _refuse_file(self, error: Unreadable) -> None:
        self._change(lambda turn: turn.perform(Tell(message("backup.refused"), error.cause)))

    def _go_to(self, layers: Sequence[Record], turn: Turn) -> None:
        """Open these layers. If none of them opens, show the game that was last on the board."""
        turn.state = turn.state.with_shared(notice=None)
        turn.go_to(layers)
        if turn.state.stack:
            return
        store = self._world.store
        address = store.last_address() or FIRST_LEVEL.name
        own, level = store.last_own_game(), None
        with suppress(Unreadable):
            level = find_level(address.partition(".")[0])
        is_over_a_game = kind_of(address).is_puzzle
        base = own.level if own and is_over_a_game else level or FIRST_LEVEL
        if is_over_a_game or not store.find(address):
            turn.perform(Open(Route.GAME, (base.name,)))
        turn.perform(Show(address))

    def _change(
        self, change: Callable[[Turn], None], is_acting: bool = False, is_idle: bool = False
    ) -> None:
        storage = self._world.store.storage
        storage.retry()
        turn = self._caught_up(is_acting)
        if is_acting:
            self._acted_ms = turn.state.shared.now.ms
        change(turn)
        turn.catch_up()
        self._leave_earlier_day(turn)
        self._note_what_is_on_the_board(turn.state, is_idle)
        storage.retry()  # A save may have made room.
        self._tell_of_troubles(turn)
        turn.state, effects = self._keeper.follow(self.state, turn.state)
        turn.perform(*effects)
        shared = turn.state.shared
        working = (shared.working or _working(None)) if turn.state.chores else None
        self.state = turn.state.with_shared(working=working)
        self._for_the_page += turn.for_the_page
        before, self.frame = self.frame.card, self._frame()
        if (card := self.frame.card) and card.spoken != (before and before.spoken):
            self._for_the_page += map(Say, card.spoken)  # A screen reader hears each as it appears.
        self._choose_work()

    def _caught_up(self, is_acting: bool) -> Turn:
        last, now = self.state.shared, self._world.clock().within_reason()
        settings = self._world.store.settings() or last.settings
        unasked = last.unasked_aids | (settings.aids - last.settings.aids)
        state = self.state.with_shared(now=now, settings=settings, unasked_aids=unasked)
        turn = Turn(state.with_shared(is_acting=is_acting), self._world)
        if now.today != last.now.today:
            turn.outdate(has_results=False)
        turn.catch_up()
        return turn

    def _leave_earlier_day(self, turn: Turn) -> None:
        """Replace a board that is left over from an earlier day, unless it may be being read.

        An untouched daily code has nothing to read, so it gives way on the stroke of midnight.
        """
        app = turn.state.app(self._world)
        is_away = self._acted_ms is None or abs(app.now.ms - self._acted_ms) >= _AWAY_MS
        is_blank = len(app.below) == 1 and app.play.untouched
        is_new_day = app.now.today != self.state.shared.now.today
        if (is_away or (is_blank and is_new_day)) and not turn.state.chores and is_left_over(app):
            turn.state = turn.state.with_shared(notice=None)
            turn.perform(*fresh_board(app))
            turn.catch_up()

    def _note_what_is_on_the_board(self, state: State, is_idle: bool) -> None:
        """When this tab's game changes, store that a reload and a new tab should open it.

        An idle tab, such as one that moves on at midnight, has no say in what a new tab opens.
        """
        games = [
            (screen.place()[0], play) for screen in state.stack if (play := screen.stored_game())
        ]
        on_board = [(address, play.game, play.untouched) for address, play in games]
        if on_board != self._on_board:
            self._on_board = on_board
            self._world.store.note_shown(games[-1][1], state.shared.now.today)
            for address, play in games:
                is_own = address == play.level.name
                self._world.store.save_last_address(address, is_own, for_new_tabs=not is_idle)

    def _tell_of_troubles(self, turn: Turn) -> None:
        """Put up a banner for each new storage trouble, and take down those that have ended."""
        store = self._world.store
        troubles = set(store.storage.troubles)
        if store.has_lost_rows(turn.state.app(self._world).play):
            troubles.add("lost-rows")
        for trouble in sorted(troubles - self._troubles):
            turn.perform(Banner(message(f"banner.{trouble}")))
        for trouble in self._troubles - troubles:
            turn.state = turn.state.without_banner(f"banner.{trouble}")
        self._troubles = troubles

    def _frame(self) -> Frame:
        state, shared = self.state, self.state.shared
        frame = state.stack[-1].frame(state.app(self._world, -1))
        if shared.notice and not frame.dialog:
            frame = frame._replace(controls=frame.controls._replace(line=shared.notice, tools=()))
        if len(state.layers) > 1 and not frame.dialog:
            frame = frame._replace(keys={**frame.keys, "Escape": act.BACK()})
        if not shared.settings.digits:  # Single-character shortcuts are turned off.
            frame = frame._replace(keys={key: does for key, does in frame.keys.items() if key[1:]})
        frame = frame._replace(offer=None if state.banners else state.offer)
        outcome = state.app(self._world).play.outcome
        return frame._replace(settings=shared.settings, banners=state.banners, outcome=outcome)

    def _wanted_job(self, state: State) -> tuple[object, int, Job] | None:
        """Find the uppermost visible screen's job. Returns its identity, that index and the job."""
        for at in state.in_view:
            if job := state.stack[at].job(state.app(self._world, at)):
                return (at, state.stack[at].name, job.subject), at, job
        return None

    def _choose_work(self) -> None:
        state, running = self.state, self._work and self._work.subject
        if state.chores:
            from game.app import chores

            if running is not (chore := state.chores[0]):
                self._work = _Work(chore, chores.do(chore, state.app(self._world)))
        elif not (wanted := self._wanted_job(state)):
            self._work = None
        elif running != wanted[0]:
            self._work = _Work(wanted[0], wanted[2].work(), wanted[2].holds_speech)

    def _conclude(self, subject: object, result: Any, turn: Turn) -> None:
        if isinstance(subject, Chore):
            effects: Effects = result
            turn.state = turn.state._replace(chores=turn.state.chores[1:]).with_shared(working=None)
            turn.outdate()
            turn.perform(*effects)
        # Another tab may have moved the game on, unnoticed until now.
        elif (wanted := self._wanted_job(turn.state)) and wanted[0] == subject:
            turn.apply(wanted[1], wanted[2].then(result))


def _working(percent: int | None) -> Line:
    return Line(
        message("backup.working" if percent is None else "backup.percent", percent=percent or 0)
    )
