"""Why a save, a link or a backup could not be read."""

from game.app.text.language import message


class Unreadable(ValueError):
    """Input that cannot be used.

    `Unreadable("link-long", limit=2000)` has the text "unreadable.link-long" as its `cause`, which
    is the message to show the player.
    """

    def __init__(self, cause: str, **values: object) -> None:
        super().__init__(f"{cause} {values}" if values else cause)
        self.cause = message(f"unreadable.{cause}", **values)


class TooNew(Unreadable):
    """Input in a format from a later release of the game."""

    def __init__(self) -> None:
        super().__init__("newer")
