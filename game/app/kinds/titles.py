"""What a game is called, and how it greets the player. Both depend on its kind."""

from game.app.kinds.daily import daily_number, day_of
from game.app.playing.play import Play
from game.app.playing.titles import level_name
from game.app.text.language import Message, message


def title(play: Play) -> Message:
    """Return the game's full name, such as "Medium" or "Medium · Daily #12"."""
    return _named(f"title.{_sort_of(play)}", play)


def short_title(play: Play) -> Message:
    """Return the name that fits the chip in the header, such as "Daily 12"."""
    return _named(f"chip.{_sort_of(play)}", play)


def greeting(play: Play) -> Message:
    """Return the line under a board that has no rows yet."""
    sort = "late" if play.is_late else _sort_of(play)
    return message(f"greeting.{sort}", title=title(play))


def _named(key: str, play: Play) -> Message:
    # A daily that was saved while the device's clock was far behind has no number.
    number = str(max(0, daily_number(day_of(play)))) if play.kind.is_daily else ""
    return message(key, level=level_name(play.level), number=number)


def _sort_of(play: Play) -> str:
    """Return the last word of the keys of this game's texts."""
    return "guest" if play.group == "guest" else play.kind.name
