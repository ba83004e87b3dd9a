"""Scoring one row against thousands of codes at once, with sets of bits instead of loops."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product

from game.rules import Hint, Level, Row
from game.rules.levels import most_times
from game.solver.codes.bits import Bits, tally


class Table:
    """A numbered list of rows, indexed by the symbols that they hold.

    `row(n)` returns row number n. `at[colour][place]` is the set of rows with that colour at that
    place, counted from 0, and `at_least[colour][n]` is the set with n or more pegs of the colour.

    A hint is the same if the row and the code change places, so a table serves for either.
    """

    def __init__(
        self, level: Level, size: int, row: Callable[[int], Row], at: dict[int, list[Bits]]
    ) -> None:
        self._hints = level.scoring.hints(level.pegs)
        self._tells_misplaced = level.scoring.tells_misplaced
        self.size = size
        self.row = row
        self.everything = (1 << size) - 1
        self.at = at
        self.at_least = {colour: self._cumulate(places) for colour, places in at.items()}

    def split(self, row: Row, within: Bits) -> list[Bits]:
        """Group `within` by the hint that each member would give the row.

        There is one part for each of `Scoring.hints`, in that order, so the win is last. A part may
        be empty.
        """
        return self._parts(row, self._hints, within)

    def by_hint(self, row: Row, within: Bits) -> list[tuple[Hint, Bits]]:
        """Return the parts of `split` that are not empty, each with its hint."""
        parts = zip(self._hints, self.split(row, within), strict=True)
        return [(hint, part) for hint, part in parts if part]

    def fitting(self, row: Row, hint: Hint, within: Bits) -> Bits:
        """Return the members of `within` that would give the row this hint."""
        return self._parts(row, (hint,), within)[0]

    def _parts(self, row: Row, hints: Sequence[Hint], within: Bits) -> list[Bits]:
        """Return, for each of the hints, the members of `within` that give it to the row."""
        exact, shared = [], []
        for place, colour in enumerate(row):
            if colour:
                exact.append(self.at[colour][place])
                # The row's nth red peg earns a hint from every code with n or more red pegs.
                shared.append(self.at_least[colour][row[:place].count(colour) + 1])
        padding = [0] * len(row)
        by_exact = tally(exact, within) + padding
        if not self._tells_misplaced:
            return [by_exact[hint.exact] for hint in hints]
        by_total = tally(shared, within) + padding
        return [by_exact[black] & by_total[black + white] for black, white in hints]

    def _cumulate(self, places: list[Bits]) -> list[Bits]:
        """From one colour's set for each place, make the sets with at least 0, 1, 2… of it."""
        at_least = [self.everything] + [0] * (len(places) + 1)
        for seen, here in enumerate(places, 1):
            for count in range(seen, 0, -1):
                at_least[count] |= at_least[count - 1] & here
        return at_least


def table_of(level: Level, rows: Sequence[Row]) -> Table:
    """Return a table of just these full rows. A small table is much faster than `full_rows`."""
    columns = [bytes(column) for column in zip(*reversed(rows), strict=True)]
    at: dict[int, list[Bits]] = {}
    for colour in level.palette:
        to_binary = (b"0" * colour + b"1").ljust(256, b"0")
        at[colour] = [int(column.translate(to_binary), 2) for column in columns]
    return Table(level, len(rows), rows.__getitem__, at)


@lru_cache(maxsize=4)
def full_rows(level: Level) -> Table:
    """Return the table of every row without blanks, in the order of the palette."""
    return _every_row(level, level.palette)


@lru_cache(maxsize=1)
def rows_with_blanks(level: Level) -> Table:
    """Return the table of every row, with or without blanks."""
    return _every_row(level, (*level.palette, None))


@lru_cache(maxsize=4)
def legal_codes(level: Level) -> Bits:
    """Return the members of `full_rows` that keep to the repeat limit, and so can be secrets."""
    table = full_rows(level)
    legal = table.everything
    for at_least in table.at_least.values():
        legal &= ~at_least[most_times(level) + 1]
    return legal


def _every_row(level: Level, choices: Row) -> Table:
    """Make the table of every row of these choices, without looping over the rows.

    A row's number is the row read as a numeral, with one digit for each place. The rows with one
    colour at one place then form a regular pattern of bits, which is simply repeated.
    """
    base, pegs = len(choices), level.pegs
    size = base**pegs
    at: dict[int, list[Bits]] = {colour: [] for colour in choices if colour}
    for place in range(pegs):
        run = base ** (pegs - 1 - place)
        first_colour = _repeat((1 << run) - 1, run * base, size)
        for digit, places in enumerate(at.values()):
            places.append(first_colour << digit * run)

    heads = list(product(choices, repeat=pegs // 2))
    tails = list(product(choices, repeat=pegs - pegs // 2))

    def row(number: int) -> Row:
        head, tail = divmod(number, len(tails))
        return heads[head] + tails[tail]

    return Table(level, size, row, at)


def _repeat(pattern: Bits, period: int, length: int) -> Bits:
    """Repeat the pattern every `period` bits, up to `length` bits."""
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << length) - 1)
