"""Hints as sums of claims, and the one routine that draws conclusions from a sum.

A row with two blacks says that exactly two of its claims about places are true. If two are known
to be true, the others are false: the sum is *spent*. If only two can still be true, both are: they
are *needed*. Every technique except supposing and listing is this rule on some sum.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property, lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import Literal, NamedTuple, cast

from game.rules import Hint, History, Level, Row, Symbol
from game.rules.levels import most_times
from game.solver.deduction.facts import (
    COLOURS_AT,
    COUNTS,
    COUNTS_OF,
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

Technique = Literal[
    "tidy",
    "count-colours",
    "count-places",
    "outside",
    "no-white",
    "compare",
    "add",
    "suppose",
    "try",
]


class Rule(Enum):
    """The kinds of sum. Each value begins with the name of the technique that uses it."""

    PLACE_TAKEN = "tidy.place-taken"
    COLOUR_PLACED = "tidy.colour-placed"
    LAST_COLOUR = "tidy.last-colour"
    LAST_PLACES = "tidy.last-places"
    CODE_SPENT = "tidy.spent"
    CODE_NEEDED = "tidy.needed"
    COLOURS_SPENT = "count-colours.spent"
    COLOURS_NEEDED = "count-colours.needed"
    PLACES_SPENT = "count-places.spent"
    PLACES_NEEDED = "count-places.needed"
    OUTSIDE_SPENT = "outside.spent"
    OUTSIDE_NEEDED = "outside.needed"
    NO_WHITE = "no-white.elsewhere"
    ALL_BLACK = "no-white.here"
    COMPARE_COLOURS = "compare.colours"
    COMPARE_PLACES = "compare.places"
    ADD_SPENT = "add.spent"
    ADD_NEEDED = "add.needed"
    ADD_PLACES = "add.places"

    @cached_property
    def technique(self) -> Technique:
        return cast(Technique, self.value.partition(".")[0])


class Move(NamedTuple):
    """A conclusion from one sum: what it `finds`, and the earlier facts that it `leans_on`.

    A move that finds nothing is a *failure*: the facts that it leans on break the sum.
    """

    sum: "Sum"
    finds: Facts
    leans_on: Facts
    focus: Symbol | None = None  # the sum has room for some pegs of this colour, but not for all

    @property
    def is_reading(self) -> bool:
        """Whether the move reads a row's hints and needs no earlier fact."""
        return self.sum.rule.technique.startswith("count") and not (self.leans_on or self.focus)


class Sum(NamedTuple):
    """The true claims in `plus`, less the true claims in `minus`, are at most `total`."""

    rule: Rule
    rows: tuple[int, ...]  # from 1
    plus: Claims
    minus: Claims
    total: int
    repeats: tuple[Symbol, ...] = ()  # colours with several counts on one side

    def squeeze(self, true: Claims, false: Claims) -> Move | None:
        """The move that settles the open claims which could push the sum past its total."""
        _, _, plus, minus, total, repeats = self
        slack = total - (plus & true).bit_count() + (minus & ~false).bit_count()
        if slack > 0 and not repeats:
            return None
        unknown = ~(true | false)
        if slack == 0 and (plus | minus) & unknown:
            finds = Facts(minus & unknown, plus & unknown)
            return Move(self, finds, Facts(plus & true, minus & false))
        if slack < 0:
            return Move(self, Facts(), Facts(plus & true, minus & false))
        for colour in repeats:
            counts = (plus | minus) & unknown & COUNTS_OF[colour]
            if counts.bit_count() > slack:
                ladder = list(each(counts))
                finds = Facts(sum(ladder[:-slack]) & minus, sum(ladder[slack:]) & plus)
                others = Facts(plus & true, minus & false).about(~COUNTS_OF[colour])
                return Move(self, finds, others, colour)
        return None


