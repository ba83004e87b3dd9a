"""What the line under the board says, and what a screen reader is told of a row."""

from game.app.coach.pages import FEW_CODES
from game.app.games.notes import WHOLE_CODE, Count, Notes
from game.app.games.play import Play
from game.app.games.titles import standing, title
from game.app.modes import Activity, Composing, Marking
from game.app.screen.warning import warning_of
from game.app.state import State
from game.app.text.language import Button, Line, Message, message
from game.app.text.phrases import hint_in_words, how_often, repeat_limit, size_rule
from game.rules import Colour, Level
from game.rules.levels import most_times


def status_line(state: State) -> Line | None:
    play, mode = state.play, state.mode
    if state.notice and not state.dialog:
        return state.notice
    if isinstance(mode, Activity):
        return mode.line()
    if isinstance(mode, Composing):
        limit = message("status.limit", limit=repeat_limit(play.level))
        return Line(message("status.compose"), limit)
    if isinstance(mode, Marking):
        return marking_line(mode, play.level)
    if play.over:
        return None
    if state.coach.wish:
        return Line(message("status.thinking"))
    if warning := warning_of(state):
        lead = message("panel.title", title=warning.title)
        return Line(lead, button=Button(message("status.why"), "warning"))
    return _progress(state)


def marking_line(mode: Marking, level: Level) -> Line:
    place, pen = mode
    lead = message("notes.whole" if place == WHOLE_CODE else "notes.place", place=place)
    if isinstance(pen, Count):
        return Line(lead, message("notes.pen.count", count=count_in_words(pen, level)))
    return Line(lead, message("notes.pen.none" if place == WHOLE_CODE else f"notes.pen.{pen}"))


def count_in_words(count: Count, level: Level) -> Message:
    least, most, top = *count, most_times(level)
    if most == 0 or count == Count.any(level):
        return message("count.any" if most else "count.none")
    if top == 1:
        return message("count.in")
    if least == most or most == top:
        return message("count.exactly" if least == most else "count.least", times=how_often(least))
    return message("count.between" if least else "count.most", least=least, times=how_often(most))


def note_in_words(notes: Notes, place: int, colour: Colour) -> Message:
    if place == WHOLE_CODE:
        count = count_in_words(notes.times(colour), notes.level)
        return message("notes.count", colour=colour, count=count)
    mark = message(f"notes.{notes.mark(place, colour)}")
    return message("notes.cell", place=place, colour=colour, mark=mark)


def opening_line(play: Play, count: Message | str = "") -> Line:
    lead = message(play.kind.greeting(play), title=title(play))
    start = size_rule("puzzle.start" if play.kind.is_practice else "status.start", play.level)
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
    if play.game.rows_left == 1 and not play.kind.is_practice:
        line = Line(message("status.final"), message("status.fill", count=count))
    elif not play.rows_played:
        line = opening_line(play, count)
    else:
        hint = hint_in_words(play.game.history[-1][1])
        lead = message("status.row", row=len(play.game.rows))
        line = Line(lead, message("status.sentence", text=hint, count=count))
    is_few = remaining is not None and remaining <= FEW_CODES
    return line._replace(button=Button(message("status.show"), "codes")) if is_few else line
