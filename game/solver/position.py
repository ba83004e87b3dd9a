"""Where a game stands: the codes that still fit, and the rows that are left."""

from typing import NamedTuple, cast

from game.rules import Code, Hint, History, Level, Row
from game.solver.bits import Bits, sample
from game.solver.checks import LooseHistory, check_size, read_history
from game.solver.errors import NoCodeFits
from game.solver.space import full_rows, legal_codes
from game.steps import Steps


class Position(NamedTuple):
    level: Level
    history: History
    codes: Bits  # numbered as in full_rows(level)

    @property
    def size(self) -> int:
        return self.codes.bit_count()

    @property
    def rows_left(self) -> int:
        return self.level.rows - len(self.history)

    def after(self, row: Row, hint: Hint) -> "Position":
        codes = full_rows(self.level).fitting(row, hint, self.codes)
        if not codes:
            raise NoCodeFits(f"no code fits the hints up to row {len(self.history) + 1}")
        return Position(self.level, (*self.history, (row, hint)), codes)

    def split(self, row: Row) -> list[Bits]:
        """The codes, parted by the hint that they give the row, with the win last."""
        return full_rows(self.level).split(row, self.codes)

    def sizes(self, row: Row) -> list[int]:
        return [part.bit_count() for part in self.split(row)]

    def some_codes(self, most: int) -> list[Code]:
        """All the codes, or a fixed sample if there are more than `most`."""
        return cast(list[Code], list(map(full_rows(self.level).row, sample(self.codes, most))))


def positions(level: Level, history: LooseHistory) -> Steps[list[Position]]:
    """The position at the start, and after each row."""
    check_size(level)
    turns = read_history(level, history)
    path = [Position(level, (), legal_codes(level))]
    yield
    for row, hint in turns:
        path.append(path[-1].after(row, hint))
        yield
    return path
