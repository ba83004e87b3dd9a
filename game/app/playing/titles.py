"""Words for a level, a note, and how far a game has come."""

from game.app.playing.notes import Look, Note
from game.app.playing.play import Play
from game.app.playing.sizes import CLASSIC
from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import LEVELS, Level


def level_name(level: Level) -> Message:
    """Return the level's name, such as "Medium", or its size if it has no name."""
    if level == CLASSIC:
        return message("size.classic")
    name = level.name if level.name in LEVELS else "digits" if level.has_digits else "other"
    return message(f"level.{name}", pegs=level.pegs, colours=level.colours)


def standing(play: Play) -> Message:
    """Say how the game ended, or how far it has come."""
    if not (play.rows_played or play.over):
        return message("standing.new" if play.untouched else "standing.begun")
    how = "gave-up" if play.gave_up else play.outcome
    return message(f"standing.{how}", n=play.rows_played)


def note_in_words(about: Note, look: Look) -> Message:
    """Say what the notes hold in one cell of the grid, for a screen reader."""
    kind, colour, number = about
    if kind == "absent":
        return message("notes.whole", colour=colour, look=look_in_words(look))
    if kind == "count":
        said = message("notes.open" if look == "open" else "notes.crossed")
        return message("notes.count", colour=colour, times=how_often(number), look=said)
    return message("notes.cell", place=number, colour=colour, look=look_in_words(look))


def look_in_words(look: Look) -> Message:
    return message("notes.out" if look == "taken" else f"notes.{look}")
