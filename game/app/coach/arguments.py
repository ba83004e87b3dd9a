"""One move in words: what the board shows, why that leaves no choice, and what follows.

In every sum, some pegs are *sure* to count, some *may* count, and some are ruled *out*.
"""

from typing import assert_never

from game.app.coach.pages import Light
from game.app.coach.terms import colours_of, concluded, either, pegs, places_named, worded
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, hints, how_often, whites
from game.rules import History, Level
from game.solver.deduction.facts import (
    COLOURS_AT,
    COUNTS,
    COUNTS_OF,
    PLACES,
    PLACES_OF,
    Claims,
    Facts,
    at,
    at_least,
    black_claims,
    by_the_rules,
    hint_claims,
    spell,
)
from game.solver.deduction.sums import Move, Rule

BY_PLACE = (Rule.PLACES_SPENT, Rule.PLACES_NEEDED, Rule.COMPARE_PLACES, Rule.ADD_PLACES)


class Argument:
    """A move on its board. Only a move that reads at most one row can be supposed, or fail."""

    def __init__(self, level: Level, history: History, move: Move, is_supposed: bool) -> None:
        self.level, self.move, self.rule, self.is_supposed = level, move, move.sum.rule, is_supposed
        self.numbers = move.sum.rows
        self.turns = [history[number - 1] for number in self.numbers]
        self.by_place = self.rule in BY_PLACE
        self.got = [hint.exact if self.by_place else sum(hint) for _, hint in self.turns]
        self.claims = [(black_claims if self.by_place else hint_claims)(r) for r, _ in self.turns]
        self.sure, self.out = move.leans_on
        self.own = COUNTS_OF[move.focus] if move.focus else 0
        self.may = move.sum.minus & ~self.out & ~self.own
        self.finds = move.finds | self._placeless()

    def reasons(self) -> list[Message]:
        if not self.move.finds:
            return [self._failure()]
        match self.rule:
            case Rule.PLACE_TAKEN | Rule.COLOUR_PLACED:
                return []  # They go without saying.
            case Rule.LAST_COLOUR:
                place = spell(self.may)[0].place
                return [worded("tidy.last-colour", self.is_supposed, place=place)]
            case Rule.LAST_PLACES:
                return [self._last_places()]
            case Rule.CODE_SPENT:
                return [message("given.code", n=self.level.pegs), self._filled()]
            case Rule.CODE_NEEDED:
                return [message("given.code", n=self.level.pegs), self._left()]
            case Rule.COLOURS_SPENT | Rule.PLACES_SPENT:
                return [self._given(), *self._spent()]
            case Rule.COLOURS_NEEDED | Rule.PLACES_NEEDED:
                return [self._given(), self._needed()]
            case Rule.OUTSIDE_SPENT:
                return [self._lacking(), *([self._filled()] if self.sure or self.own else [])]
            case Rule.OUTSIDE_NEEDED:
                only = worded("outside.only", self.is_supposed, pegs=pegs(self.may))
                return [self._lacking(), self._without() if self.own else only]
            case Rule.NO_WHITE | Rule.ALL_BLACK:
                return [message("given.row", row=self.numbers[0], got=whites(0)), *self._no_white()]
            case Rule.COMPARE_COLOURS | Rule.COMPARE_PLACES:
                return [self._given(), *self._compare()]
            case Rule.ADD_SPENT | Rule.ADD_NEEDED | Rule.ADD_PLACES:
                return [self._given(), *self._add()]
            case _:
                assert_never(self.rule)

    def conclusions(self) -> list[Message]:
        """Many crosses are summed up by what they have in common."""
        finds, would = self.finds, self.is_supposed
        gone = self._placeless()
        if not gone and (finds.false & PLACES).bit_count() <= 1 + (
            self.rule is not Rule.PLACES_SPENT
        ):
            return concluded(self.level, finds, would) if finds else []
        if self.rule is Rule.NO_WHITE:
            others = [c for c in colours_of(finds.false) if c not in colours_of(gone.false)]
            said = concluded(self.level, gone, would) if gone else []
            return [*said, worded("found.only-there", would, colours=others)] if others else said
        if self.rule is Rule.ADD_PLACES:
            summed = message("found.one-or-other")
        elif self.got == [0]:
            summed = message("found.all-misplaced")
        else:
            where = places_named(finds.false)
            summed = worded("found.misplaced", would, row=self.numbers[-1], where=where)
        return [*(concluded(self.level, Facts(finds.true)) if finds.true else []), summed]

    def light(self) -> Light:
        """The move's rows and hints, and the pegs that decide it."""
        claims = self.sure | self.may | self.move.finds.claims
        if self.rule.technique == "compare":
            claims = self.claims[0] ^ self.claims[1]
        elif self.rule is Rule.NO_WHITE:
            claims = sum(PLACES_OF[colour] for colour in colours_of(self.move.leans_on.claims))
        lit = set()
        for number, (row, _) in zip(self.numbers, self.turns, strict=True):
            # Of a colour's pegs, those that two rows have in the same place count as the first.
            places = sorted(range(len(row)), key=lambda n: len({r[n] for r, _ in self.turns}))
            seen = [row[n] for n in places]
            for nth, (n, peg) in enumerate(zip(places, seen, strict=True), 1):
                if peg and claims & (at(n + 1, peg) | at_least(peg, seen[:nth].count(peg))):
                    lit.add((number, n + 1))
        rows, no_white = tuple(sorted(self.numbers)), self.rule.technique == "no-white"
        return Light(rows, frozenset(lit), () if no_white else rows, () if self.by_place else rows)

    def _placeless(self) -> Facts:
        """With no white, a colour whose pegs in the row are all wrong is out of the code."""
        colours = colours_of(self.move.finds.false) if self.rule is Rule.NO_WHITE else []
        return Facts(false=sum(at_least(c, 1) for c in colours if not self.may & PLACES_OF[c]))

    def _amount(self, n: int) -> Message:
        return blacks(n) if self.by_place else hints(n)

    def _named(self, claims: Claims) -> object:
        """Pegs of a row. Several in their places are named by the places alone."""
        is_many = self.by_place and claims.bit_count() > 1
        return message("term.its", where=places_named(claims)) if is_many else pegs(claims)

    def _given(self) -> Message:
        (a, got_a), *other = sorted(zip(self.numbers, map(self._amount, self.got), strict=True))
        if not other:
            return message("given.row", row=a, got=got_a)
        return message("given.two", a=a, got_a=got_a, b=other[0][0], got_b=other[0][1])

    def _lacking(self) -> Message:
        row, got, n = self.numbers[0], hints(self.got[0]), self.level.pegs - self.got[0]
        if not n:
            return message("outside.given.all", row=row, got=got)
        return message("outside.given", row=row, got=got, n=n)

    def _one_too_many(self) -> Claims:
        """The sure pegs, with the fewest of the colour in focus that would break the sum."""
        first = self.move.finds.narrowed().false & self.own
        return self.sure | self.move.sum.plus & self.own & (2 * first - 1)

    def _spent(self) -> list[Message]:
        if self.own:
            too_many = self._one_too_many()
            return [message("count.over", pegs=pegs(too_many), more=hints(too_many.bit_count()))]
        named, n = self._named(self.sure), self.sure.bit_count()
        return [worded("count.spent", self.is_supposed, pegs=named, n=n)] if n else []

    def _needed(self) -> Message:
        if self.own:
            return self._without()
        if not (out := Facts(false=self.out).narrowed().false):
            return message("count.all")
        if not Facts(false=out) - by_the_rules(self.level):
            return message("count.limit", times=how_often(self.level.max_repeats))
        return worded("count.needed", self.is_supposed, pegs=self._named(out), n=out.bit_count())

    def _without(self) -> Message:
        if not self.may:
            return worded("left.alone", self.is_supposed, colour=self.move.focus)
        return worded(
            "left.besides",
            self.is_supposed,
            colour=self.move.focus,
            pegs=pegs(self.may),
            n=self.may.bit_count(),
        )

    def _filled(self) -> Message:
        if not self.own:
            n = self.sure.bit_count()
            return worded("left.filled", self.is_supposed, pegs=pegs(self.sure), n=n)
        if len(colours_of(self.move.finds.false)) > 1:
            n = (self._one_too_many() & self.own).bit_count()
            if not self.sure:
                return message("left.over.any", n=n)
            return message("left.over.any-more", n=n, pegs=pegs(self.sure))
        return message("left.over", pegs=pegs(self._one_too_many()))

    def _left(self) -> Message:
        if self.own:
            return self._without()
        return worded("left.only", self.is_supposed, pegs=pegs(self.may), n=self.may.bit_count())

    def _last_places(self) -> Message:
        colour = spell(self.move.sum.plus)[0].colour
        if not self.may:
            return worded("tidy.no-place", self.is_supposed, colour=colour)
        where = places_named(self.may)
        if self.move.finds.true:
            needs = pegs(self.sure)
            return worded("tidy.last-places", self.is_supposed, pegs=needs, where=where)
        return worded("tidy.few-places", self.is_supposed, colour=colour, where=where)

    def _no_white(self) -> list[Message]:
        if self.rule is Rule.ALL_BLACK:
            return [worded("no-white.here", self.is_supposed, pegs=pegs(self.sure))]
        known = (Facts(false=self.out).narrowed() - by_the_rules(self.level)).false
        said = [
            worded("count.needed", self.is_supposed, pegs=pegs(out), n=out.bit_count())
            for out in (known & PLACES, known & COUNTS)
            if out
        ]
        colours = either(colours_of(self.move.finds.false))
        return [*said, message("no-white.elsewhere", colours=colours)]

    def _compare(self) -> list[Message]:
        """The first row's own pegs must all count, and the second row's cannot."""
        (a, b), gain = self.numbers, self.got[0] - self.got[1]
        said = [message("compare.differ") if gain else message("compare.same")]
        if self.sure:
            got = self._amount(self.sure.bit_count())
            said.append(message("compare.sure", row=b, got=got, pegs=self._named(self.sure)))
        if self.may:
            needs = self._amount(self.may.bit_count())
            said.append(message("compare.may", row=a, got=needs, pegs=self._named(self.may)))
        elif self.out:
            out = self._named(Facts(false=self.out).narrowed().false)
            said.append(message("compare.out", row=a, got=self._amount(0), pegs=out))
        else:
            said.append(message("compare.none", row=a, got=self._amount(0)))
        true, false = self.move.finds.narrowed()
        if spent := false & ~sum(COLOURS_AT[claim.place] for claim in spell(true & PLACES)):
            named = self._named(spent)
            said.append(message("compare.spent", row=b, got=self._amount(0), pegs=named))
        return said

    def _add(self) -> list[Message]:
        """The two rows' hints, less those for one and the same peg, and the rest fill the code."""
        size, is_needed = self.level.pegs, self.rule is Rule.ADD_NEEDED
        twice, rest = (self.sure, self.may) if is_needed else (self.may, self.sure)
        found = sum(self.got) - twice.bit_count()
        if is_needed:
            said = [message("add.both", pegs=pegs(twice))] if twice else []
            said.append(message("add.at-most", n=found, size=size))
            return [*said, message("add.left", pegs=pegs(rest)) if rest else message("add.no-more")]
        said = [message("add.twice", pegs=pegs(twice)) if twice else message("add.apart")]
        said.append(message("add.at-least", n=found, size=size))
        said.append(message("add.besides", pegs=pegs(rest)) if rest else message("add.full"))
        return [*said, message("add.must")] if self.move.finds.true else said

    def _failure(self) -> Message:
        sure, may, size = self.sure.bit_count(), self.may.bit_count(), self.level.pegs
        row, got = (*self.numbers, 0)[0], (*self.got, 0)[0]
        colour, place, _ = spell(self.move.sum.plus | self.move.sum.minus)[-1]
        match self.rule:
            case Rule.PLACE_TAKEN:
                return message("fail.two-colours", place=place, colours=colours_of(self.sure))
            case Rule.LAST_COLOUR:
                return message("fail.no-colour", place=place)
            case Rule.COLOUR_PLACED:
                return message("fail.too-often", colour=colour, where=places_named(self.sure))
            case Rule.LAST_PLACES:
                return message("fail.no-place", pegs=pegs(self.sure))
            case Rule.CODE_SPENT:
                return message("fail.too-long", pegs=pegs(self.sure), size=size)
            case Rule.CODE_NEEDED:
                return message("fail.too-short", n=may, size=size)
            case Rule.COLOURS_SPENT | Rule.PLACES_SPENT:
                would, named = self._amount(sure), self._named(self.sure)
                return message(
                    "fail.more", row=row, would=would, pegs=named, got=got or self._amount(0)
                )
            case Rule.COLOURS_NEEDED | Rule.PLACES_NEEDED if not may:
                return message("fail.nothing", row=row, would=self._amount(0), got=got)
            case Rule.COLOURS_NEEDED | Rule.PLACES_NEEDED:
                would, named = self._amount(may), self._named(self.may)
                return message("fail.fewer", row=row, would=would, pegs=named, got=got)
            case Rule.OUTSIDE_SPENT:
                return message("fail.lacks", row=row, pegs=pegs(self.sure), got=hints(got))
            case Rule.OUTSIDE_NEEDED:
                return message("fail.has", row=row, n=size - may, got=hints(got))
            case Rule.NO_WHITE | Rule.ALL_BLACK:
                return message("fail.white", row=row, pegs=pegs(self.sure))
            case Rule.COMPARE_COLOURS | Rule.COMPARE_PLACES:
                raise ValueError("a supposition reads one row at a time")
            case Rule.ADD_SPENT | Rule.ADD_NEEDED | Rule.ADD_PLACES:
                raise ValueError("a supposition reads one row at a time")
            case _:
                assert_never(self.rule)
