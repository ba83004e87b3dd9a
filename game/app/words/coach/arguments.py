"""The arithmetic of one move, told with the real pegs.

In every sum, some pegs are *sure* to count and some *may* count. Each technique has its own words
for them, and for why that leaves no choice.
"""

from typing import NamedTuple

from game.app.words.coach.pages import Light
from game.app.words.coach.terms import (
    blacks,
    either,
    hints,
    how_often,
    pegs,
    places_named,
    several,
    stated,
)
from game.app.words.language import Message, message
from game.rules import History, Level
from game.solver.deduction.facts import (
    COUNTS,
    COUNTS_OF,
    PLACES,
    Claims,
    Facts,
    at,
    at_least,
    black_claims,
    hint_claims,
    spell,
)
from game.solver.deduction.sums import Move, Rule

BY_PLACE = (Rule.PLACES_SPENT, Rule.PLACES_NEEDED, Rule.COMPARE_PLACES, Rule.ADD_PLACES)


class Argument(NamedTuple):
    """Clauses, without full stops."""

    given: Message  # what the board shows
    tally: Message  # what the known pegs make of it
    squeeze: Message | None = None  # why that leaves no choice, or is too much
    aside: Message | None = None  # what two rows have in common; it takes the question's place
    question: Message | None = None
    conclusions: tuple[Message, ...] = ()  # if more is to be said than the facts found


