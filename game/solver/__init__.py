"""The coach. It sees a level and a history, never the secret."""

from game.solver.codes.position import candidates
from game.solver.inputs import LevelTooLarge, MalformedHistory, NoCodeFits, NoRowsLeft
from game.solver.suggestions.choice import suggest

__all__ = ["LevelTooLarge", "MalformedHistory", "NoCodeFits", "NoRowsLeft", "candidates", "suggest"]
