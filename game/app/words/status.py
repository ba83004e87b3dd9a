"""What the line under the board says, and what a screen reader is told of a row."""

from game.app.coach.pages import Tip
from game.app.modes import Composing
from game.app.play.play import Play
from game.app.state import State
from game.app.words.language import Line, Message, message
from game.app.words.phrases import hint_in_words, repeat_limit, standing, title


def status_line(state: State) -> Line:
    play, coach = state.play, state.coach
    if state.notice and not state.dialog:
        return state.notice
    if isinstance(state.mode, Composing):
        limit = message("status.limit", limit=repeat_limit(play.level))
        return Line(message("status.compose"), limit)
    if play.over:
        return Line(_verdict(play), play.kind.afterword(play, state.now))
    if coach.asked_for:
        return Line(message("status.thinking"))
    tip = shown_tip(state)
    return tip.line if tip else _progress(state)


def shown_tip(state: State) -> Tip | None:
    """A warning about the unfinished row, if the player wants them, or else the last tip."""
    play, coach = state.play, state.coach
    if not state.is_guessing or coach.asked_for:
        return None
    pegs, tip = play.editor.pegs, coach.tip
    # The coach does not object to its own row, nor talk over a tip that was just asked for.
    if "warn" not in state.aids or None in pegs or (tip and pegs in (tip.row, coach.pegs_at_tip)):
        return tip
    from game.app.coach.warnings import warning

    return warning(play.level, play.game.history, pegs) or tip


def opening_line(play: Play, count: Message | str = "") -> Line:
    lead = message(play.kind.greeting(play), title=title(play))
    start = message("status.start", pegs=play.level.pegs, limit=repeat_limit(play.level))
    return Line(lead, message("status.sentence", text=start, count=count))


def row_announcement(play: Play) -> tuple[Message, ...]:
    row, hint = play.game.history[-1]
    number, left = len(play.game.rows), play.game.rows_left
    played = message("spoken.row", row=number, pegs=list(row), hint=hint_in_words(hint))
    if play.over:
        return (played, *ending(play))
    rows_left = message("spoken.rows-left", n=left)
    return (played, rows_left, message("refused.final")) if left == 1 else (played, rows_left)


def repeated_row(play: Play) -> Message | None:
    """Anyone can see this, so it is no help from the coach."""
    rows, draft = play.game.rows, play.editor.pegs
    return message("status.repeated", row=rows.index(draft) + 1) if draft in rows else None


def ending(play: Play) -> tuple[Message, ...]:
    return _verdict(play), message("spoken.secret", pegs=list(play.game.secret))


def _verdict(play: Play) -> Message:
    return message(f"verdict.{'won' if play.game.won else 'lost'}", standing=standing(play))


def _progress(state: State) -> Line:
    play, remaining = state.play, state.coach.remaining
    count = "" if remaining is None else message("status.remaining", n=remaining)
    if repeated := repeated_row(play):
        return Line(repeated)
    if play.game.rows_left == 1:
        return Line(message("status.final"), message("status.fill", count=count))
    if not play.game.rows:
        return opening_line(play, count)
    hint = hint_in_words(play.game.history[-1][1])
    lead = message("status.row", row=len(play.game.rows))
    return Line(lead, message("status.sentence", text=hint, count=count))
