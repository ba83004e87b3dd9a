"""A list of cases in words and pictures: how it is made, what each row strikes, what is left."""

from collections import Counter

from game.app.coach.captions import bare
from game.app.coach.pages import Case, Light, Page, Table
from game.app.coach.terms import colours_of, concluded, either, pegs, places_named, worded
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, hints, whole_hint
from game.rules import Code, Hint, History, Level
from game.solver.deduction.cases import Cases, would_get
from game.solver.deduction.facts import (
    COUNTS,
    Facts,
    at_least,
    black_claims,
    hint_claims,
    placed,
    spell,
)


class Listing:
    """The pages of one list. Ask for them in order, since each strike changes what is left."""

    def __init__(self, level: Level, history: History, cases: Cases, is_supposed: bool) -> None:
        self.level, self.history, self.cases, self.is_supposed = level, history, cases, is_supposed
        self.known, self.sure = cases.leans_on, cases.leans_on.true & COUNTS
        self.settled = placed(level, self.known) if cases.are_codes else (None,) * level.pegs
        self.row = history[cases.source - 1][0] if cases.source else (None,) * level.pegs
        self.open = [place for place, peg in enumerate(self.settled, 1) if not peg]
        self.ways = sorted(cases.ways, key=lambda way: (sorted(self._kept(way)), self._shown(way)))
        self.left = list(self.ways)

    def preface(self) -> Page:
        """The row that the list is made from, and how much of its hints the known pegs explain."""
        source, said = self.cases.source, []
        if not self.cases.are_codes:
            said = [message("try.sets"), *([self._given(source)] if source else [])]
            if given := (self.sure & hint_claims(self.row)).bit_count():
                said.append(message("try.start.gives", pegs=pegs(self.sure), got=hints(given)))
            elif self.sure:
                said.append(message("try.start", pegs=pegs(self.sure)))
        elif source:
            exact = self.history[source - 1][1].exact
            said = [message("given.row", row=source, got=blacks(exact))]
            if given := exact - len(self._kept(self.ways[0])):
                said.append(worded("try.covered", self.is_supposed, got=blacks(given)))
        return Page(tuple(said), _light(source))

    def laid_out(self) -> Page:
        """The list, with the recipe that makes it."""
        crosses = frozenset((place, peg) for peg, place, _ in spell(self.cases.crosses))
        table = self._table(None)._replace(crosses=crosses)
        recipe = self._code_recipe() if self.cases.are_codes else self._set_recipe()
        in_words = [
            message("try.way", n=n, pegs=bare(case.pegs)) for n, case in enumerate(table.cases, 1)
        ]
        if crosses:
            recipe.append(message("try.skip"))
            named = [message("term.peg-at", colour=c, place=n) for n, c in sorted(crosses)]
            in_words.insert(0, message("try.crossed", pegs=named))
        said = (*recipe, worded("try.count", self.is_supposed, n=len(self.ways)))
        return Page(said, _light(self.cases.source), table=table, in_words=tuple(in_words))

    def struck_by(self, number: int) -> Page:
        """The list, with the hints that each standing way would give this row."""
        table = self._table(number)
        self.left = [
            w for w, case in zip(self.ways, table.cases, strict=True) if not case.is_struck
        ]
        outcome = (
            message("try.strike", n=len(self.left)) if self.left else message("try.strike.all")
        )
        legend = [message("try.legend")] if number == self.cases.strikers[0] else []
        in_words = tuple(
            message("try.struck", n=n, would=_amount(case.would))
            for n, case in enumerate(table.cases, 1)
            if case.is_struck and case.would is not None
        )
        said = (self._given(number), *legend, outcome)
        return Page(said, _light(number), table=table, in_words=in_words)

    def shared(self) -> Page:
        """What the ways that are left have in common."""
        true, false = self.cases.finds
        if self.cases.are_codes:
            said = [message("try.agree"), *concluded(self.level, Facts(true))]
        elif len(self.left) == 1:
            said = [message("so.colours", pegs=bare(self.left[0]))]
        else:
            said = [message("try.all-have", pegs=pegs(true))] if true else []
            if out := [colour for colour in colours_of(false) if false & at_least(colour, 1)]:
                said.append(message("try.none-has", colours=either(out)))
            if capped := [colour for colour in colours_of(false) if colour not in out]:
                said.append(message("try.no-more", colours=either(capped)))
        return Page(tuple(said), table=self._table(None))

    def _given(self, number: int) -> Message:
        hint = self.history[number - 1][1]
        got = _amount(hint if self.cases.are_codes else sum(hint))
        return message("given.row", row=number, got=got)

    def _code_recipe(self) -> list[Message]:
        first, source = self.ways[0], self.cases.source
        where = places_named(black_claims(first) & ~self.known.true)
        loose = Counter(first) - Counter(filter(None, self.settled))
        free = [way[n - 1] for way in self.ways for n in set(self.open) - self._kept(way)]
        if not source and self.cases.recipe == "arrange":
            return [message("try.order", pegs=bare(sorted(loose.elements())), where=where)]
        unplaced = self.sure & ~hint_claims(self.settled)
        musts = [worded("try.must", self.is_supposed, pegs=pegs(unplaced))] if unplaced else []
        if not source:
            colours = bare([either(sorted(set(free)))])
            return [worded("try.fill", self.is_supposed, colours=colours, where=where), *musts]
        if self.cases.recipe == "swap":
            return [message("try.swap", colours=bare([either(sorted(set(free)))])), *musts]
        keeps, named = len(self._kept(first)), bare(sorted(loose.elements()))
        if not keeps:
            return [message("try.arrange.none", pegs=named)]
        if Counter(self.row[n - 1] for n in self.open) == loose:
            return [message("try.keep", n=keeps)]
        return [message("try.arrange", pegs=named, n=keeps)]

    def _set_recipe(self) -> list[Message]:
        own, some = hint_claims(self.row), 0
        for way in self.ways:
            some |= hint_claims(way)
        choice, first = some & own & ~self.sure, hint_claims(self.ways[0]) & ~self.sure
        said = []
        if n := (first & own).bit_count():
            taken = message("try.take", n=n, pegs=pegs(choice))
            said.append(taken if n < choice.bit_count() else message("try.all", pegs=pegs(choice)))
        if n := (first & ~own).bit_count():
            others = pegs(some & ~own & ~self.sure)
            if self.cases.source:
                said.append(message("try.outside", n=n, pegs=others))
            else:
                said.append(message("try.rest", n=n, pegs=others))
        return said

    def _kept(self, way: Code) -> frozenset[int]:
        """The open places in which a code has the same peg as the row. They are ringed."""
        if not self.cases.are_codes:
            return frozenset()
        return frozenset(place for place in self.open if way[place - 1] == self.row[place - 1])

    def _shown(self, way: Code) -> Code:
        """A set of colours has the known pegs first, then those from the row, then the rest."""
        if self.cases.are_codes:
            return way
        claims, own = hint_claims(way), hint_claims(self.row)
        parts = self.sure, own & ~self.sure, ~own & ~self.sure
        return tuple(claim.colour for part in parts for claim in spell(claims & part))

    def _table(self, number: int | None) -> Table:
        cases = []
        for way in self.ways:
            would, is_struck = None, way not in self.left
            if number and not is_struck:
                row, hint = self.history[number - 1]
                would = would_get(self.level, way, row, self.cases.are_codes)
                is_struck = would not in (hint, sum(hint))
            cases.append(Case(self._shown(way), self._kept(way), is_struck, would))
        return Table(tuple(cases), self.cases.are_codes, number)


def _light(number: int | None) -> Light:
    rows = (number,) if number else ()
    return Light(rows, blacks=rows, whites=rows)


def _amount(got: Hint | int) -> Message:
    return hints(got) if isinstance(got, int) else whole_hint(got)
