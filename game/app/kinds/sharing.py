"""The text that Share sends to a friend. It shows hints and marks, but never the pegs."""

from game.app.kinds.links import link_to_share
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.playing.titles import level_name
from game.app.text.language import Message, message

Lines = tuple[Message | str, ...]
_SIGNS = {"win": "★", "good": "✓", "fair": "~", "mistake": "!"}  # The review's marks.


def result_text(play: Play, marks: tuple[str, ...], site: str) -> Lines:
    """Return a heading, a line for each row with its hints and mark, and a link to the game."""
    used = play.rows_played if play.game.won else "X"
    key = "share.assisted" if play.assisted else "share.result"
    heading = message(key, title=title(play), used=used, rows=play.level.rows)
    # Emoji, because an outlined and a filled circle swap looks in a dark chat.
    hints = [
        "⚫" * exact
        + "⚪" * misplaced
        + "▫️" * (play.level.pegs - exact - misplaced)
        + f" {_SIGNS[mark]}"
        for (_, (exact, misplaced)), mark in zip(play.game.history, marks, strict=True)
    ]
    return heading, *hints, site + link_to_share(play)


def challenge_text(play: Play, site: str) -> Lines:
    """Return an invitation to play the game, and its link."""
    key = "share.challenge" if play.is_mine else "share.this-code"
    return message(key, level=level_name(play.level)), site + link_to_share(play)
