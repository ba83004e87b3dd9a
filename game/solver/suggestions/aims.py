"""What a row finds out or tries, in terms that the player can check on the board."""

from typing import Literal, NamedTuple

from game.rules import Row, Symbol
from game.solver.codes.bits import Bits
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows

MOST_COLOURS_NAMED = 3


class Aim(NamedTuple):
    """The purpose of a row. The kinds are:

    "opening": it is the first row. "whether": any hint tells whether a colour is in the code.
    "untried": it has colours that no row has had. "how-many": any hint tells how often a colour
    occurs. "moved": it tries a colour in a new place. "place": any hint tells whether a colour is
    in a place. "narrows": none of these is true.
    """

    kind: Literal["opening", "whether", "untried", "how-many", "place", "moved", "narrows"]
    colours: tuple[Symbol, ...] = ()
    place: int = 0  # from 1


def aim_of(position: Position, row: Row) -> Aim:
    """Return the simplest aim that is true of the row."""
    table, parts = full_rows(position.level), [part for part in position.split(row) if part]
    played = [earlier for earlier, _ in position.history]
    colours = [colour for colour in dict.fromkeys(row) if colour]
    pegs = [(place, colour) for place, colour in enumerate(row) if colour]

    def is_open(claim: Bits) -> bool:
        """Whether the claim, a set of codes, holds for some of the codes left but not all."""
        return claim & position.codes not in (0, position.codes)

    def answers(*claims: Bits) -> bool:
        """Whether any hint that the row gets settles all the claims, and one is still open."""
        is_clear = all(claim & part in (0, part) for claim in claims for part in parts)
        return is_clear and any(map(is_open, claims))

    if not played:
        return Aim("opening", tuple(colours))
    doubtful = [colour for colour in colours if is_open(table.at_least[colour][1])]
    # With other colours in doubt too, nobody could tell which hint would give which answer.
    if len(doubtful) == 1 and answers(table.at_least[doubtful[0]][1]):
        return Aim("whether", tuple(doubtful))
    if untried := [colour for colour in doubtful if all(colour not in each for each in played)]:
        return Aim("untried", tuple(untried[:MOST_COLOURS_NAMED]))
    for colour in colours:
        if row.count(colour) > 1 and not doubtful and answers(*table.at_least[colour]):
            return Aim("how-many", (colour,))
    for place, colour in pegs:
        if is_open(table.at[colour][place]) and all(each[place] != colour for each in played):
            return Aim("moved", (colour,), place + 1)
    for place, colour in pegs:
        if answers(table.at[colour][place]):
            return Aim("place", (colour,), place + 1)
    return Aim("narrows")
