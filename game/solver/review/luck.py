"""How kind a hint was, whatever the skill of the row."""

from enum import Enum

from game.solver.suggestions.costs import MILLI, estimate

NOTABLE = 0.3  # rows gained or lost by the hint, against the row's average hint
PLENTY_OF_ROWS = 99


class Luck(Enum):
    LUCKY = "lucky"
    EVEN = "even"
    UNLUCKY = "unlucky"


def usual_codes(sizes: list[int]) -> float:
    """How many a row with these parts leaves, on average."""
    return sum(size * size for size in sizes) / sum(sizes)


def luck_of(sizes: list[int], after: int, pegs: int) -> Luck:
    """`sizes` are those of the row's parts, with the win last, and `after` is the one it got."""

    def total(codes: int) -> float:
        return estimate(codes, PLENTY_OF_ROWS, pegs) / MILLI

    usual_rows = sum(total(size) for size in sizes[:-1] if size) / sum(sizes)
    gained = usual_rows - total(after) / after
    # The count of codes must bear the verdict out, so that missing a long shot is no bad luck.
    usual = usual_codes(sizes)
    if gained > NOTABLE and after < usual:
        return Luck.LUCKY
    if gained < -NOTABLE and after > usual:
        return Luck.UNLUCKY
    return Luck.EVEN
