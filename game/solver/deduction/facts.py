"""What is known of the code.

There are two sorts of *claim*: that a colour is at a place, and that the code has at least so many
of a colour. Each claim is a bit, so a set of claims is an integer. A *fact* is a claim that is
known to be true, or known to be false.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules import Level, Row, Symbol
from game.rules.levels import most_times
from game.rules.pegs import SYMBOLS
from game.solver.codes.bits import Bits, members
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows
from game.solver.inputs import MAX_PEGS

Claims = int
NotAt = frozenset[tuple[int, Symbol]]  # (place from 1, colour)
NotTimes = frozenset[tuple[Symbol, int]]  # (colour, count from 0)

# Each colour has a bit for each place, then one for each count, then a spare one.
_BLOCK = 2 * MAX_PEGS + 1


def at(place: int, colour: int) -> Claims:
    """The claim that the colour is in this place, from 1."""
    return 1 << (colour - 1) * _BLOCK + place - 1


def at_least(colour: int, times: int) -> Claims:
    """The claim that the code has the colour this many times or more."""
    return 1 << (colour - 1) * _BLOCK + MAX_PEGS + times - 1


_ONE_TO_MAX = range(1, MAX_PEGS + 1)
PLACES_OF = {colour: sum(at(place, colour) for place in _ONE_TO_MAX) for colour in SYMBOLS}
COUNTS_OF = {colour: sum(at_least(colour, times) for times in _ONE_TO_MAX) for colour in SYMBOLS}
COLOURS_AT = {place: sum(at(place, colour) for colour in SYMBOLS) for place in _ONE_TO_MAX}
PLACES = sum(PLACES_OF.values())
COUNTS = sum(COUNTS_OF.values())
FIRSTS = sum(at_least(colour, 1) for colour in SYMBOLS)  # that a colour is in the code at all


class Claim(NamedTuple):
    """One claim, spelt out. It has either a place or a number of times, and the other is 0."""

    colour: Symbol
    place: int
    times: int


def each(claims: Claims) -> Iterator[Claims]:
    """The claims one at a time, each as its own bit."""
    while claims:
        yield (lowest := claims & -claims)
        claims ^= lowest


def spell(claims: Claims) -> list[Claim]:
    """The claims as `Claim` values: those about counts first, then the rest by their place."""
    spelt = []
    for bit in members(claims):
        colour, offset = divmod(bit, _BLOCK)
        place, times = (offset + 1, 0) if offset < MAX_PEGS else (0, offset + 1 - MAX_PEGS)
        spelt.append(Claim(SYMBOLS[colour + 1], place, times))
    return sorted(spelt, key=lambda claim: claim.place)


def black_claims(row: Row) -> Claims:
    """The claims that each of the row's pegs is in place. Each true one earns the row a black."""
    return sum(at(place, peg) for place, peg in enumerate(row, 1) if peg)


def hint_claims(row: Row) -> Claims:
    """The claims that the code has each of the row's pegs. Each true one earns a black or a white.

    For red, red, blue they are "at least one red", "at least two reds" and "at least one blue".
    """
    return sum(at_least(peg, row[:place].count(peg)) for place, peg in enumerate(row, 1) if peg)


class Facts(NamedTuple):
    """The claims that are known to be true, and those known to be false. It works like a set."""

    true: Claims = 0
    false: Claims = 0

    def __bool__(self) -> bool:
        return bool(self.true or self.false)

    def __or__(self, other: "Facts") -> "Facts":
        return Facts(self.true | other.true, self.false | other.false)

    def __and__(self, other: "Facts") -> "Facts":
        return Facts(self.true & other.true, self.false & other.false)

    def __sub__(self, other: "Facts") -> "Facts":
        return Facts(self.true & ~other.true, self.false & ~other.false)

    @property
    def claims(self) -> Claims:
        return self.true | self.false

    @property
    def opposite(self) -> "Facts":
        return Facts(self.false, self.true)

    def about(self, claims: Claims) -> "Facts":
        """Only the facts about these claims."""
        return Facts(self.true & claims, self.false & claims)

    def singly(self) -> list["Facts"]:
        """Each fact on its own."""
        return [self.about(claim) for claim in each(self.claims)]

    def widened(self) -> "Facts":
        """The facts with the counts that they imply: at least two reds is also at least one."""
        true, false = self
        while lower := (true & COUNTS) >> 1 & COUNTS & ~true:
            true |= lower
        while higher := (false & COUNTS) << 1 & COUNTS & ~false:
            false |= higher
        return Facts(true, false)

    def narrowed(self) -> "Facts":
        """The facts without the counts that the others imply. It undoes `widened`."""
        return Facts(
            self.true & ~((self.true & COUNTS) >> 1 & COUNTS),
            self.false & ~((self.false & COUNTS) << 1 & COUNTS),
        )


def together(facts: Iterable[Facts]) -> Facts:
    total = Facts()
    for some in facts:
        total |= some
    return total


def news_of(known: Facts, finds: Iterable[Facts]) -> list[Facts]:
    """For each of the finds in turn, the facts that were not known before it."""
    news = []
    for found in finds:
        news.append(found.widened() - known)
        known |= news[-1]
    return news


@lru_cache(maxsize=4)
def by_the_rules(level: Level) -> Facts:
    """What is known before any row: no colour stands more often than the level allows."""
    too_many = range(most_times(level) + 1, MAX_PEGS + 1)
    return Facts(false=sum(at_least(c, times) for c in level.palette for times in too_many))


def certain(position: Position) -> Facts:
    """All that holds of every code that fits, found by looking at them all."""
    table, codes = full_rows(position.level), position.codes
    holders: dict[Claims, Bits] = {}
    for colour in position.level.palette:
        for n in range(1, position.level.pegs + 1):
            holders[at(n, colour)] = table.at[colour][n - 1] & codes
            holders[at_least(colour, n)] = table.at_least[colour][n] & codes
    true = sum(claim for claim, held in holders.items() if held == codes)
    return Facts(true, sum(claim for claim, held in holders.items() if not held)).widened()


def placed(level: Level, facts: Facts) -> Row:
    """The pegs whose places are known, with blanks for the rest."""
    pegs = {claim.place: claim.colour for claim in spell(facts.true & PLACES)}
    return tuple(pegs.get(place) for place in range(1, level.pegs + 1))


def ruled_out(level: Level, facts: Facts) -> tuple[NotAt, NotTimes]:
    """The (place, colour) and (colour, count) pairs that the facts rule out."""
    true, false = facts.widened()
    not_at = frozenset(
        (place, colour)
        for place in range(1, level.pegs + 1)
        for colour in level.palette
        if false & at(place, colour) or true & COLOURS_AT[place] & ~at(place, colour)
    )
    not_times = frozenset(
        (colour, times)
        for colour in level.palette
        for times in range(most_times(level) + 1)
        if COUNTS_OF[colour] & (true & at_least(colour, times + 1))
        or COUNTS_OF[colour] & (false & at_least(colour, times))
    )
    return not_at, not_times
