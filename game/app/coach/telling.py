"""Putting the steps of a plan into pages. `deduction/work.py` says what goes on each page."""

from collections.abc import Sequence
from typing import assert_never

from game.app.coach.arguments import Argument
from game.app.coach.captions import fits, paged
from game.app.coach.pages import Page, Pencil, Table, Tip
from game.app.coach.tables import Listing
from game.app.coach.terms import as_marks, bounds, concluded, stated
from game.app.text.language import Message, message
from game.rules import History, Level
from game.solver.deduction.cases import Cases
from game.solver.deduction.constraints import Constraints
from game.solver.deduction.facts import PLACES, Facts, placed, spell
from game.solver.deduction.sums import Move, Technique
from game.solver.deduction.work import Part, Step, Supposition, pages_of

# Sentences that help, but that the argument does not need. A full page goes without them.
SPARE = ("suppose.wrong", "no-white.elsewhere", "try.legend", "try.agree", "count.all")


def wording(technique: Technique) -> tuple[Message, Message]:
    """The technique's title, and the question that sets a player looking for it."""
    match technique:
        case "tidy":
            return message("technique.tidy"), message("ask.tidy")
        case "count-colours":
            return message("technique.count-colours"), message("ask.count-colours")
        case "count-places":
            return message("technique.count-places"), message("ask.count-places")
        case "outside":
            return message("technique.outside"), message("ask.outside")
        case "no-white":
            return message("technique.no-white"), message("ask.no-white")
        case "compare":
            return message("technique.compare"), message("ask.compare")
        case "add":
            return message("technique.add"), message("ask.add")
        case "suppose":
            return message("technique.suppose"), message("ask.suppose")
        case "try":
            return message("technique.try"), message("ask.try")
        case _:
            assert_never(technique)


