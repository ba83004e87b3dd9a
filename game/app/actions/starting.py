"""Actions that begin an activity."""

from game.app.actions.parsing import Action, bare, taking
from game.app.state import State, World


def lesson(state: State, world: World) -> State:
    from game.app.activities.lesson import FirstMinute

    return state._replace(mode=FirstMinute(), dialog=None)


def decline_lesson(state: State, world: World) -> State:
    return state._replace(welcome=state.welcome and "legend")


def guesser(state: State, world: World) -> State:
    from game.app.activities.guesser import Guesser

    return state._replace(mode=Guesser(state.play.level).caught_up(world), dialog=None)


def retry(state: State, world: World, row: int) -> State:
    from game.app.activities.retry import Retry

    is_there = state.play.over and 1 <= row <= len(state.play.game.rows)
    return state._replace(mode=Retry.before(row, state.play.game)) if is_there else state


def practice(state: State, world: World) -> State:
    from game.app.activities.practice import open_page

    return open_page(state, world)


def next_puzzle(state: State, world: World) -> State:
    from game.app.activities.practice import go_on

    return go_on(state, world)


ACTIONS: dict[str, Action] = {
    "lesson": bare(lesson),
    "decline-lesson": bare(decline_lesson),
    "guesser": bare(guesser),
    "retry": taking(int, retry),
    "practice": bare(practice),
    "next-puzzle": bare(next_puzzle),
    "activity": bare(lambda state, _: state),  # An activity's own button, after it has gone.
}
