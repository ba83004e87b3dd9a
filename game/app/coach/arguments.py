"""One move in words: what the board shows, why that leaves no choice, and what follows.

In every sum, some pegs are *sure* to count, some *may* count, and some are ruled *out*. If a row
got two hints, red is known to be in and blue to be out, then red is sure, blue is out, and the
row's other colours may count.
"""

from typing import assert_never

from game.app.coach.pages import Light
from game.app.coach.terms import colours_of, concluded, listed, pegs, places_named, worded
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, hints, how_often, rows_named, whites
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
from game.solver.deduction.sums import Move, Rule, is_zero

BY_PLACE = (Rule.PLACES_SPENT, Rule.PLACES_NEEDED, Rule.COMPARE_PLACES, Rule.ADD_PLACES)


class Argument:
    """The sentences and the highlights for one move. A move on two rows is never supposed."""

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
        self.finds = move.finds

    def reasons(self) -> list[Message]:
        """Why the move holds. A failure, or a move that only tidies, says all in one sentence."""
        if not self.move.finds:
            return [self._failure()]
        match self.rule:
            case Rule.PLACE_TAKEN | Rule.COLOUR_PLACED:
                return []  # They go without saying.
            case Rule.LAST_COLOUR | Rule.LAST_PLACES | Rule.CODE_SPENT | Rule.CODE_NEEDED:
                return [self._tidied()]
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
        """What the move finds. Many crosses are summed up by what they have in common."""
        finds, would = self.finds, self.is_supposed
        if not finds or not self.numbers:
            return []
        if self.rule is Rule.NO_WHITE:
            return self._only_there()
        if self.rule is Rule.PLACES_SPENT and is_zero(self.move.sum):
            return [message("found.all-misplaced", n=len(self.numbers))]
        for spot in spell(finds.true & PLACES):
            finds -= Facts(false=COLOURS_AT[spot.place])
        if (finds.false & PLACES).bit_count() <= 1:
            return concluded(self.level, finds, would)
        if self.rule is Rule.PLACES_SPENT:
            summed = worded("found.no-other", would)
        elif self.rule is Rule.ADD_PLACES:
            summed = message("found.one-or-other")
        else:
            where = places_named(finds.false)
            summed = message("found.misplaced", row=self.numbers[-1], where=where)
        return [*(concluded(self.level, Facts(finds.true)) if finds.true else []), summed]

    def light(self) -> Light:
        """The move's rows and hints, and the pegs that decide it."""
        claims = self.sure | self.may | self.move.finds.claims
        if self.rule.technique == "compare":
            claims = self.claims[0] ^ self.claims[1]
        elif self.rule is Rule.NO_WHITE:
            claims = sum(PLACES_OF[colour] for colour in colours_of(self.move.leans_on.claims))
        elif is_zero(self.move.sum) and self.move.finds:
            claims = self.move.sum.plus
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

    def _only_there(self) -> list[Message]:
        """With no white, a colour is where the row has it. If that is ruled out, it is out."""
        gone, would = Facts(false=self.finds.false & COUNTS), self.is_supposed
        said = [worded("found.only-there", would, colours=listed(colours_of(self.finds.false)))]
        if gone == self.finds:
            said.append(worded("no-white.gone", would, n=len(colours_of(gone.false))))
        elif gone:
            said.append(worded("no-white.gone.some", would, colours=colours_of(gone.false)))
        return [*said, *(concluded(self.level, gone, would) if gone else [])]

    def _amount(self, n: int) -> Message:
        return blacks(n) if self.by_place else hints(n)

    def _named(self, claims: Claims) -> object:
        """Pegs of a row. Several in their places are named by the places alone."""
        return places_named(claims) if self.by_place and claims.bit_count() > 1 else pegs(claims)

    def _given(self) -> Message:
        (a, got_a), *others = sorted(zip(self.numbers, self.got, strict=True))
        if not others:
            return message("given.row", row=a, got=self._amount(got_a))
        b, got_b = others[0]
        if got_a == got_b:
            rows, got = rows_named(sorted(self.numbers)), self._amount(got_a)
            if got_a:
                return message("given.each", rows=rows, got=got)
            return message("given.rows", rows=rows, got=got)
        if not got_a:
            (a, got_a), (b, got_b) = (b, got_b), (a, got_a)
        amount = message("given.number", n=got_b) if got_b else message("given.none")
        return message("given.two", a=a, got_a=self._amount(got_a), b=b, got_b=amount)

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
        if self.by_place and out.bit_count() > 1:
            return worded("count.wrong", self.is_supposed, where=places_named(out))
        if not Facts(false=out) - by_the_rules(self.level):
            return message("count.limit", times=how_often(self.level.max_repeats))
        return worded("count.needed", self.is_supposed, pegs=self._named(out), n=out.bit_count())

    def _without(self) -> Message:
        if not self.may:
            return worded("left.alone", self.is_supposed, colour=self.move.focus)
        return worded("left.besides", self.is_supposed, colour=self.move.focus, pegs=pegs(self.may))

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

    def _tidied(self) -> Message:
        """A tidying move, with its reason and its conclusion in one sentence."""
        would, (true, false) = self.is_supposed, self.finds.narrowed()
        colour, place, _ = spell(true or false)[0]
        if self.rule is Rule.LAST_COLOUR:
            return worded("tidy.last-colour", would, colour=colour, place=place)
        if self.rule is Rule.CODE_NEEDED:
            return worded("tidy.needed", would, pegs=pegs(true))
        if self.rule is Rule.CODE_SPENT and not self.own:
            return worded("tidy.full", would)
        if self.rule is Rule.LAST_PLACES and true:
            where = places_named(self.may)
            if self.may.bit_count() > 1:
                return worded("tidy.last-places.all", would, colour=colour, where=where)
            return worded("tidy.last-places", would, colour=colour, where=where)
        if self.rule is Rule.LAST_PLACES and not self.may:
            return worded("tidy.no-place", would, colour=colour)
        return worded("tidy.no-room", would, pegs=pegs(false))

    def _no_white(self) -> list[Message]:
        if self.rule is Rule.ALL_BLACK:
            return [worded("no-white.here", self.is_supposed, pegs=pegs(self.sure))]
        gone = sum(PLACES_OF[colour] for colour in colours_of(self.finds.false & COUNTS))
        known = (Facts(false=self.out & ~gone).narrowed() - by_the_rules(self.level)).false
        said = [
            worded("count.needed", self.is_supposed, pegs=pegs(out), n=out.bit_count())
            for out in (known & PLACES, known & COUNTS)
            if out
        ]
        return said if self.level.has_digits else [*said, message("no-white.elsewhere")]

    def _compare(self) -> list[Message]:
        """The first row's own pegs must all count, and the second row's cannot."""
        (a, b), gain = self.numbers, self.got[0] - self.got[1]
        said = [message("compare.differ") if gain else message("compare.same")]
        if not self.move.leans_on:
            return said
        if self.sure:
            got = self._amount(self.sure.bit_count())
            said.append(message("compare.sure", row=b, got=got, pegs=self._named(self.sure)))
        if out := Facts(false=self.out).narrowed().false:
            n = out.bit_count()
            said.append(message("compare.out", row=a, pegs=self._named(out), n=n))
        if self.finds.true:
            said.append(message("compare.needed", row=a))
        else:
            said.append(message("compare.spent", row=b))
        return said

    def _add(self) -> list[Message]:
        """The two rows' hints, less those for one and the same peg, and the rest fill the code."""
        size, is_needed = self.level.pegs, self.rule is Rule.ADD_NEEDED
        twice, rest = (self.sure, self.may) if is_needed else (self.may, self.sure)
        if is_needed:
            said = [message("add.both", pegs=pegs(twice))] if twice else []
            said.append(message("add.at-most", n=sum(self.got) - twice.bit_count()))
            return [*said, message("add.left", pegs=pegs(rest)) if rest else message("add.no-more")]
        said = [message("add.twice", pegs=pegs(twice)) if twice else message("add.apart")]
        if rest:
            said.append(message("add.besides", pegs=pegs(rest)))
        if self.finds.true:
            total = sum(self.got) + rest.bit_count()
            said.append(message("add.must", total=total, n=size, pegs=pegs(twice)))
        if self.finds.false:
            said.append(message("add.rest") if rest else message("add.whole"))
        return said

    def _failure(self) -> Message:
        sure, may, size = self.sure.bit_count(), self.may.bit_count(), self.level.pegs
        row, got = (*self.numbers, 0)[0], (*self.got, 0)[0]
        count = message("given.number", n=got) if got else message("given.none")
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
                return message("fail.more", row=row, would=would, pegs=named, got=count)
            case Rule.COLOURS_NEEDED | Rule.PLACES_NEEDED if not may:
                return message("fail.nothing", row=row, would=self._amount(0), got=count)
            case Rule.COLOURS_NEEDED | Rule.PLACES_NEEDED:
                would, named = self._amount(may), self._named(self.may)
                return message("fail.fewer", row=row, would=would, pegs=named, got=count)
            case Rule.OUTSIDE_SPENT:
                return message("fail.lacks", row=row, pegs=pegs(self.sure), got=hints(got))
            case Rule.OUTSIDE_NEEDED:
                return message("fail.has", row=row, would=hints(size - may), got=count)
            case Rule.NO_WHITE | Rule.ALL_BLACK:
                return message("fail.white", row=row, pegs=pegs(self.sure))
            case Rule.COMPARE_COLOURS | Rule.COMPARE_PLACES:
                raise ValueError("a supposition reads one row at a time")
            case Rule.ADD_SPENT | Rule.ADD_NEEDED | Rule.ADD_PLACES:
                raise ValueError("a supposition reads one row at a time")
            case _:
                assert_never(self.rule)
