"""How kind a hint was, whatever the skill of the row."""

from enum import Enum

from game.solver.costs import MILLI, estimate

NOTABLE = 0.3  # rows gained or lost by the hint, against the row's average hint
PLENTY_OF_ROWS = 99


class Luck(Enum):
    LUCKY = "lucky"
    EVEN = "even"
    UNLUCKY = "unlucky"


def luck_of(sizes: list[int], after: int, won: bool, pegs: int) -> Luck:
    """`sizes` are those of the row's parts, with the win last, and `after` is the one it got."""

    def total(codes: int) -> float:
        return estimate(codes, PLENTY_OF_ROWS, pegs) / MILLI

    usual = sum(total(size) for size in sizes[:-1] if size) / sum(sizes)
    gained = usual if won else usual - total(after) / after
    if gained > NOTABLE:
        return Luck.LUCKY
    # Missing with a long shot is no bad luck, unless it also left more codes than usual.
    if gained < -NOTABLE and after * sum(sizes) > sum(size * size for size in sizes):
        return Luck.UNLUCKY
    return Luck.EVEN
