"""Looking back on a finished game: the figures and the lesson on its card, and the review."""

from game.app.coaching import DailyStanding, Figures
from game.app.games.stats import Result
from game.app.jobs.coaching import load_solver
from game.app.kinds.daily import daily_id, daily_streak
from game.app.modes import Reviewing
from game.app.state import Job, State, Update, World
from game.rules import LEVELS
from game.steps import Steps

_RECENT_WINS = 7


def wanted_job(state: State) -> Job | None:
    play, coach, is_reviewing = state.play, state.coach, isinstance(state.mode, Reviewing)
    if not play.over or play.kind.is_practice:
        return None
    for work, is_wanted in (
        (_look_at_the_daily, coach.daily is None),
        (_compare, coach.figures is None and not is_reviewing),
        (_find_lesson, coach.lessons is None),
        (_review, coach.review is None and is_reviewing),
    ):
        if is_wanted:
            return Job((work, play.id, play.game.rows), work)
    return None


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
    yield from load_solver()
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
    yield from load_solver()
    from game.app.coach.review import lesson

    yield
    found = yield from lesson(state.play.level, state.play.game.history)

    def update(later: State) -> State:
        if found and isinstance(later.mode, Reviewing):
            later = later._replace(mode=Reviewing(found.row))
        return later.with_coach(lessons=(found,) if found else ())

    return update


def _review(state: State, world: World) -> Steps[Update]:
    from game.app.coach.review import review

    cards = yield from review(state.play.level, state.play.game.history)
    return lambda later: later.with_coach(review=cards)
