"""A suggested row, and what it achieves."""

from typing import NamedTuple

from game.rules import Level, Row
from game.solver.checks import LooseHistory
from game.solver.coach import choose
from game.solver.position import positions
from game.steps import Steps


class Advice(NamedTuple):
    row: Row
    remaining: int  # codes that fit now
    worst: int  # the most that can fit after the row; a win leaves one
    can_win: bool


def advise(level: Level, history: LooseHistory) -> Steps[Advice]:
    position = (yield from positions(level, history))[-1]
    row = yield from choose(position)
    yield
    sizes = position.sizes(row)
    return Advice(row, position.size, worst=max(sizes), can_win=sizes[-1] > 0)
