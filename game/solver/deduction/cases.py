"""Trying each way: lay out the few codes or sets of colours that are left, and let rows strike."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import accumulate, combinations_with_replacement
from math import comb
from operator import and_, or_
from typing import NamedTuple, cast

from game.rules import Code, Hint, History, Level, Row, score
from game.rules.levels import most_times
from game.solver.codes.bits import Bits
from game.solver.codes.table import Table, full_rows, legal_codes, table_of
from game.solver.deduction.facts import (
    COUNTS,
    PLACES,
    PLACES_OF,
    Claims,
    Facts,
    at,
    at_least,
    black_claims,
    each,
    hint_claims,
)

MOST_CASES = 8
MOST_STRIKES = 3  # rows; one fewer if what the survivors share has to be said too
EASY_CHOICE = 4  # pegs to pick a set of colours from; each one more is a burden
MOST_HIDDEN = 20  # codes that only crosses keep off a list; with more, nobody sees that it is whole


class Cases(NamedTuple):
    """Every way that agrees with what is known, and with one row if there is a `source`."""

    are_codes: bool  # or else sets of colours, of which the order says nothing
    source: int | None  # a row, from 1
    ways: tuple[Code, ...]
    strikers: tuple[int, ...]  # rows, in the order in which they are used
    left: tuple[Code, ...]
    hidden: int
    finds: Facts  # what the survivors share
    leans_on: Facts
    gaps: int = 0  # choices of pegs to keep that give no way, for no reason that meets the eye
    burden: int = 0  # facts to keep in mind while making the list; `grounded` counts them


class Scope(NamedTuple):
    """All that some facts allow, whatever the rows say."""

    known: Facts
    codes: Bits
    uncrossed: Bits  # the codes, if no colour had been crossed out at a place
    sets: Bits


def would_get(way: Code, row: Row, is_code: bool) -> Hint | int:
    """The hint that a code gives a row. A set of colours gives only the number of hints."""
    hint = score(way, row)
    return hint if is_code else sum(hint)


def keepable(row: Row, known: Facts) -> Claims:
    """The row's pegs of which it is open whether they earned a black."""
    has_colours = (known.true & COUNTS).bit_count() == len(row)
    may_be_in = {peg for peg in row if peg and (not has_colours or known.true & at_least(peg, 1))}
    return black_claims(row) & ~known.claims & sum(PLACES_OF[peg] for peg in may_be_in)