class Case:
    """A move on its board."""

    def __init__(self, level: Level, history: History, move: Move) -> None:
        self.level, self.move, self.rule = level, move, move.sum.rule
        self.numbers = move.sum.rows
        self.turns = [history[number - 1] for number in self.numbers]
        self.by_place = self.rule in BY_PLACE
        self.earned = [hint.exact if self.by_place else sum(hint) for _, hint in self.turns]
        self.claims = [(black_claims if self.by_place else hint_claims)(r) for r, _ in self.turns]
        self.sure = move.leans_on.true
        self.may = move.sum.minus & ~move.leans_on.false
        if move.focus:
            self.may &= ~COUNTS_OF[move.focus]
        self.fails = not move.finds

    def argument(self) -> Argument:
        if self.rule in (Rule.CODE_SPENT, Rule.CODE_NEEDED):
            return self._one_side("code", message("code.given", n=self.level.pegs), self.level.pegs)
        return {
            "tidy": self._tidy,
            "count-colours": self._count,
            "count-places": self._count,
            "outside": self._outside,
            "no-white": self._no_white,
            "compare": self._compare,
            "add": self._add,
        }[self.rule.technique]()

    def light(self, claims: Claims | None = None) -> Light:
        """The move's rows and hints, with the pegs that these claims speak of, or with all."""
        lit = frozenset(
            (number, place)
            for number, (row, _) in zip(self.numbers, self.turns, strict=True)
            for place, peg in enumerate(row, 1)
            if peg
            and (
                claims is None or claims & (at(place, peg) | at_least(peg, row[:place].count(peg)))
            )
        )
        rows = tuple(sorted(self.numbers))
        no_white = self.rule.technique == "no-white"
        return Light(rows, lit, () if no_white else rows, () if self.by_place else rows)

    @property
    def shown(self) -> Claims | None:
        """The pegs to look at first, if not all."""
        return self.claims[0] & self.claims[1] if self.rule.technique == "compare" else None

    @property
    def counted(self) -> Claims | None:
        """The pegs that the arithmetic is about, if not all."""
        if self.rule.technique == "compare":
            return self.claims[0] ^ self.claims[1]
        if self.rule.technique in ("outside", "add"):
            return None
        return self.sure | self.may | self.move.finds.claims or None

    def _amount(self, n: int) -> Message:
        return blacks(n) if self.by_place else hints(n)

    def _about(self, key: str, claims: Claims, **values: object) -> Message:
        """A clause about these pegs. Its key ends in ".none" if there are none."""
        n = claims.bit_count()
        key = key if n else f"{key}.none"
        return message(key, n=n, pegs=pegs(claims), amount=self._amount(n), **values)

    def _one_side(self, family: str, given: Message, total: int, **values: object) -> Argument:
        """A sum with one side: it is either spent by the sure pegs, or needs all that may count."""
        is_spent = self.rule.value.endswith("spent")
        key, claims = (f"{family}.spent", self.sure) if is_spent else (f"{family}.needed", self.may)
        values |= {"total": total, "earned": self._amount(self.earned[0] if self.turns else 0)}
        question = message(f"{key}.question")
        if self.fails:
            tally = self._about(f"{key}.fail", claims, **values)
            return Argument(given, tally, message(f"{family}.but", n=total, **values))
        if colour := self.move.focus:
            left = total - claims.bit_count()
            own = self.turns[0][0].count(colour) if self.turns else 0
            colours = either(sorted({claim.colour for claim in spell(self.move.finds.claims)}))
            values |= {"colour": colours, "left": left, "own": own, "sum": own + left}
            values |= {"own_pegs": several(colour, own), "left_pegs": several(colour, left)}
            values |= {"too_many": several(colour, left + 1), "more": self._amount(total + 1)}
            tally = self._about(f"{key}.others", claims, **values)
            ending = "lacking" if family == "outside" and not own else "focus"
            squeeze = message(f"{key}.{ending}", **values)
            return Argument(given, tally, squeeze, question=message(f"{key}.ask", **values))
        tally = self._about(key, claims, **values)
        so = message(f"{key}.so", n=total) if claims else None
        return Argument(given, tally, so, question=question)

    def _count(self) -> Argument:
        family, (row,), (earned,) = (
            "places" if self.by_place else "colours",
            self.numbers,
            self.earned,
        )
        black = message("black.one")
        given = message("given.row", row=row, earned=self._amount(earned))
        argument = self._one_side(family, given, earned, row=row, black=black)
        if not earned:
            return argument._replace(question=message(f"{family}.nothing.question"))
        return argument

    def _outside(self) -> Argument:
        (row,), (earned,) = self.numbers, self.earned
        missing = self.level.pegs - earned
        values = {"row": row, "size": self.level.pegs, "found": earned}
        key = "outside.given" if missing else "outside.given.none"
        given = message(key, n=missing, earned=hints(earned), **values)
        return self._one_side("outside", given, missing, **values)

    def _no_white(self) -> Argument:
        (row,) = self.numbers
        given = message("no-white.given", row=row)
        colours = sorted({claim.colour for claim in spell(self.move.finds.claims | self.sure)})
        if self.fails:
            tally = self._about(f"{self.rule.value}.fail", self.sure, row=row)
            return Argument(given, tally, message("no-white.but"))
        question = message(f"{self.rule.value}.question", colours=colours)
        if self.rule is Rule.ALL_BLACK:
            tally = self._about("no-white.here", self.sure)
            so = message("no-white.here.so", n=self.sure.bit_count(), black=message("black.one"))
            return Argument(given, tally, so, question=question)
        reasons = self.move.leans_on.false
        why = "misplaced" if not reasons & COUNTS else "mixed" if reasons & PLACES else "no-more"
        tally = message(f"no-white.{why}", colours=either(colours), all=colours, n=len(colours))
        so = message("no-white.elsewhere", colours=either(colours))
        found = message("no-white.elsewhere.found", colours=colours, n=len(colours), row=row)
        return Argument(given, tally, so, question=question, conclusions=(found,))

    def _compare(self) -> Argument:
        """The first row's own pegs must all count, and the second row's cannot."""
        (a, b), (got_a, got_b) = self.numbers, self.earned
        shared, finds = self.claims[0] & self.claims[1], self.move.finds
        least = got_a - self.may.bit_count()  # that the shared pegs earn
        values = {"a": a, "b": b, "got_a": self._amount(got_a), "got_b": self._amount(got_b)}
        common = places_named(shared) if self.by_place else pegs(shared)
        values["common"] = common
        given = message("compare.given.same" if got_a == got_b else "compare.given", **values)
        aside = message(f"{self.rule.value}.aside", shared=common, n=shared.bit_count())
        if finds.true:
            at_most = message(
                "compare.at-most" if least else "compare.nothing", amount=self._amount(least)
            )
            tally = self._about("compare.most", self.sure, at_most=at_most, **values)
            squeeze = self._about("compare.rest", self.may, **values)
            conclusions = [message("so.plain", facts=stated(self.level, Facts(finds.true)))]
            changed = {claim.place for claim in spell(finds.true & PLACES)}
            lost = [fact for fact in finds.singly() if spell(fact.claims)[0].place not in changed]
            if false := sum(fact.false for fact in lost):
                facts = stated(self.level, Facts(false=false))
                conclusions.append(message("compare.also", b=b, facts=facts))
            return Argument(given, tally, squeeze, aside, conclusions=tuple(conclusions))
        tally = self._about("compare.least", self.may, shared=self._amount(least), **values)
        would = self._amount(least + self.sure.bit_count())
        key = "compare.fail" if self.fails else "compare.spent"
        squeeze = self._about(key, self.sure, would=would, **values)
        return Argument(given, tally, squeeze, aside)

    def _add(self) -> Argument:
        """The two rows' hints, less those for one and the same peg, and the rest fill the code."""
        (a, b), (got_a, got_b), finds = self.numbers, self.earned, self.move.finds
        key, total, size = self.rule.value, got_a + got_b, self.level.pegs
        is_needed = self.rule is Rule.ADD_NEEDED
        twice, rest = (self.sure, self.may) if is_needed else (self.may, self.sure)
        found = total - twice.bit_count()
        values = {"a": a, "b": b, "total": total, "found": found, "size": size}
        given = message(
            "add.given.same" if got_a == got_b else "add.given",
            got_a=self._amount(got_a),
            got_b=self._amount(got_b),
            **values,
        )
        values |= {"sum": found + rest.bit_count(), "left": size - found}
        tally = self._about(f"{key}.twice", twice, black=message("black.one"), **values)
        ending = "fail" if self.fails else "rest"
        squeeze = self._about(f"{key if is_needed else 'add.spent'}.{ending}", rest, **values)
        conclusions = []
        for part, side in ((Facts(false=finds.false), "false"), (Facts(finds.true), "true")):
            if part:
                facts = stated(self.level, part)
                how = "so.plain" if is_needed and part.true else f"{key}.{side}"
                conclusions.append(message(how, facts=facts, **values))
        if is_needed:
            conclusions.reverse()
        if self.rule is Rule.ADD_PLACES and finds.false.bit_count() > size:
            conclusions[0] = self._about("add.places.each", rest, **values)
        aside = message("code.given", n=size)
        return Argument(given, tally, squeeze, aside, conclusions=tuple(conclusions))

    def _tidy(self) -> Argument:
        move = self.move
        colour, place, _ = spell(move.sum.plus | move.sum.minus)[-1]
        if self.rule in (Rule.LAST_COLOUR, Rule.PLACE_TAKEN):
            colours = [claim.colour for claim in spell(self.sure | self.may)]
            key = f"{self.rule.value}.fail" if self.fails else self.rule.value
            tally = message(key, place=place, colours=colours)
            return Argument(message("tidy.place", place=place), tally)
        given = message("tidy.colour", colour=colour)
        if self.rule is Rule.COLOUR_PLACED:
            most = how_often((self.may & COUNTS).bit_count())
            where = places_named(self.sure)
            return Argument(given, message("tidy.too-many", colour=colour, where=where, most=most))
        values = {"colour": colour, "where": places_named(self.may), "n": self.may.bit_count()}
        tally = message("tidy.left" if self.may else "tidy.left.none", **values)
        if self.sure and (self.fails or move.finds.true):
            tally = message(
                "tidy.must.fail" if self.fails else "tidy.must",
                pegs=several(colour, self.sure.bit_count()),
                left=tally,
            )
        return Argument(given, tally, question=message("tidy.question", colour=colour))
