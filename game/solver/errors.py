"""The questions that the solver cannot answer."""


class LevelTooLarge(ValueError):
    """A level with more codes or pegs than the solver handles."""


class MalformedHistory(ValueError):
    """A history that is not made of the level's rows and their hints."""


class NoCodeFits(ValueError):
    """A history whose hints no legal code would give."""


class NoRowsLeft(ValueError):
    """A request for a row when the final row has been played."""
