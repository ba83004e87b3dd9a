"""The coach's thinking. Its modules are imported as they are wanted, each in a step of its own."""

from functools import partial

from game.app.coach import CodesLeft, DailyStanding, Figures, Reading, Shown, Way, Why, Wish
from game.app.kinds.daily import daily_id, daily_streak
from game.app.modes import Reviewing
from game.app.play.stats import Result
from game.app.state import Job, State, Update, World
from game.app.words.coach.pages import Marks
from game.rules import LEVELS
from game.steps import Steps

_RECENT_WINS = 7


def wanted_job(state: State) -> Job | None:
    coach, position = state.coach, (state.play.id, state.play.game.rows)
    if coach.wish:
        return Job((type(coach.wish), coach.wish, position), partial(_grant, coach.wish))
    if not state.play.over or state.play.kind.is_practice:
        return None
    is_reviewing = isinstance(state.mode, Reviewing)
    for work, is_wanted in (
        (_look_at_the_daily, coach.daily is None),
        (_compare, coach.figures is None and not is_reviewing),
        (_find_lesson, coach.lessons is None),
        (_review, coach.review is None and is_reviewing),
    ):
        if is_wanted:
            return Job((work, position), work)
    return None


def _load_solver() -> Steps[None]:
    import game.solver.codes.position  # noqa: F401

    yield


def _grant(wish: Wish, state: State, world: World) -> Steps[Update]:
    yield from _load_solver()
    shown = yield from _answer(wish, state)
    return lambda later: later._replace(notice=None).with_coach(wish=None, shown=shown)


def _answer(wish: Wish, state: State) -> Steps[Shown]:
    from game.app.words.coach import rows

    yield
    play, level, history = state.play, state.play.level, state.play.game.history
    if wish == "row":
        return (yield from rows.suggestion(level, history))
    if wish == "codes":
        return CodesLeft((yield from rows.codes_left(level, history)))
    import game.solver.deduction.reasoner  # noqa: F401

    yield
    from game.app.words.coach.tips import next_tip, solution, why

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


def _look_at_the_daily(state: State, world: World) -> Steps[Update]:
    level, today = state.play.level, state.now.today
    streak = yield from daily_streak(level, today, world.store.summary)
    todays = world.store.find(daily_id(level, today))
    daily = DailyStanding(streak, is_waiting=level.name in LEVELS and not (todays and todays.over))
    return lambda later: later.with_coach(daily=daily)


def _compare(state: State, world: World) -> Steps[Update]:
    """With the games of its own sort that came before it."""
    this, results = Result.of(state.play), (yield from world.store.summaries(state.play.level))
    games = [*sorted(each for each in results if each.group == this.group and each < this), this]
    wins = [game.rows for game in games if game.won]
    yield from _load_solver()
    from game.solver.suggestions.par import par_for

    figures = Figures(
        coach_average=par_for(state.play.level),
        own_average=sum(wins) / len(wins) if len(wins) > 1 else None,
        wins_in_a_row=next((n for n, game in enumerate(games[::-1]) if not game.won), len(games)),
        recent=tuple(wins[-_RECENT_WINS:]),
        is_record=this.won and len(wins) > 1 and this.rows < min(wins[:-1]),
    )
    return lambda later: later.with_coach(figures=figures)


def _find_lesson(state: State, world: World) -> Steps[Update]:
    yield from _load_solver()
    from game.app.words.coach.review import lesson

    yield
    found = yield from lesson(state.play.level, state.play.game.history)

    def update(later: State) -> State:
        if found and isinstance(later.mode, Reviewing):
            later = later._replace(mode=Reviewing(found.row))
        return later.with_coach(lessons=(found,) if found else ())

    return update


def _review(state: State, world: World) -> Steps[Update]:
    from game.app.words.coach.review import review

    cards = yield from review(state.play.level, state.play.game.history)
    return lambda later: later.with_coach(review=cards)
