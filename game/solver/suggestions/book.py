"""Looking up the first two rows in the book."""

from game.rules import Level, Row
from game.rules.scoring import OFFICIAL_SCORING
from game.solver.codes.position import Position
from game.solver.suggestions.book_pages import OPENINGS

# The book takes no account of losing, so it serves only games with room to finish.
ROOMY = 8


def book_row(position: Position) -> Row | None:
    """The opening, or the reply to any first row of the opening's shape."""
    level, history, _ = position
    page = OPENINGS.get((level.pegs, level.colours, level.max_repeats))
    is_covered = level.scoring == OFFICIAL_SCORING and level.rows >= ROOMY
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
    """How often each colour stands. As first rows, rows of one shape are equally good."""
    return sorted(row.count(colour) for colour in set(row) if colour)


def _read(level: Level, digits: str) -> Row:
    return tuple(level.palette[int(digit) - 1] for digit in digits)


def _translate(level: Level, reply: Row, opening: Row, played: Row) -> Row:
    """Rename the reply's colours and places in the way that turns `opening` into `played`."""
    old_colours, old_places = _by_frequency(level, opening)
    new_colours, new_places = _by_frequency(level, played)
    colour = dict(zip(old_colours, new_colours, strict=True))
    source = dict(zip(new_places, old_places, strict=True))
    return tuple(colour[reply[source[place]]] for place in range(level.pegs))


def _by_frequency(level: Level, row: Row) -> tuple[Row, list[int]]:
    """The palette with the row's commonest colours first, and the places in that order."""
    colours: Row = tuple(sorted(level.palette, key=row.count, reverse=True))
    return colours, sorted(range(level.pegs), key=lambda place: colours.index(row[place]))
