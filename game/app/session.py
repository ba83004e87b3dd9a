"""The one path that every change takes: catch up with other tabs, update, save."""

from game.app.actions import ACTIONS
from game.app.actions.starting import guesser
from game.app.actions.switching import own_game, renew
from game.app.consequences import with_consequences
from game.app.games.sizes import level_named
from game.app.jobs import wanted_job
from game.app.kinds.ordinary import ORDINARY
from game.app.modes import Activity
from game.app.state import Import, State, Update, World
from game.app.storage.backup import check_size
from game.app.storage.settings import Settings
from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.rules import LEVELS, Level
from game.steps import Progress

FIRST_LEVEL = LEVELS["medium"]


class Session:
    def __init__(self, world: World) -> None:
        self._world = world
        self._job: tuple[object, Progress[Update]] | None = None
        self._troubles: set[str] = set()
        self.state = _opening_state(world)
        world.store.save_last_address(self.state.address, self.state.is_own_game)
        self.refresh()

    def act(self, action: str, value: str = "") -> None:
        def update(state: State) -> State:
            state, world = state._replace(notice=None), self._world
            if isinstance(state.mode, Activity) and not state.dialog:
                return state.mode.act(state, world, action, value) or ACTIONS[action](
                    state, world, value
                )
            return ACTIONS[action](state, world, value)

        self._change(update)

    def refresh(self, stored_elsewhere: bool = False) -> None:
        """Catch up with the clock and with other tabs."""
        if stored_elsewhere and self.state.dialog and not self.state.storage_tasks:
            self._job = None  # A count in progress would miss the change.
        self._change(
            lambda state: renew(
                state.with_stale_figures() if stored_elsewhere else state, self._world
            )
        )

    def accepts_file(self, size: int) -> bool:
        """Refuse an oversized backup before it is read."""
        try:
            check_size(size)
        except Unreadable as error:
            self._refuse_file(error)
            return False
        return True

    def import_file(self, data: bytes | None) -> None:
        """None stands for a file that the browser could not read."""
        if data is None:
            self._refuse_file(Unreadable("file"))
        else:
            self._change(lambda state: state.with_storage_task(Import(data)))

    @property
    def busy(self) -> bool:
        return self._job is not None

    def work(self) -> bool:
        """Take one short step of the slow work. True if that changed the state."""
        if self._job is None:
            return False
        subject, steps = self._job
        try:
            percent = next(steps)
        except StopIteration as done:
            self._job, conclude = None, done.value
            # Another tab may have moved the game on, unnoticed until now.
            self._change(lambda state: conclude(state) if _calls_for(state, subject) else state)
            return True
        if percent in (None, self.state.percent_done):
            return False
        self._change(lambda state: state._replace(percent_done=percent))
        return True

    def _refuse_file(self, error: Unreadable) -> None:
        self._change(lambda state: state.tell(message("backup.refused"), error.cause))

    def _change(self, update: Update) -> None:
        now = self._world.clock().within_reason()
        last = self.state._replace(
            now=now, spoken=(), effect=None, put_aside=None, discarded=None, guessed=None
        )
        self._world.store.storage.retry()
        stored = self._caught_up(last)
        is_as_it_was = stored is last and now.today == self.state.now.today
        before = last if is_as_it_was else with_consequences(self.state, stored)
        state = with_consequences(before, update(before))
        self._save(stored, state)
        self._world.store.storage.retry()  # The save may have made room.
        self.state = self._with_troubles(self._with_waiting_game(state))
        self._choose_job()

    def _caught_up(self, state: State) -> State:
        store = self._world.store
        if (
            isinstance(state.mode, Activity)
            and (mode := state.mode.caught_up(self._world)) != state.mode
        ):
            state = state._replace(mode=mode, undo=())
        play, settings = store.find(state.address), store.settings() or state.settings
        if play is None:
            play = state.play
            is_put_away = play.kind.can_be_put_away and "damaged" not in store.storage.troubles
            if not (play.over or play.untouched or is_put_away):
                store.save(play)  # Its save is gone or damaged, but this tab still has it.
        if (play, settings) == (state.play, state.settings):
            return state
        # An aid that an import or another tab turns on must not count as help unasked.
        waits = state.coach.aids_wait or not settings.aids <= state.settings.aids
        coach = state.coach._replace(aids_wait=waits)
        return state._replace(play=play, settings=settings, coach=coach, undo=())

    def _save(self, before: State, state: State) -> None:
        store, play = self._world.store, state.play
        if state.settings != before.settings:
            store.save_settings(state.settings)
        if state.welcome != before.welcome:
            store.save_welcome(state.welcome)
        if state.guessed:
            store.save_guessed(state.guessed)
        if (is_guesser := _is_guesser(state)) != _is_guesser(before):
            store.save_guesser_is_open(is_guesser)
        if state.put_aside:
            store.save(state.put_aside)
        if state.discarded:
            store.discard(state.discarded)
        is_elsewhere = state.address != before.address
        if play != (store.find(state.address) if is_elsewhere else before.play):
            store.save(play)
        if is_elsewhere or (play.game, play.untouched) != (before.play.game, before.play.untouched):
            store.save_last_address(state.address, state.is_own_game)

    def _with_waiting_game(self, state: State) -> State:
        own = own_game(state, self._world) if state.play.over and not state.is_own_game else None
        is_waiting = bool(own and not own.over and not own.untouched)
        if is_waiting == state.is_game_waiting:
            return state
        return state._replace(is_game_waiting=is_waiting)

    def _with_troubles(self, state: State) -> State:
        """Each is told as it begins, and taken down when it ends."""
        troubles = set(self._world.store.storage.troubles)
        for trouble in sorted(troubles - self._troubles):
            state = state.with_banner(message(f"banner.{trouble}"))
        for trouble in self._troubles - troubles:
            state = state.without_banner(f"banner.{trouble}")
        self._troubles = troubles
        return state

    def _choose_job(self) -> None:
        wanted = wanted_job(self.state)
        if wanted is None:
            self._job = None
        elif self._job is None or self._job[0] != wanted.subject:
            self._job = (wanted.subject, wanted.work(self.state, self._world))


def _calls_for(state: State, subject: object) -> bool:
    job = wanted_job(state)
    return job is not None and job.subject == subject


def _is_guesser(state: State) -> bool:
    return isinstance(state.mode, Activity) and state.mode.name == "guesser"


def _level_of(address: str) -> Level:
    try:
        return level_named(address.partition(".")[0]) or FIRST_LEVEL
    except Unreadable:
        return FIRST_LEVEL


def _opening_state(world: World) -> State:
    """The game that was last on the board, or one on the first level."""
    store, now = world.store, world.clock().within_reason()
    last = store.last_address()
    address = last or FIRST_LEVEL.name
    welcome = store.welcome()
    play = store.find(address)
    if play is None:
        level = _level_of(address)
        address, play = level.name, store.find(level.name)
    if play is None:
        play = ORDINARY.begin(level, "", now.today, world.rng)
        store.save(play)
    state = State(now, store.settings() or Settings(), play, address, welcome)
    return guesser(state, world) if store.is_guesser_open() else state
