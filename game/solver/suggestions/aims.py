"""What a row asks, in terms that can be checked at the board."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.rules import Colour, Row
from game.solver.codes.bits import Bits
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows


class Aim(NamedTuple):
    """An open question that any hint will answer, or else something that the row tries first."""

    kind: Literal["whether", "which-code", "untried", "how-many", "place", "moved"]
    colours: tuple[Colour, ...] = ()
    place: int = 0  # from 1


def aims(position: Position, row: Row) -> Iterator[Aim]:
    """All that is true of the row, the plainest first."""
    table, parts = full_rows(position.level), [part for part in position.split(row) if part]
    played = [earlier for earlier, _ in position.history]
    colours = [colour for colour in position.level.palette if colour in row]
    pegs = [(place, colour) for place, colour in enumerate(row) if colour]

    def is_open(claim: Bits) -> bool:
        return claim & position.codes not in (0, position.codes)

    def answers(*claims: Bits) -> bool:
        is_clear = all(claim & part in (0, part) for claim in claims for part in parts)
        return is_clear and any(map(is_open, claims))

    for colour in colours:
        if answers(table.at_least[colour][1]):
            yield Aim("whether", (colour,))
    untried = [colour for colour in colours if not any(colour in earlier for earlier in played)]
    if untried := [colour for colour in untried if is_open(table.at_least[colour][1])]:
        yield Aim("untried", tuple(untried))
    if len(parts) == position.size > 1:
        yield Aim("which-code")
    for colour in colours:
        if answers(*table.at_least[colour]):
            yield Aim("how-many", (colour,))
    for place, colour in pegs:
        if answers(table.at[colour][place]):
            yield Aim("place", (colour,), place + 1)
    for place, colour in pegs:
        if is_open(table.at[colour][place]) and all(each[place] != colour for each in played):
            yield Aim("moved", (colour,), place + 1)
