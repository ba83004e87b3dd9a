"""What a level is, and the four official ones."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from types import MappingProxyType

from game.rules.errors import IllegalLevel, IllegalPegs
from game.rules.pegs import STANDARD_PALETTES, Code, Palette, Row, Symbol
from game.rules.scoring import OFFICIAL_SCORING, Hint, Scoring


@dataclass(frozen=True)
class Level:
    """The rules of one board: its size, its symbols and how its rows are scored.

    `colours` is the number of symbols. On its own it picks a standard palette: 1 to 8 are the
    first colours, and 10 is the digits. `custom_palette` gives any other symbols, in any order.
    Ask `palette` and `has_digits` what the symbols are, and never infer that from their number.

    `max_repeats` is how often one symbol may occur in the secret. A row may repeat it freely.

    An `open_ended` board, such as one for a riddle, has no final row on which to win or lose.
    Its `rows` is only how many it has room for.
    """

    name: str
    pegs: int
    colours: int
    rows: int
    max_repeats: int
    _: KW_ONLY
    custom_palette: Palette | None = None
    scoring: Scoring = OFFICIAL_SCORING
    open_ended: bool = False

    def __post_init__(self) -> None:
        for size in ("pegs", "colours", "rows", "max_repeats"):
            value = getattr(self, size)
            if type(value) is not int or value < 1:
                raise IllegalLevel(f"{size} must be a whole number from 1 up, not {value!r}")
        if self.custom_palette is not None:
            _check_palette(self.custom_palette, self.colours)
        elif self.colours not in STANDARD_PALETTES:
            raise IllegalLevel(f"a palette has up to 8 colours or 10 digits, not {self.colours}")
        if self.colours * self.max_repeats < self.pegs:
            raise IllegalLevel(
                f"{self.colours} colours with max_repeats={self.max_repeats} "
                f"cannot fill {self.pegs} pegs"
            )
        # Two levels with the same symbols are equal, however those were given.
        if self.custom_palette == STANDARD_PALETTES.get(self.colours):
            object.__setattr__(self, "custom_palette", None)

    @property
    def palette(self) -> Palette:
        """The symbols that pegs can have, in the order that they are shown."""
        return self.custom_palette or STANDARD_PALETTES[self.colours]

    @property
    def has_digits(self) -> bool:
        """Whether the symbols are digits. A palette never mixes digits and colours."""
        return self.palette[0].is_digit

    @property
    def row_limit(self) -> int | None:
        """The number of the final row, or None if the board is open-ended."""
        return None if self.open_ended else self.rows

    def score(self, secret: Code, row: Row) -> Hint:
        """Return the hint that the row earns on this board."""
        return self.scoring.score(secret, row)


def _check_palette(palette: Palette, count: int) -> None:
    if not len(palette) == len(set(palette)) == count:
        raise IllegalLevel(f"the palette must have {count} different symbols")
    if len({symbol.is_digit for symbol in palette}) > 1:
        raise IllegalLevel("a palette cannot mix colours and digits")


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
# The most different rows without blanks, colours ** pegs, that the game offers and the solver
# handles. It is what Extreme has: 117,649.
MAX_FULL_ROWS = 7**6


def most_times(level: Level) -> int:
    """Return how often one symbol can occur in the secret: `max_repeats`, or `pegs` if fewer."""
    return min(level.max_repeats, level.pegs)


def check_fit(level: Level, pegs: Row, error: type[IllegalPegs]) -> None:
    """Raise `error` unless the row has the level's length, and only its symbols or blanks."""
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
