"""Trying each way: list the few codes or sets of colours that are left, and let rows strike them.

A list is made only if a reader can see that it is complete. Every list of codes therefore follows
one of three recipes, and leaves out nothing but what a few crosses rule out:

- *arrange*: all the code's colours are known, and the loose ones are put in the open places;
- *fill*: one or two places are open, and each colour that is left is tried in them;
- *swap*: a row is right in all places but one, and each peg in turn is swapped for another.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations_with_replacement
from math import comb
from operator import and_, or_
from typing import Literal, NamedTuple, cast

from game.rules import Code, Hint, History, Level, Row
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
    spell,
)

MOST_CASES = 6
MOST_STRIKING_ROWS = 3
MOST_CROSSES = 6  # that a list of codes may rest on
MOST_SKIPPED = 12  # codes that those crosses keep off the list
MOST_PEGS_TO_PICK_FROM = 7  # in a list of sets of colours

Recipe = Literal["arrange", "fill", "swap", "sets"]


class Cases(NamedTuple):
    """Every way that agrees with what is known, and with one row if there is a `source`."""

    recipe: Recipe
    source: int | None  # a row, from 1
    ways: tuple[Code, ...]
    strikers: tuple[int, ...]  # rows, in the order in which they are used
    standing: tuple[int, ...]  # how many ways each of those rows has to test
    left: tuple[Code, ...]  # the ways that no row struck
    finds: Facts  # what those share
    leans_on: Facts
    crosses: Claims = 0  # that keep some of the recipe's codes off the list

    @property
    def are_codes(self) -> bool:
        """Otherwise the ways are sets of colours, whose order says nothing."""
        return self.recipe != "sets"


class Scope(NamedTuple):
    """Some facts, with the codes and the sets of colours that they allow. Rows are ignored."""

    known: Facts
    codes: Bits
    sets: Bits


def would_get(level: Level, way: Code, row: Row, is_code: bool) -> Hint | int:
    """The hint that a code gives a row. A set of colours gives only the number of hints."""
    hint = level.score(way, row)
    return hint if is_code else sum(hint)


class Options:
    """All the codes, or all the sets of colours, indexed by the claims and rows that allow them."""

    def __init__(self, level: Level, history: History, are_codes: bool) -> None:
        self.level, self.are_codes, self.history = level, are_codes, history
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
        self._objectors: dict[Code, list[int]] = {}

    def read(self, number: int) -> None:
        """Work out which options fit this row."""
        row, hint = self.history[number - 1]
        if self.are_codes:
            self.fits[number] = self.table.fitting(row, hint, self.legal)
        else:
            parts = self.table.by_hint(row, self.legal)
            self.fits[number] = sum(part for got, part in parts if sum(got) == sum(hint))

    def having(self, bits: Bits, facts: Facts) -> Bits:
        """Those of the options in `bits` of which the facts hold."""
        true, false = facts.narrowed()
        for claim in each(true & self._claims):
            bits &= self._holders[claim]
        for claim in each(false & self._claims):
            bits &= self._others[claim]
        return bits

    def lists(self, scope: Scope) -> Iterator[Cases]:
        """Each list that is short enough, after none, one, two and three rows have struck."""
        allowed, seen = scope.codes if self.are_codes else scope.sets, set()
        for source, fit in self.fits.items():
            if not (recipe := self._recipe(scope.known, source)):
                continue
            if not 1 < (bits := allowed & fit).bit_count() <= MOST_CASES or bits in seen:
                continue
            seen.add(bits)
            ways = tuple(self._spelt(bits))
            cases = Cases(recipe, source, ways, (), (), ways, Facts(), scope.known)
            while True:
                yield cases._replace(finds=self._shared(cases.left) - scope.known)
                against = [row for way in cases.left for row in self._against(way)]
                if not against or len(cases.strikers) == MOST_STRIKING_ROWS:
                    break
                row = max(sorted(against), key=against.count)
                cases = cases._replace(
                    strikers=(*cases.strikers, row),
                    standing=(*cases.standing, len(cases.left)),
                    left=tuple(way for way in cases.left if row not in self._against(way)),
                )

    def grounded(self, cases: Cases) -> Cases | None:
        """The list, leaning only on the facts that it needs. None if it is hard to see as whole."""
        known, some = cases.leans_on.about(self._claims), reduce(or_, map(hint_claims, cases.ways))
        fit, size = self.fits[cases.source], len(cases.ways)
        if not self.are_codes:
            if (some & ~known.true).bit_count() > MOST_PEGS_TO_PICK_FROM:
                return None
            sure = Facts(known.true)
            return cases._replace(leans_on=sure | self._needed(self.having(fit, sure), known, size))
        # The recipe names the known pegs and the colours in use. Only crosses may do the rest.
        used = {claim.colour for claim in spell(some)}
        unused = [colour for colour in self.level.palette if colour not in used]
        named = Facts(known.true, sum(at_least(colour, 1) for colour in unused))
        by_recipe, crosses = self.having(fit, named), Facts(false=known.false & PLACES)
        if size != self.having(by_recipe, crosses).bit_count():
            return None
        crosses = self._needed(by_recipe, crosses, size)
        if crosses.false.bit_count() > MOST_CROSSES or by_recipe.bit_count() - size > MOST_SKIPPED:
            return None
        if self._has_gaps(cases, by_recipe):
            return None
        drawn = Facts(known.true) | crosses
        leans_on = drawn | self._needed(self.having(fit, drawn), known, size)
        return cases._replace(leans_on=leans_on, crosses=crosses.false)

    def _recipe(self, known: Facts, source: int | None) -> Recipe | None:
        pegs = self.level.pegs
        if not self.are_codes:
            return "sets" if self.level.scoring.tells_misplaced else None
        if (known.true & COUNTS).bit_count() == pegs:
            return "arrange"
        if not source:
            return "fill" if pegs - (known.true & PLACES).bit_count() <= 2 else None
        return "swap" if self.history[source - 1][1] == (pegs - 1, 0) else None

    def _needed(self, bits: Bits, facts: Facts, size: int) -> Facts:
        """Enough of the false facts to bring `bits` down to `size` options, with none to spare."""
        spare = Facts(false=facts.narrowed().false).singly()
        spare.sort(key=lambda fact: bool(fact.false & COUNTS))  # Crosses are dropped first.
        later = [bits]
        for fact in reversed(spare[1:]):
            later.append(self.having(later[-1], fact))
        kept = Facts()
        for fact, rest in zip(spare, reversed(later), strict=False):
            if (bits & rest).bit_count() > size:
                kept, bits = kept | fact, self.having(bits, fact)
        return kept

    def _has_gaps(self, cases: Cases, by_recipe: Bits) -> bool:
        """Whether some choice of the row's pegs to keep gives no way, even without the crosses."""
        if not cases.source:
            return False
        known, row = cases.leans_on, self.history[cases.source - 1][0]
        taken = {claim.place for claim in spell(known.true & PLACES)}
        colours = sum(PLACES_OF[colour] for colour in {c for way in cases.ways for c in way})
        pegs = black_claims(tuple(None if n in taken else peg for n, peg in enumerate(row, 1)))
        kept = {black_claims(way) & pegs for way in self._spelt(by_recipe)}
        return len(kept) < comb((pegs & colours).bit_count(), min(kept).bit_count())

    def _spelt(self, bits: Bits) -> Iterator[Code]:
        while bits:
            yield cast(Code, self.table.row(number := bits.bit_length() - 1))
            bits ^= 1 << number

    def _against(self, way: Code) -> list[int]:
        """The numbers of the rows that would strike this way."""
        if way not in self._objectors:
            self._objectors[way] = [
                number
                for number, (row, hint) in enumerate(self.history, 1)
                if would_get(self.level, way, row, self.are_codes) not in (hint, sum(hint))
            ]
        return self._objectors[way]

    def _shared(self, ways: tuple[Code, ...]) -> Facts:
        """For codes, the pegs that all have. For sets, what all have and what none has more of."""
        if not ways:
            return Facts()
        claims = [(black_claims if self.are_codes else hint_claims)(way) for way in ways]
        every, some = reduce(and_, claims), reduce(or_, claims)
        if self.are_codes:
            return Facts(every)
        firsts = self._claims & ~(self._claims << 1)
        return Facts(every, (firsts | every << 1) & COUNTS & ~some)


class Lister:
    """Makes the lists of one board: both those of codes and those of sets of colours."""

    def __init__(self, level: Level, history: History) -> None:
        self.codes, self.sets = Options(level, history, True), Options(level, history, False)
        self.start = Scope(Facts(), self.codes.legal, self.sets.legal)

    def read(self, number: int) -> None:
        self.codes.read(number)
        self.sets.read(number)

    def narrowed(self, scope: Scope, known: Facts) -> Scope:
        """The scope of `known`, which must include all that `scope` knows."""
        news = known - scope.known
        return Scope(
            known, self.codes.having(scope.codes, news), self.sets.having(scope.sets, news)
        )

    def lists(self, scope: Scope) -> Iterator[Cases]:
        yield from self.codes.lists(scope)
        if scope.sets.bit_count() > 1:
            yield from self.sets.lists(scope)

    def grounded(self, cases: Cases) -> Cases | None:
        return (self.codes if cases.are_codes else self.sets).grounded(cases)


@lru_cache(maxsize=4)
def _colour_sets(level: Level) -> Table:
    most = most_times(level)
    sets = combinations_with_replacement(level.palette, level.pegs)
    return table_of(level, [pegs for pegs in sets if all(map(int.__ne__, pegs, pegs[most:]))])
