"""The coach's answers. Its modules are imported as they are wanted, each in a step of its own."""

from functools import partial

from game.app.coach.pages import Marks
from game.app.coaching import CodesLeft, Reading, Shown, Way, Why, Wish
from game.app.modes import Reviewing
from game.app.state import Job, State, Update, World
from game.steps import Steps


def wanted_job(state: State) -> Job | None:
    if not (wish := state.coach.wish):
        return None
    return Job((type(wish), wish, state.play.id, state.play.game.rows), partial(_grant, wish))


def load_solver() -> Steps[None]:
    import game.solver.codes.position  # noqa: F401

    yield


def _grant(wish: Wish, state: State, world: World) -> Steps[Update]:
    yield from load_solver()
    shown = yield from _answer(wish, state)
    return lambda later: later._replace(notice=None).with_coach(wish=None, shown=shown)


def _answer(wish: Wish, state: State) -> Steps[Shown]:
    from game.app.coach import rows

    yield
    play, level, history = state.play, state.play.level, state.play.game.history
    if wish == "row":
        return (yield from rows.suggestion(level, history))
    if wish == "codes":
        return CodesLeft((yield from rows.codes_left(level, history)))
    import game.solver.deduction.reasoner  # noqa: F401

    yield
    from game.app.coach.tips import next_tip, solution, why

    yield
    match wish:
        case Why(facts):
            # Looking back, only the rows that were known then can be the reason.
            row = state.mode.row if isinstance(state.mode, Reviewing) else len(history)
            known = history[: row - 1] if play.over else history
            tips = yield from why(level, known, state.told, facts)
            return Reading(tips, is_aside=True, behind=state.coach.shown)
        case Way(played, preface):
            way = yield from solution(level, history[:played])
            return Reading((*preface, *way), is_aside=True, is_way=True)
    notes = Marks(*play.notes.ruled_out())
    tip = yield from next_tip(level, history, notes, state.told, play.editor.pegs)
    return Reading((*state.tips, tip), tip_number=len(state.tips))
