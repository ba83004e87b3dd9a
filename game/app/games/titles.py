"""What a level, a game and a note are called."""

from game.app.games.notes import WHOLE_CODE, Count, Notes
from game.app.games.play import Play
from game.app.games.sizes import CLASSIC
from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import LEVELS, Colour, Level
from game.rules.levels import most_times


def level_name(level: Level) -> Message:
    if level == CLASSIC:
        return message("size.classic")
    name = level.name if level.name in LEVELS else "other"
    return message(f"level.{name}", pegs=level.pegs, colours=level.colours)


def sort_of(play: Play) -> str:
    """The word for it in the keys of texts."""
    return "guest" if play.group == "guest" else play.kind.name


def title(play: Play) -> Message:
    """Such as "Medium" or "Medium · Daily #12"."""
    level, number = level_name(play.level), play.kind.number(play)
    return message(f"title.{sort_of(play)}", level=level, number=number)


def standing(play: Play) -> Message:
    """How the game went, or how far it has come."""
    if not (play.rows_played or play.over):
        return message("standing.new" if play.untouched else "standing.begun")
    how = "gave-up" if play.gave_up else play.outcome
    return message(f"standing.{how}", n=play.rows_played)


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
