"""What a level and a game are called."""

from game.app.games.play import Play
from game.app.games.sizes import CLASSIC
from game.app.text.language import Message, message
from game.rules import LEVELS, Level


def level_name(level: Level) -> Message:
    if level == CLASSIC:
        return message("size.classic")
    name = level.name if level.name in LEVELS else "other"
    return message(f"level.{name}", pegs=level.pegs, colours=level.colours)


def title(play: Play) -> Message:
    """Such as "Medium" or "Medium · Daily #12"."""
    level, number = level_name(play.level), play.kind.number(play)
    return message(f"title.{play.kind.name}", level=level, number=number)


def standing(play: Play) -> Message:
    """How the game went, or how far it has come."""
    if not (play.rows_played or play.over):
        return message("standing.new" if play.untouched else "standing.begun")
    how = "gave-up" if play.gave_up else play.outcome
    return message(f"standing.{how}", n=play.rows_played)
