"""The solver's findings, put into words.

Each function imports what it needs when it is first called, so that the game can start without
loading the solver.
"""

from typing import TYPE_CHECKING

from game.app.coach.pages import ReviewPage, Tip
from game.rules import History, Level, Row
from game.steps import Steps

if TYPE_CHECKING:
    from game.solver.claims import Claim

Told = frozenset["Claim"]


def count_codes(level: Level, history: History) -> int:
    from game.solver import candidates

    return len(candidates(level, history))


def warning(level: Level, history: History, row: Row) -> Tip | None:
    from game.app.coach import warnings

    return warnings.warning(level, history, row)


def fact_tip(level: Level, history: History, told: Told) -> Steps[tuple[Tip, Told]]:
    yield from _load_solver()
    from game.app.coach import tips

    yield
    return (yield from tips.fact_tip(level, history, told))


def row_tip(level: Level, history: History) -> Steps[Tip]:
    from game.app.coach import tips

    return tips.row_tip(level, history)


def review_page(level: Level, history: History) -> Steps[ReviewPage]:
    yield from _load_solver()
    from game.app.coach import reviews

    yield
    return (yield from reviews.review_page(level, history))


def _load_solver() -> Steps[None]:
    """In a step of its own, to keep each step short."""
    import game.solver  # noqa: F401

    yield
