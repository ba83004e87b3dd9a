"""The coach's thinking."""

from game.app.state import Job, State, Update, World
from game.app.words.language import message
from game.steps import Steps


def wanted_job(state: State) -> Job | None:
    position = (state.play.id, state.play.game.rows)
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
