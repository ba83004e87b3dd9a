"""The sizes of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from game.rules.errors import IllegalLevel, IllegalPegs
from game.rules.pegs import COLOURS, DIGITS, Row, Symbol


@dataclass(frozen=True)
class Level:
    """`max_repeats` is how often one colour may stand in the secret. It does not bind rows.

    Ten `colours` are the digits 0 to 9.
    """

    name: str
    pegs: int
    colours: int
    rows: int
    max_repeats: int

    def __post_init__(self) -> None:
        for size in ("pegs", "colours", "rows", "max_repeats"):
            value = getattr(self, size)
            if type(value) is not int or value < 1:
                raise IllegalLevel(f"{size} must be a whole number from 1 up, not {value!r}")
        if self.colours > len(COLOURS) and not self.has_digits:
            raise IllegalLevel(f"a palette has up to 8 colours or 10 digits, not {self.colours}")
        if self.colours * self.max_repeats < self.pegs:
            raise IllegalLevel(
                f"{self.colours} colours with max_repeats={self.max_repeats} "
                f"cannot fill {self.pegs} pegs"
            )

    @property
    def has_digits(self) -> bool:
        return self.colours == len(DIGITS)

    @property
    def palette(self) -> tuple[Symbol, ...]:
        return DIGITS if self.has_digits else COLOURS[: self.colours]


LEVELS: Mapping[str, Level] = MappingProxyType(
    {
        level.name: level
        for level in (
            Level("easy", pegs=3, colours=5, rows=10, max_repeats=1),
            Level("medium", pegs=4, colours=6, rows=8, max_repeats=1),
            Level("hard", pegs=5, colours=7, rows=15, max_repeats=2),
            Level("extreme", pegs=6, colours=7, rows=20, max_repeats=3),
        )
    }
)
MAX_FULL_ROWS = 7**6  # Extreme's. No larger size is offered, or solved.


def most_times(level: Level) -> int:
    """How often one colour can really be in the secret."""
    return min(level.max_repeats, level.pegs)


def check_fit(level: Level, pegs: Row, error: type[IllegalPegs]) -> None:
    """Raise `error` unless the pegs fit the level's board and palette."""
    if len(pegs) != level.pegs:
        raise error(f"{level.name} takes {level.pegs} pegs, not {len(pegs)}", "length")
    palette = level.palette
    for peg in pegs:
        if peg is None:
            continue
        if not isinstance(peg, Symbol):
            raise error(f"{peg!r} is not a Colour", "colour")
        if peg not in palette:
            raise error(f"{peg.label} is not in the palette of {level.name}", "colour")