class Outside(Sum):
    """The code's pegs that a row lacks. If it lacks one, no colour outside it is in twice."""

    def squeeze(self, true: Claims, false: Claims) -> Move | None:
        move = super().squeeze(true, false)
        unknown = self.plus & ~(true | false)
        if not (move and move.focus and unknown & at_least(move.focus, 1)):
            return move
        too_many = spell(move.finds.false)[0].times
        lacking = [colour for colour in self.repeats if unknown & at_least(colour, 1)]
        capped = Facts(false=sum(at_least(colour, too_many) for colour in lacking))
        return move._replace(finds=capped.widened().about(unknown))


class NoWhite(Sum):
    """A row that got no white. `minus` is its pegs, and `plus` is its colours in other places.

    A colour can stand elsewhere only if it also fills every place that it has in the row. So if
    all those places are crossed out, the colour is not in the code at all.
    """

    def squeeze(self, true: Claims, false: Claims) -> Move | None:
        banned = reasons = 0
        for colour in self.repeats:
            here, is_in = self.minus & PLACES_OF[colour], at_least(colour, 1)
            if not (elsewhere := self.plus & PLACES_OF[colour] & ~false):
                continue
            if not here & ~false:
                ruled_out, reason = is_in, here
            elif reason := false & at_least(colour, here.bit_count() + 1) or false & here:
                ruled_out, reason = elsewhere, reason & -reason
            else:
                continue
            if clash := elsewhere & true or ruled_out & true:
                return Move(self, Facts(), Facts(clash & -clash, reason))
            banned |= ruled_out & ~false
            reasons |= reason
        return Move(self, Facts(false=banned), Facts(false=reasons)) if banned else None


class AllBlack(Sum):
    """In a row without white pegs, a colour's hints are at most its pegs in the right place."""

    def squeeze(self, true: Claims, false: Claims) -> Move | None:
        move = super().squeeze(true, false)
        if move is None or not move.finds:
            return move
        # What it rules out is easier to see by NoWhite.
        return move._replace(finds=Facts(move.finds.true)) if move.finds.true else None


def rule_sums(level: Level) -> tuple[list[Sum], list[Sum]]:
    """The sums that follow from the rules alone: the obvious ones, and those worth a sentence."""
    places, counts = _all_places(level), _all_counts(level)
    plain, said = [], []
    for place in range(1, level.pegs + 1):
        colours = places & COLOURS_AT[place]
        plain.append(Sum(Rule.PLACE_TAKEN, (), colours, 0, 1))
        said.append(Sum(Rule.LAST_COLOUR, (), 0, colours, -1))
    for colour in level.palette:
        where, times = places & PLACES_OF[colour], counts & COUNTS_OF[colour]
        plain.append(_sum(level, Rule.COLOUR_PLACED, (), where, times, 0))
        said.append(_sum(level, Rule.LAST_PLACES, (), times, where, 0))
    said += _both_ways(level, Rule.CODE_SPENT, Rule.CODE_NEEDED, (), counts, level.pegs)
    return plain, said


def one_row_sums(level: Level, history: History) -> Iterator[Sum]:
    """The sums that each row gives on its own."""
    for number, (row, hint) in _distinct(history):
        yield from _row_sums(level, number, row, hint)


def _row_sums(level: Level, number: int, row: Row, hint: Hint) -> Iterator[Sum]:
    """All that one row's hint says. If misplaced pegs are not told, it speaks only of places."""
    rows, blacks, hints = (number,), black_claims(row), hint_claims(row)
    by_place = _both_ways(level, Rule.PLACES_SPENT, Rule.PLACES_NEEDED, rows, blacks, hint.exact)
    if not level.scoring.tells_misplaced:
        yield from by_place
        return
    outside, missing = _all_counts(level) & ~hints, level.pegs - sum(hint)
    yield from _both_ways(level, Rule.COLOURS_SPENT, Rule.COLOURS_NEEDED, rows, hints, sum(hint))
    yield from by_place
    yield Outside(*_sum(level, Rule.OUTSIDE_SPENT, rows, outside, 0, missing))
    yield _sum(level, Rule.OUTSIDE_NEEDED, rows, 0, outside, -missing)
    if hint.exact and not hint.misplaced:
        colours = tuple(colour for colour in level.palette if colour in row)
        elsewhere = sum(PLACES_OF[colour] for colour in colours) & _all_places(level) & ~blacks
        yield NoWhite(Rule.NO_WHITE, rows, elsewhere, blacks, 0, colours)
        for colour in colours:
            earned, here = hints & COUNTS_OF[colour], blacks & PLACES_OF[colour]
            yield AllBlack(Rule.ALL_BLACK, rows, earned, here, 0)


