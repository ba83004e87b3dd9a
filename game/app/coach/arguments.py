"""The arithmetic of one move, told with the real pegs.

In every sum, some pegs are *sure* to count and some *may* count. Each technique has its own words
for them, and for why that leaves no choice.
"""

from typing import NamedTuple, assert_never

from game.app.coach.pages import Light
from game.app.coach.terms import (
    blacks,
    either,
    hints,
    joined,
    pegs,
    places_named,
    plural,
    several,
    stated_in_parts,
)
from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import Colour, History, Level
from game.solver.deduction.facts import (
    COUNTS,
    COUNTS_OF,
    PLACES,
    PLACES_OF,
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
    reasons: tuple[Message, ...]  # one small step each
    gloss: Message | None = None  # spells out the last reason, when there is room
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
        match self.rule:
            case Rule.PLACE_TAKEN | Rule.COLOUR_PLACED | Rule.LAST_COLOUR | Rule.LAST_PLACES:
                return self._tidy()
            case Rule.CODE_SPENT | Rule.CODE_NEEDED:
                size = self.level.pegs
                return self._one_side("code", message("code.given", n=size), size)
            case Rule.COLOURS_SPENT | Rule.COLOURS_NEEDED | Rule.PLACES_SPENT | Rule.PLACES_NEEDED:
                return self._count()
            case Rule.OUTSIDE_SPENT | Rule.OUTSIDE_NEEDED:
                return self._outside()
            case Rule.NO_WHITE | Rule.ALL_BLACK:
                return self._no_white()
            case Rule.COMPARE_COLOURS | Rule.COMPARE_PLACES:
                return self._compare()
            case Rule.ADD_SPENT | Rule.ADD_NEEDED | Rule.ADD_PLACES:
                return self._add()
            case _:
                assert_never(self.rule)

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

    def _lacked(self) -> object:
        """The first peg of each colour for which the move finds no room."""
        return either(pegs(self.move.finds.narrowed().false))

    def _one_side(self, family: str, given: Message, total: int, **values: object) -> Argument:
        """A sum with one side: it is either spent by the sure pegs, or needs all that may count."""
        is_spent = self.rule.value.endswith("spent")
        key, claims = (f"{family}.spent", self.sure) if is_spent else (f"{family}.needed", self.may)
        values |= {"total": total, "earned": self._amount(self.earned[0] if self.turns else 0)}
        if self.fails:
            tally = self._about(f"{key}.fail", claims, **values)
            return Argument(given, (tally, message(f"{family}.but", n=total, **values)))
        if self.move.focus:
            return self._one_colour(key, given, claims, self.move.focus, total)
        reasons, gloss = [self._about(key, claims, **values)], None
        if claims and self.rule is Rule.OUTSIDE_SPENT:
            reasons.append(message("outside.spent.full", lacked=self._lacked(), n=total))
        elif claims:
            each = message("term.both" if total == 2 else "term.all")
            gloss = message(f"{key}.so", n=total, each=each)
        return Argument(given, tuple(reasons), gloss, question=message(f"{key}.question", n=total))

    def _one_colour(
        self, key: str, given: Message, others: Claims, colour: Colour, total: int
    ) -> Argument:
        """The other colours leave some slack, but too little or too much for this one."""
        left = total - others.bit_count()
        own = self.turns[0][0].count(colour) if self.turns else 0
        colours = _colours(self.move.finds.claims)
        values = {"colour": either(colours), "total": total, "left": left, "own": own}
        values |= {"own_pegs": several(colour, own), "left_pegs": several(colour, left)}
        reasons = [self._about(f"{key}.others", others, **values)]
        if self.rule is Rule.OUTSIDE_SPENT:
            over = own + left + 1
            values |= {"over": over, "too_many": several(colour, over), "more": total + 1}
            has = message("outside.has" if own else "outside.has.none", **values)
            reasons = [*reasons, has] if others else [has]
            ending = "any" if colours[1:] else "focus"
        else:
            values |= {"too_many": several(colour, left + 1), "more": self._amount(total + 1)}
            ending = "lacking" if self.rule is Rule.OUTSIDE_NEEDED and not own else "focus"
        question = message(f"{key}.ask", n=total, **values)
        if ending == "any":
            del values["colour"]  # The last sentence has named them.
        reasons.append(message(f"{key}.{ending}", **values))
        return Argument(given, tuple(reasons), question=question)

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
        argument = self._one_side("outside", given, missing, **values)
        if self.rule is Rule.OUTSIDE_NEEDED and self.level.max_repeats > 1:
            played, false = self.turns[0][0], self.move.leans_on.false
            full = [
                colour
                for colour in _colours(self.claims[0])
                if false & at_least(colour, played.count(colour) + 1)
            ]
            if full:
                no_more = message("outside.no-more", row=row, colours=_any_of(full), all=full)
                return argument._replace(reasons=(no_more, *argument.reasons))
        return argument

    def _no_white(self) -> Argument:
        (row,), black = self.numbers, message("black.one")
        given = message("no-white.given", row=row)
        colours = _colours(self.move.finds.claims | self.sure)
        if self.fails:
            tally = self._about(f"{self.rule.value}.fail", self.sure, row=row)
            return Argument(given, (tally, message("no-white.but")))
        question = message(f"{self.rule.value}.question", colours=colours)
        if self.rule is Rule.ALL_BLACK:
            so = message("no-white.here.so", n=self.sure.bit_count(), black=black)
            return Argument(given, (self._about("no-white.here", self.sure), so), question=question)
        false, reasons = self.move.leans_on.false, []
        if few := [colour for colour in colours if false & COUNTS_OF[colour]]:
            if self.level.max_repeats == 1 or all(false & at_least(colour, 2) for colour in few):
                key, named = "no-white.single", either(few)
            else:
                key, named = "no-white.no-more", _any_of(few)
            reasons.append(message(key, colours=named, all=few))
            reasons.append(message(f"{key}.so", black=black))
        if wrong := [colour for colour in colours if colour not in few]:
            reasons.append(self._about("no-white.misplaced", false & self._places_of(wrong)))
            reasons.append(message("no-white.misplaced.so", n=len(wrong)))
        spots = [
            message(
                "no-white.spot.next" if index else "no-white.spot",
                colour=colour,
                places=either([claim.place for claim in spell(self._places_of([colour]))]),
            )
            for index, colour in enumerate(colours)
        ]
        found = message("no-white.elsewhere.found", facts=joined(spots), n=len(spots))
        return Argument(given, tuple(reasons), question=question, conclusions=(found,))

    def _places_of(self, colours: list[Colour]) -> Claims:
        """Where the row has these colours."""
        return black_claims(self.turns[0][0]) & sum(PLACES_OF[colour] for colour in colours)

    def _two_rows(self, family: str, **values: object) -> Message:
        (a, got_a), (b, got_b) = sorted(zip(self.numbers, self.earned, strict=True))
        key = f"{family}.given.same" if got_a == got_b else f"{family}.given"
        amounts = {"got_a": self._amount(got_a), "got_b": self._amount(got_b)}
        return message(key, a=a, b=b, **amounts, **values)

    def _compare(self) -> Argument:
        """The first row's own pegs must all count, and the second row's cannot."""
        (a, b), (got_a, got_b) = self.numbers, self.earned
        shared, finds = self.claims[0] & self.claims[1], self.move.finds
        least = got_a - self.may.bit_count()  # that the shared pegs earn
        common = message("compare.common", n=shared.bit_count())
        values = {"a": a, "b": b, "got_b": self._amount(got_b), "common": common}
        values |= {"got_a": self._amount(got_a), "share": self._amount(least)}
        given = self._two_rows("compare")
        named = places_named(shared) if self.by_place else pegs(shared)
        aside = message(f"{self.rule.value}.aside", shared=named)
        if not finds.true:
            would = self._amount(least + self.sure.bit_count())
            ending = "compare.fail" if self.fails else "compare.spent"
            reasons = [
                self._about("compare.own", self.may, **values),
                message("compare.least", **values),
                self._about(ending, self.sure, would=would, **values),
            ]
            return Argument(given, tuple(reasons), aside=aside)
        reasons = [
            self._about("compare.taken", self.sure, **values),
            message("compare.most" if least else "compare.most.nothing", **values),
            self._about("compare.short", self.may, **values),
            self._about("compare.rest", self.may, **values),
        ]
        conclusions = concluded(self.level, Facts(finds.true))
        changed = {claim.place for claim in spell(finds.true & PLACES)}
        lost = [fact for fact in finds.singly() if spell(fact.claims)[0].place not in changed]
        if false := sum(fact.false for fact in lost):
            if least:
                conclusions.append(message("compare.exactly", **values))
            conclusions += [
                message("compare.also", **values),
                *concluded(self.level, Facts(false=false)),
            ]
        return Argument(given, tuple(reasons), aside=aside, conclusions=tuple(conclusions))

    def _add(self) -> Argument:
        """The two rows' hints, less those for one and the same peg, and the rest fill the code."""
        (a, b), finds = self.numbers, self.move.finds
        key, total, size = self.rule.value, sum(self.earned), self.level.pegs
        is_needed = self.rule is Rule.ADD_NEEDED
        twice, rest = (self.sure, self.may) if is_needed else (self.may, self.sure)
        found = total - twice.bit_count()
        values = {"a": a, "b": b, "total": total, "found": found, "size": size}
        values |= {"sum": found + rest.bit_count(), "left": size - found}
        ending = "fail" if self.fails else "rest"
        reasons = [
            self._about(f"{key}.twice", twice, **values),
            message(f"{key}.found{'' if twice else '.none'}", n=twice.bit_count(), **values),
        ]
        if rest and not is_needed:
            reasons.append(self._about("add.besides", rest))
        last = f"{key if is_needed else 'add.spent'}.{ending}"
        if is_needed:
            reasons.append(self._about(last, rest, **values))
        else:
            reasons.append(message(last if rest else f"{last}.none", n=rest.bit_count(), **values))
        conclusions = []
        if finds.true:
            conclusions += [] if is_needed else [self._about(f"{key}.true", twice, **values)]
            conclusions += concluded(self.level, Facts(finds.true))
        if self.rule is Rule.ADD_PLACES and finds.false.bit_count() > 2:
            conclusions.append(message(f"add.places.each{'' if rest else '.none'}", **values))
        elif finds.false:
            conclusions.append(message(f"{key}.false", lacked=self._lacked()))
            conclusions += concluded(self.level, Facts(false=finds.false))
        given, aside = self._two_rows("add", total=total), message("code.given", n=size)
        return Argument(given, tuple(reasons), aside=aside, conclusions=tuple(conclusions))

    def _tidy(self) -> Argument:
        move = self.move
        colour, place, _ = spell(move.sum.plus | move.sum.minus)[-1]
        if self.rule in (Rule.LAST_COLOUR, Rule.PLACE_TAKEN):
            colours = [claim.colour for claim in spell(self.sure | self.may)]
            key = f"{self.rule.value}.fail" if self.fails else self.rule.value
            tally = message(key, place=place, colours=colours)
            return Argument(message("tidy.place", place=place), (tally,))
        given = message("tidy.colour", colour=colour)
        if self.rule is Rule.COLOUR_PLACED:
            most = how_often((self.may & COUNTS).bit_count())
            where = places_named(self.sure)
            tally = message("tidy.too-many", colour=colour, where=where, most=most)
            return Argument(given, (tally,))
        values = {"colour": colour, "where": places_named(self.may), "n": self.may.bit_count()}
        tally = message("tidy.left" if self.may else "tidy.left.none", **values)
        if self.sure and (self.fails or move.finds.true):
            tally = message(
                "tidy.must.fail" if self.fails else "tidy.must",
                pegs=several(colour, self.sure.bit_count()),
                left=tally,
            )
        return Argument(given, (tally,), question=message("tidy.question", colour=colour))


def concluded(level: Level, facts: Facts) -> list[Message]:
    first, *others = stated_in_parts(level, facts)
    return [message("so.plain", facts=first), *(message("so.also", facts=each) for each in others)]


def _any_of(colours: list[Colour]) -> object:
    return either([plural(colour) for colour in colours])


def _colours(claims: Claims) -> list[Colour]:
    return sorted({claim.colour for claim in spell(claims)})
