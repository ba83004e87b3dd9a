"""Simple statements about the code."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game.rules import Colour, Level, Row
from game.solver.codes.bits import Bits
from game.solver.codes.table import full_rows, legal_codes


class Kind(Enum):
    ABSENT = "absent"
    PRESENT = "present"
    AT_PLACE = "at_place"
    NOT_AT_PLACE = "not_at_place"
    EXACTLY = "exactly"  # times is 1 or more
    AT_LEAST = "at_least"  # times is 2 or more
    AT_MOST = "at_most"  # times is 1 or more


class Claim(NamedTuple):
    kind: Kind
    colour: Colour
    place: int | None = None  # from 1, as the player counts
    times: int | None = None


def claims_about(level: Level, colour: Colour) -> Iterator[Claim]:
    """Every claim about the colour. Of two counts, the one that says more comes first."""
    most = min(level.max_repeats, level.pegs)
    yield Claim(Kind.ABSENT, colour)
    for times in range(1, most):
        yield Claim(Kind.EXACTLY, colour, times=times)
    for times in range(most, 1, -1):
        yield Claim(Kind.AT_LEAST, colour, times=times)
    yield Claim(Kind.PRESENT, colour)
    for times in range(1, most):
        yield Claim(Kind.AT_MOST, colour, times=times)
    for place in range(1, level.pegs + 1):
        yield Claim(Kind.AT_PLACE, colour, place)
        yield Claim(Kind.NOT_AT_PLACE, colour, place)


def holds_of(row: Row, claim: Claim) -> bool:
    """Whether the claim would be true if the row were the code."""
    count, times = row.count(claim.colour), claim.times or 1
    is_there = claim.place is not None and row[claim.place - 1] == claim.colour
    return {
        Kind.ABSENT: count == 0,
        Kind.PRESENT: count > 0,
        Kind.AT_PLACE: is_there,
        Kind.NOT_AT_PLACE: not is_there,
        Kind.EXACTLY: count == times,
        Kind.AT_LEAST: count >= times,
        Kind.AT_MOST: count <= times,
    }[claim.kind]


def exceptions(level: Level, claim: Claim) -> Bits:
    """The legal codes of which the claim is false."""
    table, legal = full_rows(level), legal_codes(level)
    at_least, times = table.at_least[claim.colour], claim.times or 1
    here = table.at[claim.colour][claim.place - 1] if claim.place else 0
    match claim.kind:
        case Kind.ABSENT:
            return legal & at_least[1]
        case Kind.PRESENT | Kind.AT_LEAST:
            return legal & ~at_least[times]
        case Kind.AT_MOST:
            return legal & at_least[times + 1]
        case Kind.EXACTLY:
            return legal & (~at_least[times] | at_least[times + 1])
        case Kind.AT_PLACE:
            return legal & ~here
        case Kind.NOT_AT_PLACE:
            return legal & here