def is_zero(counted: Sum) -> bool:
    """Whether this is the sum of a row that got no black, or no hints at all."""
    return counted.rule in (Rule.PLACES_SPENT, Rule.COLOURS_SPENT) and not counted.total


def joined(zeros: Sequence[Sum]) -> Sum:
    """One sum for several rows that all got no black, or all no hints. They are read together."""
    rows = tuple(sorted(row for zero in zeros for row in zero.rows))
    return Sum(zeros[0].rule, rows, reduce(or_, (zero.plus for zero in zeros)), 0, 0)


def two_row_sums(level: Level, history: History) -> Iterator[Sum]:
    """The sums that come from subtracting or adding the hints of two rows."""
    places, counts = _all_places(level), _all_counts(level)
    turns = _distinct(history)
    by_colour = [(n, hint_claims(row), sum(hint)) for n, (row, hint) in turns]
    by_colour = by_colour if level.scoring.tells_misplaced else []
    by_place = [(n, black_claims(row), hint.exact) for n, (row, hint) in turns]
    for rule, sides in ((Rule.COMPARE_COLOURS, by_colour), (Rule.COMPARE_PLACES, by_place)):
        for (m, first, got_first), (n, second, got_second) in combinations(sides, 2):
            # What the rows share cancels out. With nothing shared, each row says more alone.
            if first & second:
                gain = got_second - got_first
                yield Sum(rule, (m, n), second & ~first, first & ~second, gain)
                yield Sum(rule, (n, m), first & ~second, second & ~first, -gain)
            # The code's pegs are those that the two rows found, less any found twice, and the rest.
            neither, both = ~(first | second), first & second
            rest = level.pegs - got_first - got_second
            if rule is Rule.COMPARE_PLACES:
                yield Sum(Rule.ADD_PLACES, (m, n), places & neither, both, rest)
            else:
                yield Sum(Rule.ADD_SPENT, (m, n), counts & neither, both, rest)
                yield Sum(Rule.ADD_NEEDED, (m, n), both, counts & neither, -rest)


def _distinct(history: History) -> list[tuple[int, tuple[Row, Hint]]]:
    """Each different row with its number, from 1."""
    return [(history.index(turn) + 1, turn) for turn in dict.fromkeys(history)]


@lru_cache(maxsize=4)
def _all_places(level: Level) -> Claims:
    return sum(at(place + 1, colour) for place in range(level.pegs) for colour in level.palette)


@lru_cache(maxsize=4)
def _all_counts(level: Level) -> Claims:
    """The claims about counts, up to one past the repeat limit, so that a move can lean on it."""
    most = min(most_times(level) + 1, level.pegs)
    return sum(at_least(colour, times + 1) for times in range(most) for colour in level.palette)


def _both_ways(
    level: Level, spent: Rule, needed: Rule, rows: tuple[int, ...], claims: Claims, total: int
) -> list[Sum]:
    return [
        _sum(level, spent, rows, claims, 0, total),
        _sum(level, needed, rows, 0, claims, -total),
    ]


def _sum(
    level: Level, rule: Rule, rows: tuple[int, ...], plus: Claims, minus: Claims, total: int
) -> Sum:
    counts = (plus | minus) & COUNTS if level.max_repeats > 1 else 0
    repeats = tuple(c for c in level.palette if (counts & COUNTS_OF[c]).bit_count() > 1)
    return Sum(rule, rows, plus, minus, total, repeats)
