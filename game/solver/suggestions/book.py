"""The opening book: first and second rows for the official sizes, worked out in advance."""

from game.rules import Level, Row
from game.rules.scoring import OFFICIAL_SCORING
from game.solver.codes.position import Position
from game.solver.suggestions.book_pages import OPENINGS

# The book ignores the risk of running out of rows, so short games do without it.
FEWEST_ROWS_FOR_THE_BOOK = 8


def book_row(position: Position) -> Row | None:
    """Return the book's row for this position, or None if the book does not cover it.

    The book has one opening for each size. Its replies also serve any first row of the same shape.
    """
    level, history, _ = position
    page = OPENINGS.get((level.pegs, level.colours, level.max_repeats))
    is_covered = level.scoring == OFFICIAL_SCORING and level.rows >= FEWEST_ROWS_FOR_THE_BOOK
    if page is None or not is_covered or len(history) > 1:
        return None
    opening, replies = _read(level, page[0]), page[1]
    if not history:
        return opening
    played, hint = history[0]
    if shape(played) != shape(opening) or hint not in replies:
        return None
    return _translate(level, _read(level, replies[hint]), opening, played)


def shape(row: Row) -> list[int]:
    """Return how often each colour occurs, smallest first: red, red, blue, green gives [1, 1, 2].

    Two first rows of the same shape are equally good.
    """
    return sorted(row.count(colour) for colour in set(row) if colour)


def _read(level: Level, digits: str) -> Row:
    """Read a row of the book, where 1 is the first symbol of the palette."""
    return tuple(level.palette[int(digit) - 1] for digit in digits)


def _translate(level: Level, reply: Row, opening: Row, played: Row) -> Row:
    """Rename the reply's colours and places in the way that turns `opening` into `played`."""
    old_colours, old_places = _by_frequency(level, opening)
    new_colours, new_places = _by_frequency(level, played)
    colour = dict(zip(old_colours, new_colours, strict=True))
    source = dict(zip(new_places, old_places, strict=True))
    return tuple(colour[reply[source[place]]] for place in range(level.pegs))


def _by_frequency(level: Level, row: Row) -> tuple[Row, list[int]]:
    """Return the palette, with the row's commonest colours first, and its places in that order."""
    colours: Row = tuple(sorted(level.palette, key=row.count, reverse=True))
    return colours, sorted(range(level.pegs), key=lambda place: colours.index(row[place]))
