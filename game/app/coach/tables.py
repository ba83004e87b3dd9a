"""Trying each way, in words: how the list is made, what each row strikes, and what is left."""

from game.app.coach.pages import Case, Light, Page, Table
from game.app.coach.terms import (
    MOST_WORDS,
    clauses,
    colours_of,
    concluded,
    either,
    joined,
    paged,
    pegs,
    places_named,
    worded,
    words,
)
from game.app.text.language import Message, message
from game.app.text.phrases import hints, whole_hint
from game.rules import Code, Hint, History, Level
from game.solver.deduction.cases import Cases, would_get
from game.solver.deduction.facts import (
    COUNTS,
    PLACES,
    Claims,
    Facts,
    at_least,
    black_claims,
    by_the_rules,
    hint_claims,
    placed,
    spell,
)


class Listing:
    """A list of cases on its board. `known` includes what is supposed, if anything is."""

    def __init__(
        self, level: Level, history: History, cases: Cases, known: Facts, supposed: Facts
    ) -> None:
        self.level, self.history, self.cases = level, history, cases
        self.known, self.supposed = known, supposed
        self.row = history[cases.source - 1][0] if cases.source else placed(level, known)
        self.sure = known.true & COUNTS
        self.some = 0  # the pegs that any way has
        for way in cases.ways:
            self.some |= hint_claims(way)
        self.ways = sorted(cases.ways, key=self._order)

    def pages(self, room: int) -> list[Page]:
        """How the list is made, and a page for each row that strikes."""
        cases, left = self.cases, list(self.ways)
        count = worded("try.count", bool(self.supposed), n=len(left))
        given = [self._given(cases.source)] if cases.source else []
        recipe = [*(self._code_recipe() if cases.are_codes else self._set_recipe()), count]
        premises, brief = self._premises(), [message("try.brief"), count]
        # From the best layout to the tightest, each with what it leaves to the picture.
        layouts = [
            (paged([*premises, *given, *recipe]), []),
            (paged([message("try.notes"), *given, *recipe]), premises),
            (paged([*given, *brief]), [*premises, *recipe[:-1]]),
        ]
        if len(layouts[0][0]) > 1:  # The recipe is best read beside its row.
            layouts.insert(0, (paged(premises) + paged([*given, *recipe]), []))
        captions, unsaid = next(
            (each for each in layouts if len(each[0]) + len(cases.strikers) <= room), layouts[-1]
        )
        table, light = self._table(left, None), self._light(cases.source)
        listed = [message("try.way", n=n, pegs=list(c.pegs)) for n, c in enumerate(table.cases, 1)]
        pages = [
            Page(said, light, table=table if any(each in recipe for each in said) else None)
            for said in captions
        ]
        pages[-1] = pages[-1]._replace(in_words=(*unsaid, *listed))
        for number in cases.strikers:
            table = self._table(left, number)
            kept = [w for w, case in zip(self.ways, table.cases, strict=True) if not case.is_struck]
            if kept:
                struck = message("try.strike", n=len(kept), of=len(left))
            else:
                struck = message("try.strike.all", n=len(left))
            in_words = tuple(
                message("try.struck", n=n, would=_amount(case.would))
                for n, case in enumerate(table.cases, 1)
                if case.is_struck and case.would is not None
            )
            said = (self._given(number), struck)
            pages.append(Page(said, self._light(number), table=table, in_words=in_words))
            left = kept
        return pages

    def conclusions(self) -> list[Message]:
        are_codes, left, (true, false) = self.cases.are_codes, self.cases.left, self.cases.finds
        if len(left) == 1:
            return [] if are_codes else [message("so.colours", pegs=list(left[0]))]
        if are_codes:
            return [message("try.agree"), *concluded(self.level, Facts(true))] if true else []
        said = [message("try.all-have", pegs=pegs(true))] if true else []
        if out := [colour for colour in colours_of(false) if false & at_least(colour, 1)]:
            said.append(message("try.none-has", colours=either(out)))
        if capped := [colour for colour in colours_of(false) if colour not in out]:
            said.append(message("try.no-more", colours=either(capped)))
        return said

    def _given(self, number: int) -> Message:
        hint = self.history[number - 1][1]
        got = _amount(hint if self.cases.are_codes else sum(hint))
        return message("given.row", row=number, got=got)

    def _premises(self) -> list[Message]:
        """What a list of codes leans on, beside its row. For sets, the recipe names it."""
        if not self.cases.are_codes:
            return []
        facts, said = self.cases.leans_on - by_the_rules(self.level), []
        if self.sure.bit_count() == self.level.pegs and facts.about(COUNTS):
            facts = facts.about(PLACES)
            if self.cases.source:
                said.append(worded("try.colours", bool(self.supposed), pegs=pegs(self.sure)))
        if not self.cases.source:
            facts -= Facts(PLACES)  # The recipe names the open places.
        certain = clauses(self.level, facts - self.supposed)
        if certain and words(whole := message("try.know", facts=joined(certain))) <= MOST_WORDS:
            return [*said, whole]
        return [*said, *(message("try.know", facts=clause) for clause in certain)]

    def _code_recipe(self) -> list[Message]:
        if not self.cases.source:
            where = places_named(black_claims(self.ways[0]) & ~self.known.true)
            rest = self.some & ~hint_claims(self.row)
            if self.sure.bit_count() == self.level.pegs:
                loose = [claim.colour for claim in spell(rest)]
                return [message("try.order", pegs=loose, where=where)]
            return [message("try.fill", where=where, colours=either(colours_of(rest)))]
        exact, misplaced = self.history[self.cases.source - 1][1]
        new = self.level.pegs - exact - misplaced
        if new and self.sure.bit_count() == self.level.pegs:
            return [message("try.arrange", n=exact) if exact else message("try.arrange.none")]
        parts = [
            *([message("try.part.keep", n=exact)] if exact else []),
            *([message("try.part.move", n=misplaced)] if misplaced else []),
        ]
        if not new:
            return [message("try.recipe", parts=parts)]
        colours = either(colours_of(self.some & ~hint_claims(self.row)))
        parts.append(message("try.part.new", colours=colours))
        return [message("try.recipe", parts=parts)]

    def _set_recipe(self) -> list[Message]:
        own = hint_claims(self.row) if self.cases.source else 0
        choice = own & ~self.known.claims
        first = hint_claims(self.ways[0]) & ~self.sure
        said = [message("try.start", pegs=pegs(self.sure))] if self.sure else []
        if n := (first & own).bit_count():
            said.append(message("try.take", n=n, pegs=pegs(choice)))
        if n := (first & ~own).bit_count():
            others = pegs(self.some & ~own & ~self.sure)
            if self.cases.source:
                said.append(message("try.outside", n=n, pegs=others))
            else:
                said.append(message("try.rest", n=n, pegs=others))
        return said

    def _shown(self, way: Code) -> Code:
        """A set of colours has the known pegs first, then those from the row, then the rest."""
        if self.cases.are_codes:
            return way
        claims, own = hint_claims(way), hint_claims(self.row) if self.cases.source else 0
        parts: tuple[Claims, ...] = (self.sure, own & ~self.sure, ~own & ~self.sure)
        return tuple(claim.colour for part in parts for claim in spell(claims & part))

    def _marked(self, way: Code) -> frozenset[int]:
        if not self.cases.are_codes:
            return frozenset(range(self.sure.bit_count() + 1, self.level.pegs + 1))
        return frozenset(n for n, peg in enumerate(way, 1) if peg != self.row[n - 1])

    def _order(self, way: Code) -> tuple[list[int], Code]:
        return sorted(self._marked(way)), self._shown(way)

    def _table(self, left: list[Code], number: int | None) -> Table:
        cases = []
        for way in self.ways:
            would, is_struck = None, way not in left
            if number and not is_struck:
                row, hint = self.history[number - 1]
                would = would_get(way, row, self.cases.are_codes)
                is_struck = would not in (hint, sum(hint))
            cases.append(Case(self._shown(way), self._marked(way), is_struck, would))
        return Table(tuple(cases), self.cases.are_codes, number)

    def _light(self, number: int | None) -> Light:
        rows = (number,) if number else ()
        return Light(rows, blacks=rows, whites=rows)


def _amount(got: Hint | int) -> Message:
    return hints(got) if isinstance(got, int) else whole_hint(got)
