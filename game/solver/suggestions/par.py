"""How many rows a game takes, on average, when the coach plays it."""

from game.rules import LEVELS, Level
from game.solver.codes.table import legal_codes

# The coach's rows, summed over every secret. `python3 -m tests benchmark strength` checks them.
TOTALS = {"easy": 196, "medium": 1_435, "hard": 71_376, "extreme": 633_817}


def par_for(level: Level) -> float | None:
    """Known for the game's own levels only."""
    if level != LEVELS.get(level.name):
        return None
    return TOTALS[level.name] / legal_codes(level).bit_count()
