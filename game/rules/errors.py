"""The ways in which the rules can be broken."""


class IllegalLevel(ValueError):
    """A level that cannot be played."""


class IllegalPegs(ValueError):
    """Pegs that break a rule. `reason` names the rule, for those who must translate it."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class IllegalRow(IllegalPegs):
    """A row that cannot be played."""


class IllegalSecret(IllegalPegs):
    """A code that cannot be the secret on its level."""
