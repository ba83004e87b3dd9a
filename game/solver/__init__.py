"""The coach. It sees a level and a history, never the secret."""

from game.solver.coach import suggest
from game.solver.errors import LevelTooLarge, MalformedHistory, NoCodeFits, NoRowsLeft
from game.solver.fitting import candidates

__all__ = ["LevelTooLarge", "MalformedHistory", "NoCodeFits", "NoRowsLeft", "candidates", "suggest"]
