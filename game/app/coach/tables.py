"""Trying each way, in words: how the list is made, what each row strikes, and what is left."""

from collections import Counter

from game.app.coach.pages import Case, Light, Page, Table
from game.app.coach.terms import (
    clauses,
    colours_of,
    concluded,
    either,
    paged,
    pegs,
    places_named,
    worded,
)
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, hints, rows_named, whole_hint
from game.rules import Code, Hint, History, Level, Symbol
from game.solver.deduction.cases import Cases, keepable, would_get
from game.solver.deduction.facts import (
    COUNTS,
    PLACES,
    PLACES_OF,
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
        self.open = [n for n, peg in enumerate(placed(level, known), 1) if not peg]
        # The row's pegs that may have earned a black, and how many of them did.
        self.keepable = keepable(self.row, known)
        self.keeps = (black_claims(cases.ways[0]) & self.keepable).bit_count()
        self.pivot = self._pivot()
        self.ways = sorted(cases.ways, key=self._order)

    def pages(self, room: int) -> list[Page]:
        """How the list is made, and a page for each row that strikes."""
        cases, left = self.cases, list(self.ways)
        count = worded("try.count", bool(self.supposed), n=len(left))
        given = [self._given(cases.source)] if cases.source else []
        recipe = self._code_recipe() if cases.are_codes else self._set_recipe()
        premises = self._premises()
        # From the best layout to the tightest, each with what it leaves to the picture.
        layouts = [
            (_paged_backwards([*given, *premises, *recipe, count]), []),
            (_paged_backwards([*given, message("try.notes"), *recipe, count]), premises),
            (paged([*given, message("try.brief"), count]), [*premises, *recipe]),
        ]
        captions, unsaid = next(
            (each for each in layouts if len(each[0]) + len(cases.strikers) <= room), layouts[-1]
        )
        table, light = self._table(left, None), self._light(cases.source)
        listed = [message("try.way", n=n, pegs=list(c.pegs)) for n, c in enumerate(table.cases, 1)]
        pages = [
            Page(
                said, light, table=table if any(each in (*recipe, count) for each in said) else None
            )
            for said in captions
        ]
        pages[-1] = pages[-1]._replace(in_words=(*unsaid, *listed))
        for number in cases.strikers:
            table = self._table(left, number)
            kept = [w for w, case in zip(self.ways, table.cases, strict=True) if not case.is_struck]
            struck = message("try.strike", n=len(kept)) if kept else message("try.strike.all")
            in_words = tuple(
                message("try.struck", n=n, would=_amount(case.would))
                for n, case in enumerate(table.cases, 1)
                if case.is_struck and case.would is not None
            )
            legend = [message("try.legend", row=number)] if number == cases.strikers[0] else []
            said = (self._given(number), *legend, struck)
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
        """What a list of codes leans on, beside what its picture and its recipe show."""
        if not self.cases.are_codes:
            return []
        facts = self.cases.leans_on - by_the_rules(self.level) - Facts(PLACES)
        said = []
        if self.sure.bit_count() == self.level.pegs:
            if facts.about(COUNTS) and self.keeps:
                said.append(worded("try.colours", bool(self.supposed), pegs=pegs(self.sure)))
            facts = facts.about(PLACES)
        facts -= self.supposed
        said += [message("try.know", facts=c) for c in clauses(self.level, facts.about(COUNTS))]
        return said + self._crosses(facts.false & PLACES)

    def _crosses(self, left: Claims) -> list[Message]:
        """A row with no black stands for all the crosses that it shows."""
        rows = []
        for number, (row, hint) in enumerate(self.history, 1):
            if not hint.exact and (left & black_claims(row)).bit_count() > 1:
                rows.append(number)
                left &= ~black_claims(row)
        said = [message("try.unlike", rows=rows_named(rows))] if rows else []
        crosses = [
            message("term.peg-at", colour=colour, place=either([c.place for c in spell(own)]))
            for colour in self.level.palette
            if (own := left & PLACES_OF[colour])
        ]
        threes = (crosses[start : start + 3] for start in range(0, len(crosses), 3))
        return [*said, *(message("try.crossed", pegs=some) for some in threes)]

    def _code_recipe(self) -> list[Message]:
        """First what sorts the list into groups, and then how each group is filled."""
        settled = placed(self.level, self.known)
        where = places_named(black_claims(self.ways[0]) & ~self.known.true)
        said = [message("try.open", where=where, n=len(self.open))] if any(settled) else []
        choice = self.keepable.bit_count()
        if self.keeps and self.keeps == choice:
            said = [message("try.keep.all", n=self.keeps, where=places_named(self.keepable))]
        elif self.keeps and choice < len(self.open):
            said = [message("try.keep.among", n=self.keeps, where=places_named(self.keepable))]
        elif self.keeps:
            said.append(message("try.keep", n=self.keeps))
        elif self.pivot:
            said.append(message("try.pivot", colour=self.pivot))
        given = (black_claims(self.row) & self.known.true).bit_count()
        if self.keeps and given and not self.supposed:
            said.insert(0, message("try.covered", got=blacks(given)))
        said += [self._filling()] if self.keeps < len(self.open) else []
        return [*said, message("try.gaps")] if self.cases.gaps else said

    def _filling(self) -> Message:
        settled, to_fill = placed(self.level, self.known), len(self.open) - self.keeps
        loose = sorted((Counter(self.ways[0]) - Counter(filter(None, settled))).elements())
        has_colours = self.sure.bit_count() == self.level.pegs
        used = {way[n - 1] for way in self.ways for n in set(self.open) - self._kept(way)}
        if has_colours and not self.cases.source:
            return message("try.order", pegs=loose)
        if not self.cases.source or (to_fill == 1 and self.keeps == self.keepable.bit_count()):
            return message("try.fill", colours=either(sorted(used)))
        if sum(self.history[self.cases.source - 1][1]) == self.level.pegs:
            if self.keeps:
                return message("try.move")
            return message("try.move.open") if any(settled) else message("try.move.all")
        if has_colours:
            return message("try.arrange") if self.keeps else message("try.arrange.none", pegs=loose)
        if (to_fill == 1 or len(self.open) == 2) and any(settled):
            return message("try.last")
        if not (new := self.some & ~hint_claims(self.row) & ~hint_claims(settled)):
            return message("try.drop")
        colours = either(colours_of(new))
        if to_fill == 1:
            return message("try.swap", colours=colours)
        return message("try.swap.move", colours=colours)

    def _kept(self, way: Code) -> frozenset[int]:
        return frozenset(place for place in self.open if way[place - 1] == self.row[place - 1])

    def _pivot(self) -> Symbol | None:
        """Where no peg is kept: the colour that every way has to place, with the least choice."""
        if not self.cases.are_codes or self.keeps or len(self.cases.ways) < 3:
            return None
        choices = {
            colour: {self._places_of(colour, way) for way in self.cases.ways}
            for colour in colours_of(self.sure)
        }
        useful = [c for c, places in choices.items() if len(places) > 1 and all(places)]
        return min(useful, key=lambda colour: len(choices[colour]), default=None)

    def _places_of(self, colour: Symbol | None, way: Code) -> frozenset[int]:
        return frozenset(place for place in self.open if way[place - 1] == colour)

    def _set_recipe(self) -> list[Message]:
        own = hint_claims(self.row) if self.cases.source else 0
        choice = own & ~self.known.claims
        first = hint_claims(self.ways[0]) & ~self.sure
        said = [message("try.sets")]
        if given := (self.sure & own).bit_count():
            said.append(message("try.start.gives", pegs=pegs(self.sure), got=hints(given)))
        elif self.sure:
            said.append(message("try.start", pegs=pegs(self.sure)))
        if n := (first & own).bit_count():
            choice &= ~(choice << n)  # no more of a colour than can be taken
            some = message("try.take", n=n, pegs=pegs(choice))
            said.append(some if n < choice.bit_count() else message("try.all", pegs=pegs(choice)))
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
            return frozenset()
        return self._kept(way) or self._places_of(self.pivot, way)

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


def _paged_backwards(sentences: list[Message]) -> list[tuple[Message, ...]]:
    """So that the recipe stays whole, beside the list that it makes."""
    return [caption[::-1] for caption in reversed(paged(sentences[::-1]))]


def _amount(got: Hint | int) -> Message:
    return hints(got) if isinstance(got, int) else whole_hint(got)
