"""How many rows a game takes, on average, when it is played well."""

from typing import NamedTuple

from game.rules import LEVELS, Level
from game.solver.codes.table import legal_codes

# The coach's rows, summed over every secret. `python -m tests.benchmarks.strength` checks them.
TOTALS = {"easy": 196, "medium": 1_435, "hard": 71_376, "extreme": 633_817}
OPTIMAL = ("easy", "medium")


class Par(NamedTuple):
    rows: float
    proved: bool  # perfect play; otherwise the coach's


def par_for(level: Level) -> Par | None:
    """Known for the game's own levels only."""
    if level != LEVELS.get(level.name):
        return None
    return Par(TOTALS[level.name] / legal_codes(level).bit_count(), level.name in OPTIMAL)
