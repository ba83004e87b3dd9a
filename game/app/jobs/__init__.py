"""Slow work that the state calls for. It is done in steps, so the page never freezes."""

from game.app.jobs import coaching, stored_games
from game.app.state import Job, State


def wanted_job(state: State) -> Job | None:
    return stored_games.wanted_job(state) or coaching.wanted_job(state)
