"""The codes that still fit, as a collection for programs to use."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.rules import Code, Level
from game.solver.bits import members
from game.solver.checks import LooseHistory
from game.solver.position import Position, positions
from game.solver.space import full_rows
from game.steps import finish


class Candidates:
    """The codes of a position, as a collection in the order of the palette."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def __len__(self) -> int:
        return self._position.size

    def __iter__(self) -> Iterator[Code]:
        level, _, codes = self._position
        return cast(Iterator[Code], map(full_rows(level).row, members(codes)))

    def __contains__(self, code: object) -> bool:
        level, _, codes = self._position
        if not isinstance(code, Sequence) or len(code) != level.pegs:
            return False
        for place, peg in enumerate(code):
            if peg not in level.palette:
                return False
            codes &= full_rows(level).at[peg][place]
        return codes != 0

    def __repr__(self) -> str:
        return f"<{len(self):,} possible on {self._position.level.name}>"


def candidates(level: Level, history: LooseHistory) -> Candidates:
    """The codes that still fit. Raises NoCodeFits rather than return none."""
    return Candidates(finish(positions(level, history))[-1])