class Teller:
    """Tells steps one after another, and keeps track of what the reader knows."""

    def __init__(self, board: Constraints, history: History, known: Facts) -> None:
        self.board, self.level, self.history, self.known = board, board.level, history, known
        self._idea = Facts()  # that is being supposed, if any
        self._supposed = Facts()  # the idea, and what has followed from it
        self._listing: Listing | None = None

    def tip(self, step: Step, title: Message | None = None, opening: Sequence[Message] = ()) -> Tip:
        """The step's pages. `opening` replaces the words that begin a supposition."""
        before, title = self.known, title or wording(step.technique)[0]
        pages: list[Page] = []
        for parts in pages_of(self.level, step):
            page = self._page(parts, opening)
            # What the last page had no room for joins this one, if it goes on with the same move.
            if pages and not parts[0].opens_page and not page.table:
                page = self._with_overflow(title, pages, page)
            if page.sentences and all(each.key.startswith("tidy.") for each in page.sentences):
                page = page._replace(title=None if self._idea else wording("tidy")[0])
            pages.append(page)
        self._learn(step.finds)
        pages[-1] = pages[-1]._replace(known=as_marks(self.level, self.known))
        fitted = (each for page in pages for each in self._fitted(title, page))
        return Tip(title, tuple(fitted), as_marks(self.level, self.known - before))

    def tidied(self, move: Move) -> list[Message]:
        """The sentence for a tidying move."""
        self._learn(move.finds)
        return Argument(self.level, self.history, move, bool(self._idea)).reasons()

    def _page(self, parts: list[Part], opening: Sequence[Message]) -> Page:
        """The first part or the list gives the picture, and each part adds its sentences."""
        page, pencil = Page(()), None
        for part in parts:
            if part.kind == "verdict":
                pencil = self._pencil() if page.sentences else None
            told = self._told(part, opening)
            said = page.sentences + told.sentences
            page = (told if part is parts[0] or part.kind == "list" else page)._replace(
                sentences=said
            )
        pencil = pencil or self._pencil()
        return page._replace(pencil=pencil, known=as_marks(self.level, self.known))

    def _told(self, part: Part, opening: Sequence[Message]) -> Page:
        inference = part.of
        if isinstance(inference, Move):
            return self._of_move(part, inference)
        if isinstance(inference, Cases):
            return self._of_list(part, inference)
        return self._of_supposition(part, inference, opening)

    def _of_move(self, part: Part, move: Move) -> Page:
        if part.kind == "tidy":
            return Page(tuple(self.tidied(move)))
        argument = Argument(self.level, self.history, move, bool(self._idea))
        if part.kind == "more":
            return Page((), argument.light())
        if part.kind == "finds":
            self._learn(move.finds)
            return Page(tuple(argument.conclusions()), argument.light())
        is_full = None not in placed(self.level, self.known | self._supposed)
        check = move.sum.rows if part.kind == "failure" and is_full else ()
        return Page(tuple(argument.reasons()), argument.light(), check=check)

    def _of_list(self, part: Part, cases: Cases) -> Page:
        if not self._listing or self._listing.cases is not cases:
            self._listing = Listing(self.level, self.history, cases, bool(self._idea))
        if part.kind == "preface":
            return self._listing.preface()
        if part.kind == "list":
            return self._listing.laid_out()
        if part.kind == "strike":
            return self._listing.struck_by(part.row)
        self._learn(cases.finds)
        return self._listing.shared()

    def _of_supposition(self, part: Part, step: Supposition, opening: Sequence[Message]) -> Page:
        if part.kind == "idea":
            self._idea = self._supposed = step.idea
            usual = message("suppose.idea", facts=stated(self.level, step.idea))
            return Page(tuple(opening) or (usual,))
        self._idea = self._supposed = Facts()
        self._learn(step.finds)
        return Page((message("suppose.wrong"), *concluded(self.level, step.finds)))

    def _learn(self, finds: Facts) -> None:
        if self._idea:
            self._supposed |= finds
        else:
            self.known = self.board.note(self.known, finds)

    def _pencil(self) -> Pencil | None:
        if not self._idea:
            return pencilled(self.level, self.known)
        return _supposed(self.level, self.known, self._supposed, self._idea)

    def _with_overflow(self, title: Message, pages: list[Page], page: Page) -> Page:
        """Move the sentences that the last of the pages cannot hold to the start of this one."""
        last = pages[-1]
        if last.table or (last.pencil and last.pencil.guess) != (page.pencil and page.pencil.guess):
            return page
        first, *rest = paged(self.level, title, last.sentences)
        if not rest and not page.sentences:  # The plan has left this page for the last reason.
            first, rest = first[:-1], [first[-1:]]
        pages[-1] = last._replace(sentences=first)
        light = page.light if page.light.rows or not rest else last.light
        return page._replace(sentences=sum(rest, ()) + page.sentences, light=light)

    def _fitted(self, title: Message, page: Page) -> list[Page]:
        """The page within the limit on words. In the rare case that it takes more, it is split."""
        if fits(self.level, title, page.sentences):
            return [page]
        needed = [each for each in page.sentences if each.key not in SPARE]
        first, *others = paged(self.level, title, needed)
        if page.table and not page.table.row and others:  # A list stands beside its count.
            before = page._replace(table=None, in_words=())
            *preface, last = first, *others
            return [*(before._replace(sentences=s) for s in preface), page._replace(sentences=last)]
        after = page._replace(table=page.table and settled(page.table), in_words=())
        return [page._replace(sentences=first), *(after._replace(sentences=s) for s in others)]


def settled(table: Table) -> Table:
    """The list as it stands after its page, with no row in question."""
    cases = tuple(case._replace(would=None) for case in table.cases)
    return Table(cases, table.are_codes, None)


def pencilled(level: Level, known: Facts) -> Pencil | None:
    """The pegs whose places are known, or None if there are none."""
    return Pencil(placed(level, known), (None,) * level.pegs) if known.true & PLACES else None


def _supposed(level: Level, known: Facts, supposed: Facts, idea: Facts) -> Pencil:
    sure, guessed = placed(level, known), placed(level, supposed)
    guessed = tuple(None if own else peg for own, peg in zip(sure, guessed, strict=True))
    colour, place, _ = spell(idea.claims)[0]
    times = None if place else (colour, *bounds(level, idea, colour))
    cross = (place, colour) if place and idea.false else None
    return Pencil(sure, guessed, "supposed", times, cross)
