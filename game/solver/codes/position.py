"""Where a game stands: the codes that still fit, and the rows that are left."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from game.rules import Code, Hint, History, Level, Row
from game.solver.codes.bits import Bits, members, sample
from game.solver.codes.table import full_rows, legal_codes
from game.solver.inputs import LooseHistory, NoCodeFits, check_size, read_history
from game.steps import Steps, finish

# How far the solver looks ahead when there is no row limit. No game needs nearly as many rows.
PLENTY_OF_ROWS = 99


class Position(NamedTuple):
    """A game as the solver sees it: the level, the rows so far, and the codes that fit them."""

    level: Level
    history: History
    codes: Bits  # Those that still fit, numbered as in full_rows(level).

    @property
    def size(self) -> int:
        """How many codes still fit."""
        return self.codes.bit_count()

    @property
    def rows_left(self) -> int:
        """How many more rows the solver may plan for. An open-ended board never runs short."""
        limit = self.level.row_limit
        return PLENTY_OF_ROWS if limit is None else limit - len(self.history)

    def after(self, row: Row, hint: Hint) -> "Position":
        """Return the position after one more row. Raises NoCodeFits if that leaves no code."""
        codes = full_rows(self.level).fitting(row, hint, self.codes)
        if not codes:
            raise NoCodeFits(f"no code fits the hints up to row {len(self.history) + 1}")
        return Position(self.level, (*self.history, (row, hint)), codes)

    def split(self, row: Row) -> list[Bits]:
        """Group the codes by the hint that they would give the row. See `Table.split`."""
        return full_rows(self.level).split(row, self.codes)

    def by_hint(self, row: Row) -> list[tuple[Hint, Bits]]:
        """Return each hint that the row can get, with the codes that would give it."""
        return full_rows(self.level).by_hint(row, self.codes)

    def sizes(self, row: Row) -> list[int]:
        """Return how many codes would give the row each hint. The winning hint is last."""
        return [part.bit_count() for part in self.split(row)]

    def some_codes(self, most: int) -> list[Code]:
        """Return all the codes, or a fixed sample of `most` if there are more."""
        return cast(list[Code], list(map(full_rows(self.level).row, sample(self.codes, most))))


def positions(level: Level, history: LooseHistory) -> Steps[list[Position]]:
    """Return the position at the start and after each row. Raises the errors of `inputs`."""
    check_size(level)
    turns = read_history(level, history)
    path = [Position(level, (), legal_codes(level))]
    yield
    for row, hint in turns:
        path.append(path[-1].after(row, hint))
        yield
    return path


class Candidates:
    """The codes that still fit, as a collection. They are listed in the order of the palette."""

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
    """Return the codes that fit every row of the history. Raises NoCodeFits if none does."""
    return Candidates(finish(positions(level, history))[-1])
