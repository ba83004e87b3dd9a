"""The coach's average: how many rows a game takes when every row is the one that it shows."""

from game.rules import LEVELS, Level
from game.solver.codes.table import legal_codes

# The rows that `fitting.best_fitting` needs, summed over every secret of the level. The tests
# check Easy and Medium, and `python3 -m tests benchmark strength` checks all four.
ROWS_FOR_EVERY_SECRET = {"easy": 197, "medium": 1_454, "hard": 72_300, "extreme": 639_275}


def par_for(level: Level) -> float | None:
    """Return the coach's average, or None unless the level is one of the four official ones."""
    if level != LEVELS.get(level.name):
        return None
    return ROWS_FOR_EVERY_SECRET[level.name] / legal_codes(level).bit_count()
