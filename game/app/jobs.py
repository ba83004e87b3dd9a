"""Slow work that the state calls for. It is done in steps, so the page never freezes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.app.actions.screens import menu_for
from game.app.dialogs import Download, Menu, StatsPage
from game.app.errors import Unreadable
from game.app.kinds.daily import daily_streak
from game.app.play.stats import statistics
from game.app.settings import Settings
from game.app.state import Import, State, StorageTask, Update, World
from game.app.storage.backup import backup_name
from game.app.storage.transfer import export_backup, import_backup
from game.app.words.language import Message, message
from game.steps import Progress, Steps


class Job(NamedTuple):
    """A job in progress is dropped as soon as the state calls for one with another `subject`."""

    subject: object
    work: Callable[[State, World], Progress[Update]]


def wanted_job(state: State) -> Job | None:
    position = (state.play.id, state.play.game.rows)
    for task in state.storage_tasks:
        return Job(task, partial(_do_storage_task, task))
    if isinstance(state.dialog, StatsPage) and state.dialog.totals is None:
        return Job(state.dialog, partial(_count_games, state.dialog))
    if isinstance(state.dialog, Menu) and state.dialog.streak is None:
        return Job(state.dialog, _count_days)
    if state.coach.asked_for:
        return Job((state.coach.asked_for, position), _find_tip)
    if state.play.over and state.coach.review is None:
        return Job(("review", position), _review_game)
    if state.coach.review and state.coach.reviewed_rows < len(state.coach.review.rows):
        return Job((state.coach.reviewed_rows, position), _show_next_row)
    return None


def _load_solver() -> Steps[None]:
    """In a step of its own, to keep each step short."""
    import game.solver  # noqa: F401

    yield


def _find_tip(state: State, world: World) -> Steps[Update]:
    yield from _load_solver()
    from game.app.coach.tips import fact_tip, row_tip

    yield
    level, history, told = state.play.level, state.play.game.history, state.told
    if state.coach.asked_for == "fact":
        tip, told = yield from fact_tip(level, history, told)
    else:
        tip = yield from row_tip(level, history)
    suggestion = message("spoken.pegs", pegs=list(tip.row)) if tip.row else None
    return lambda later: later._replace(
        coach=later.coach._replace(asked_for=None, tip=tip, pegs_at_tip=later.play.editor.pegs),
        told=told,
        notice=None,
    ).say(tip.line.lead, suggestion, tip.line.detail)


def _review_game(state: State, world: World) -> Steps[Update]:
    yield from _load_solver()
    from game.app.coach.reviews import review_page

    yield
    review = yield from review_page(state.play.level, state.play.game.history)
    return lambda later: later._replace(coach=later.coach._replace(review=review))


def _show_next_row(state: State, world: World) -> Steps[Update]:
    """Drawing a long review all at once would stall the page."""
    yield
    shown = state.coach.reviewed_rows + 1
    return lambda later: later._replace(coach=later.coach._replace(reviewed_rows=shown))


def _count_days(state: State, world: World) -> Steps[Update]:
    streak = yield from daily_streak(state.play.level, state.now.today, world.store.summary)
    return lambda later: later._replace(dialog=menu_for(later, world)._replace(streak=streak))


def _count_games(page: StatsPage, state: State, world: World) -> Steps[Update]:
    totals = statistics((yield from world.store.summaries(page.level)), page.group, state.now.ms)
    recent = tuple(filter(None, map(world.store.result, totals.recent_ids)))
    return lambda later: later._replace(dialog=page._replace(totals=totals, recent=recent))


def _do_storage_task(task: StorageTask, state: State, world: World) -> Progress[Update]:
    download, detail = None, None
    match task:
        case Import(data):
            lead, detail = yield from _import(data, world)
        case "export":
            text = yield from export_backup(world.store)
            download = Download(backup_name(state.now.today), text)
            lead = message("backup.exported")
        case "clear":
            yield from world.store.clear_results(state.now.today)
            lead = message("stats.cleared")
    return lambda later: (
        later._replace(storage_tasks=later.storage_tasks[1:], percent_done=None, effect=download)
        .with_stale_dialog()
        .tell(lead, detail)
    )


def _import(data: bytes, world: World) -> Progress[tuple[Message, Message | None]]:
    settings = world.store.settings() or Settings()
    try:
        added, left_out = yield from import_backup(world.store, data)
    except Unreadable as error:
        return message("backup.refused"), error.cause
    lead = message("backup.imported", n=added) if added else message("backup.nothing-new")
    if world.store.settings() not in (None, settings):
        lead = message("backup.with-settings", games=lead)
    return lead, message("backup.left-out", n=left_out) if left_out else None
