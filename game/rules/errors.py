"""The errors that are raised when a level, a row or a secret breaks the rules."""


class IllegalLevel(ValueError):
    """A level that cannot be played."""


class IllegalPegs(ValueError):
    """A row or a secret that breaks a rule.

    The message is in English, for programmers. `reason` is a short name for the rule, such as
    "length" or "repeats", by which the app finds the text to show the player.
    """

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class IllegalRow(IllegalPegs):
    """A row that cannot be played."""


class IllegalSecret(IllegalPegs):
    """A code that cannot be the secret on its level."""
