"""Work on all the stored games: counting, exporting, importing and clearing them."""

from datetime import timedelta
from functools import partial

from game.app.actions.screens import menu_for
from game.app.dialogs import Calendar, Download, Menu, StatsPage
from game.app.games.sizes import official_level
from game.app.games.stats import GROUPS, in_order, statistics
from game.app.kinds.daily import daily_id, daily_streak
from game.app.state import Import, Job, State, StorageTask, Update, World
from game.app.storage.backup import backup_name
from game.app.storage.settings import Settings
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.steps import Progress, Steps

_RECENT_GAMES = 10


def wanted_job(state: State) -> Job | None:
    for task in state.storage_tasks:
        return Job(task, partial(_do_storage_task, task))
    if isinstance(state.dialog, StatsPage) and state.dialog.totals is None:
        return Job(state.dialog, partial(_count_games, state.dialog))
    if isinstance(state.dialog, Menu) and state.dialog.streak is None:
        return Job(state.dialog, _count_days)
    if isinstance(state.dialog, Calendar) and state.dialog.streak is None:
        return Job(state.dialog, partial(_read_month, state.dialog))
    return None


def _count_days(state: State, world: World) -> Steps[Update]:
    level = official_level(state.play.level)
    streak = yield from daily_streak(level, state.now.today, world.store.summary)
    return lambda later: later._replace(dialog=menu_for(later, world)._replace(streak=streak))


def _read_month(page: Calendar, state: State, world: World) -> Steps[Update]:
    days = {}
    for day in (page.month + timedelta(days=later) for later in range(31)):
        if (play := world.store.find(daily_id(page.level, day))) and not play.untouched:
            days[day] = play
        yield
    streak = yield from daily_streak(page.level, state.now.today, world.store.summary)
    return lambda later: later._replace(dialog=page._replace(days=days, streak=streak))


def _count_games(page: StatsPage, state: State, world: World) -> Steps[Update]:
    store, now_ms, progress = world.store, state.now.ms, None
    games = in_order((yield from store.summaries(page.level)), now_ms)
    games = [game for game in games if game.group in GROUPS]
    totals = {group: statistics(games, group, now_ms) for group in GROUPS}
    yield
    if games:
        from game.app.practice.progress import report

        progress = yield from report(page.level, games, store.result)
    recent = filter(None, (store.result(game.id) for game in reversed(games[-_RECENT_GAMES:])))
    counted = StatsPage(page.level, tuple(store.own_sizes()), totals, tuple(recent), progress)
    return lambda later: later._replace(dialog=counted)


def _do_storage_task(task: StorageTask, state: State, world: World) -> Progress[Update]:
    download, detail = None, None
    match task:
        case Import(data):
            lead, detail = yield from _import(data, world)
        case "export":
            from game.app.storage.transfer import export_backup

            text = yield from export_backup(world.store)
            download = Download(backup_name(state.now.today), text)
            lead = message("backup.exported")
        case "clear":
            yield from world.store.clear_results(state.now.today)
            lead = message("stats.cleared")

    def update(later: State) -> State:
        later = later._replace(
            storage_tasks=later.storage_tasks[1:],
            percent_done=None,
            effect=download,
            welcome=later.welcome and world.store.welcome(),  # Imported games make nobody new.
        )
        return later.with_stale_figures().tell(lead, detail)

    return update


def _import(data: bytes, world: World) -> Progress[tuple[Message, Message | None]]:
    from game.app.storage.transfer import import_backup

    settings = world.store.settings() or Settings()
    try:
        added, left_out = yield from import_backup(world.store, data)
    except Unreadable as error:
        return message("backup.refused"), error.cause
    lead = message("backup.imported", n=added) if added else message("backup.nothing-new")
    if world.store.settings() not in (None, settings):
        lead = message("backup.with-settings", games=lead)
    return lead, message("backup.left-out", n=left_out) if left_out else None