class Options:
    """All the codes, or all the sets of colours, with those that each claim and each row allow."""

    def __init__(self, level: Level, history: History, are_codes: bool) -> None:
        self.are_codes, self.history = are_codes, history
        self.table = table = full_rows(level) if are_codes else _colour_sets(level)
        self.legal = legal_codes(level) if are_codes else table.everything
        self.fits: dict[int | None, Bits] = {None: self.legal}
        self._holders: dict[Claims, Bits] = {}
        for colour in level.palette:
            for n in range(1, level.pegs + 1):
                self._holders[at_least(colour, n)] = table.at_least[colour][n]
                if are_codes:
                    self._holders[at(n, colour)] = table.at[colour][n - 1]
        self._others = {claim: table.everything ^ bits for claim, bits in self._holders.items()}
        self._claims = sum(self._holders)
        self._objectors: dict[Code, set[int]] = {}

    def read(self, number: int) -> None:
        row, hint = self.history[number - 1]
        if self.are_codes:
            self.fits[number] = self.table.fitting(row, hint, self.legal)
        else:
            parts = self.table.by_hint(row, self.legal)
            self.fits[number] = sum(part for got, part in parts if sum(got) == sum(hint))

    def having(self, bits: Bits, facts: Facts) -> Bits:
        true, false = facts.narrowed()
        for claim in each(true & self._claims):
            bits &= self._holders[claim]
        for claim in each(false & self._claims):
            bits &= self._others[claim]
        return bits

    def lists(self, scope: Scope) -> Iterator[Cases]:
        """Each list that is short enough, after none, one, two and three rows have struck."""
        allowed, seen = scope.codes if self.are_codes else scope.sets, set()
        is_mixing = self.are_codes and scope.sets.bit_count() > 1
        for source, fit in self.fits.items():
            if is_mixing and source and self._lacks(source) > 1:
                continue  # Which pegs, and where: that is too much to vary at once.
            if not 0 < (size := (bits := allowed & fit).bit_count()) <= MOST_CASES:
                continue
            hidden = (scope.uncrossed & fit).bit_count() - size if self.are_codes else 0
            ways = left = tuple(self._spelt(bits))
            if hidden > MOST_HIDDEN or (ways, hidden) in seen:
                continue
            seen.add((ways, hidden))
            strikers: tuple[int, ...] = ()
            gaps = self._gaps(source, ways, scope.known) if source and self.are_codes else 0
            while True:
                finds = self._shared(left) - scope.known
                yield Cases(
                    self.are_codes, source, ways, strikers, left, hidden, finds, scope.known, gaps
                )
                against = sorted(row for way in left for row in self._against(way))
                if not against or len(strikers) == MOST_STRIKES:
                    break
                strikers += (max(against, key=against.count),)
                left = tuple(way for way in left if strikers[-1] not in self._against(way))

    def grounded(self, cases: Cases) -> Cases:
        """Leaning on the known pegs, and on no more of the other facts than the list needs."""
        true, false = cases.leans_on.narrowed().about(self._claims)
        kept = Facts(true & PLACES) if self.are_codes else Facts()
        spare = [Facts(false=false & PLACES), Facts(false=false & COUNTS), Facts(true & COUNTS)]
        facts = [fact for some in spare for fact in some.singly()]
        later = list(accumulate(reversed(facts), self.having, initial=self.legal))
        bits = self.having(self.fits[cases.source], kept)
        for fact, rest in zip(facts, reversed(later[:-1]), strict=True):
            if (bits & rest).bit_count() > len(cases.ways):
                kept, bits = kept | fact, self.having(bits, fact)
        if not self.are_codes:
            varied = reduce(or_, map(hint_claims, cases.ways)) & ~cases.leans_on.true
            return cases._replace(leans_on=kept, burden=max(0, varied.bit_count() - EASY_CHOICE))
        has_colours = (cases.leans_on.true & COUNTS).bit_count() == len(cases.ways[0])
        burden = kept.false & PLACES | (0 if has_colours else kept.claims & COUNTS)
        return cases._replace(leans_on=kept, burden=burden.bit_count())

    def _gaps(self, number: int, ways: tuple[Code, ...], known: Facts) -> int:
        pegs = keepable(self.history[number - 1][0], known)
        kept = {black_claims(way) & pegs for way in ways}
        return comb(pegs.bit_count(), min(kept).bit_count()) - len(kept)

    def _lacks(self, number: int) -> int:
        row, hint = self.history[number - 1]
        return len(row) - sum(hint)

    def _spelt(self, bits: Bits) -> Iterator[Code]:
        while bits:
            yield cast(Code, self.table.row(number := bits.bit_length() - 1))
            bits ^= 1 << number

    def _against(self, way: Code) -> set[int]:
        if way not in self._objectors:
            self._objectors[way] = {
                number
                for number, (row, hint) in enumerate(self.history, 1)
                if would_get(way, row, self.are_codes) not in (hint, sum(hint))
            }
        return self._objectors[way]

    def _shared(self, ways: tuple[Code, ...]) -> Facts:
        """Of codes, their common pegs. Of sets, what all have, and what none has more of."""
        if not ways:
            return Facts()
        claims = [(black_claims if self.are_codes else hint_claims)(way) for way in ways]
        every, some = reduce(and_, claims), reduce(or_, claims)
        if self.are_codes:
            return Facts(every)
        firsts = self._claims & ~(self._claims << 1)
        return Facts(every, (firsts | every << 1) & COUNTS & ~some)


class Lister:
    """Both kinds of list on one board."""

    def __init__(self, level: Level, history: History) -> None:
        self.codes, self.sets = Options(level, history, True), Options(level, history, False)
        self.start = Scope(Facts(), self.codes.legal, self.codes.legal, self.sets.legal)

    def read(self, number: int) -> None:
        self.codes.read(number)
        self.sets.read(number)

    def narrowed(self, scope: Scope, known: Facts) -> Scope:
        news = known - scope.known
        uncrossed = self.codes.having(scope.uncrossed, news - Facts(false=PLACES))
        codes = self.codes.having(scope.codes & uncrossed, Facts(false=news.false & PLACES))
        return Scope(known, codes, uncrossed, self.sets.having(scope.sets, news))

    def lists(self, scope: Scope) -> Iterator[Cases]:
        yield from self.codes.lists(scope)
        if scope.sets.bit_count() > 1:
            yield from self.sets.lists(scope)

    def grounded(self, cases: Cases) -> Cases:
        return (self.codes if cases.are_codes else self.sets).grounded(cases)


@lru_cache(maxsize=4)
def _colour_sets(level: Level) -> Table:
    most = most_times(level)
    sets = combinations_with_replacement(level.palette, level.pegs)
    return table_of(level, [pegs for pegs in sets if all(map(int.__ne__, pegs, pegs[most:]))])
