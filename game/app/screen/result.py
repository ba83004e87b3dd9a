"""The card that ends a game."""

from typing import NamedTuple

from game.app.games.titles import level_name
from game.app.modes import Activity
from game.app.state import State
from game.app.text.language import Button, Message, message


class ResultCard(NamedTuple):
    heading: Message
    remark: Message | None = None
    figures: tuple[tuple[float, Message], ...] = ()
    recent: tuple[int, ...] = ()
    record: Message | None = None
    next_steps: tuple[Button, ...] = ()


def result_of(state: State) -> ResultCard:
    play, coach = state.play, state.coach
    if play.kind.is_practice:
        way = Button(message("puzzle.steps"), "way", str(play.given))
        return ResultCard(
            message("puzzle.solved"), message("puzzle.solved.text"), next_steps=(way,)
        )
    figures, afterword = coach.figures, play.kind.afterword(play, state.now)
    if play.game.won:
        heading = message("result.won", n=play.rows_played)
        result = ResultCard(heading, _both(_praise(state), afterword), _figures(state))
    else:
        kind_word = message("result.gave-up" if play.gave_up else "result.lost.text")
        result = ResultCard(message("result.lost"), _both(kind_word, afterword))
    if figures and play.game.won and len(figures.recent) > 1:
        record = message("result.record", level=level_name(play.level))
        result = result._replace(
            recent=figures.recent, record=record if figures.is_record else None
        )
    steps = [Button(lesson.sentence, "review") for lesson in coach.lessons or ()]
    if play.game.rows and not play.game.won:
        steps.insert(0, Button(message("result.explain"), "explain", "1"))
    return result._replace(next_steps=tuple(steps))


def other_buttons(state: State) -> tuple[Button, ...]:
    """Those that stand in place of the game's own."""
    if isinstance(state.mode, Activity):
        return state.mode.buttons(state)
    if not state.play.over or not state.play.kind.is_practice or state.mode:
        return ()
    labels = {"practice": "practice.title", "share": "page.share", "next-puzzle": "puzzle.next"}
    return tuple(Button(message(key), action) for action, key in labels.items())


def _both(first: Message | None, then: Message | None) -> Message | None:
    return message("result.remarks", first=first, then=then) if first and then else first or then


def _praise(state: State) -> Message | None:
    """A comparison with a friend says enough by itself."""
    play, par = state.play, state.coach.figures and state.coach.figures.coach_average
    is_earned = par and play.rows_played < par and not (play.assisted or play.is_mine or play.rival)
    return message("result.under-par") if is_earned else None


def _figures(state: State) -> tuple[tuple[float, Message], ...]:
    figures, daily = state.coach.figures, state.coach.daily
    if not figures:
        return ()
    values = {"coach": figures.coach_average, "own": figures.own_average}
    if daily and daily.streak > 1 and not daily.is_waiting and state.play.kind.has_streak_of_days:
        values["days"] = daily.streak
    elif figures.wins_in_a_row > 1:
        values["wins"] = figures.wins_in_a_row
    return tuple((value, message(f"result.{name}")) for name, value in values.items() if value)
