"""Slow work that the state calls for. It is done in steps, so the page never freezes."""

from game.app.jobs import coaching, endings, stored_games
from game.app.modes import Activity
from game.app.state import Job, State


def wanted_job(state: State) -> Job | None:
    if job := stored_games.wanted_job(state):
        return job
    if isinstance(state.mode, Activity):
        return state.mode.job()
    return coaching.wanted_job(state) or endings.wanted_job(state)
