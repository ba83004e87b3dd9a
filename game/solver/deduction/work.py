"""The steps of a solution, how each is split into pages, and the work of reading them.

*Work* is one for each page, and one more for each case on it that no earlier page has struck. The
planner looks for the least work, and a puzzle's stars follow from it. The pages are laid out here,
with no text in sight, so that neither a language nor a change of wording can alter a grade.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.rules import Level
from game.solver.deduction.cases import Cases
from game.solver.deduction.constraints import PLAIN, Trail
from game.solver.deduction.facts import (
    COLOURS_AT,
    COUNTS,
    FIRSTS,
    PLACES,
    Claims,
    Facts,
    at_least,
    by_the_rules,
    spell,
)
from game.solver.deduction.sums import Move, Rule, Technique, is_zero

FRAME = 2  # the pages around the steps: where to look, and the code
# Room is measured in units of about a word. The sizes are generous, so a page seldom overflows.
PAGE_ROOM = 28
LAST_PAGE_ROOM = 20  # for the final tidying, beside the words that present the code
_REASONS = {  # before any earlier facts are named
    Rule.OUTSIDE_SPENT: 13,
    Rule.OUTSIDE_NEEDED: 20,
    Rule.ALL_BLACK: 12,
    Rule.COMPARE_COLOURS: 18,
    Rule.COMPARE_PLACES: 18,
    Rule.ADD_SPENT: PAGE_ROOM,
    Rule.ADD_NEEDED: PAGE_ROOM,
    Rule.ADD_PLACES: PAGE_ROOM,
}
_COUNTING = 5  # the same for the other rules: "Row 2 got one black."


class Supposition(NamedTuple):
    """An idea, and moves from it that end in a failure, or in a list whose cases are all struck."""

    idea: Facts
    trail: Trail
    cases: Cases | None
    leans_on: Facts

    @property
    def finds(self) -> Facts:
        return self.idea.opposite


Inference = Move | Cases | Supposition


class Step(NamedTuple):
    """An inference, with the tidying that it causes."""

    inference: Inference
    tidying: Trail = ()

    @property
    def technique(self) -> Technique:
        if isinstance(self.inference, Move):
            return self.inference.sum.rule.technique
        return "try" if isinstance(self.inference, Cases) else "suppose"

    @property
    def finds(self) -> Facts:
        found = self.inference.finds
        for move in self.tidying:
            found |= move.finds
        return found


Kind = Literal[
    "reasons",  # for a move
    "more",  # room for the reasons that run on to a second page
    "finds",
    "tidy",
    "failure",
    "idea",  # that is supposed
    "verdict",  # on that idea
    "preface",  # to a list
    "list",
    "strike",
    "shared",  # by the cases that are left
]


class Part(NamedTuple):
    """Something that a page says about a move, a list or a supposition."""

    kind: Kind
    of: Inference
    size: int
    opens_page: bool = False
    cases: int = 0  # that stand unstruck in its list
    row: int = 0  # that strikes


def pages_of(level: Level, step: Step) -> list[list[Part]]:
    """The step's pages. Each row that is read opens a page, and the rest follows while it fits."""
    pages: list[list[Part]] = []
    room, sizer = 0, _Sizer(level, is_supposed=False)
    for inference in (step.inference, *step.tidying):
        for part in sizer.parts(inference):
            if part.opens_page or part.size > room:
                pages.append([])
                room = PAGE_ROOM
            pages[-1].append(part)
            room -= part.size
    return pages


def work_of(level: Level, step: Step) -> int:
    return sum(1 + max(part.cases for part in page) for page in pages_of(level, step))


def total_work(level: Level, steps: Sequence[Step]) -> int:
    """The work of a whole solution, from where to look to the code."""
    return FRAME + sum(work_of(level, step) for step in with_last_page(level, steps)[0])


def with_last_page(level: Level, steps: Sequence[Step]) -> tuple[list[Step], Trail]:
    """The steps, and the final tidying that moves to the page of the code if that saves a page."""
    if steps and len(pages := pages_of(level, last := steps[-1])) > 1:
        moved = len(pages[-1])
        is_tidying = pages[-1][0].kind == "tidy" and moved <= len(last.tidying)
        if is_tidying and sum(part.size for part in pages[-1]) <= LAST_PAGE_ROOM:
            shorter = last._replace(tidying=last.tidying[:-moved])
            return [*steps[:-1], shorter], last.tidying[-moved:]
    return list(steps), ()


def rows_read(inference: Inference) -> tuple[int, ...]:
    """The numbers of the rows that the inference reads, in the order in which it reads them."""
    match inference:
        case Move():
            rows = sorted(inference.sum.rows)
        case Cases():
            rows = [row for row in (inference.source, *inference.strikers) if row]
        case Supposition():
            inner = filter(None, (*inference.trail, inference.cases))
            rows = [row for each in inner for row in rows_read(each)]
    return tuple(dict.fromkeys(rows))


class _Sizer:
    """Splits inferences into parts, and gives each the room that it takes.

    A part takes more room the more pegs it names. So does one on a board of digits ("the 7", "in
    the right place"), and one inside a supposition ("would be").
    """

    def __init__(self, level: Level, is_supposed: bool) -> None:
        self.level, self.digits, self.would = level, int(level.has_digits), int(is_supposed)

    def parts(self, inference: Inference) -> Iterator[Part]:
        match inference:
            case Move() if not inference.finds:
                yield Part("failure", inference, self._failure(inference), bool(inference.sum.rows))
            case Move() if inference.sum.rows:
                yield Part("reasons", inference, self._reasons(inference), opens_page=True)
                if more := self._more_reasons(inference):
                    yield Part("more", inference, more)
                yield Part("finds", inference, self._finds(inference))
            case Move() if inference.sum.rule not in PLAIN:
                yield Part("tidy", inference, self._tidying(inference))
            case Cases():
                yield from self._list(inference)
            case Supposition():
                yield Part("idea", inference, 1 + self._conclusion(inference.idea), opens_page=True)
                inside = _Sizer(self.level, is_supposed=True)
                for inner in filter(None, (*inference.trail, inference.cases)):
                    yield from inside.parts(inner)
                yield Part("verdict", inference, self._conclusion(inference.finds))

    def _list(self, cases: Cases) -> Iterator[Part]:
        has_preface, left = bool(cases.source) or not cases.are_codes, len(cases.left)
        if has_preface:
            is_plain = cases.are_codes and not cases.leans_on.true & PLACES
            yield Part("preface", cases, 6 + 2 * self.digits if is_plain else PAGE_ROOM, True)
        size = 20 + 6 * bool(cases.crosses)
        yield Part("list", cases, size, not has_preface, cases=len(cases.ways))
        for row, standing in zip(cases.strikers, cases.standing, strict=True):
            yield Part("strike", cases, 14 + 6 * self.digits, True, cases=standing, row=row)
        if cases.finds and left > cases.are_codes:  # One code that is left speaks for itself.
            yield Part("shared", cases, 4 + self._conclusion(cases.finds), cases=left)

    def _reasons(self, move: Move) -> int:
        rule, rows = move.sum.rule, len(move.sum.rows)
        size = _REASONS.get(rule, _COUNTING)
        if (move.sum.plus | move.sum.minus) & PLACES:
            size += 1 + 2 * self.digits
        if is_zero(move.sum):
            return size + (rows if rows > 1 else 0)
        true, false = move.leans_on.narrowed()
        if rule.technique == "compare":
            return PAGE_ROOM if true or false else size
        if rule is Rule.OUTSIDE_NEEDED:
            return size + self._pegs(move.sum.minus & ~move.leans_on.false) + 5 * bool(move.focus)
        is_the_limit = false and not (move.focus or false & ~by_the_rules(self.level).false)
        if rule is Rule.NO_WHITE and (is_the_limit or move.finds.false & COUNTS):
            return size
        if is_the_limit:
            return size + 9  # "A colour is in the code at most once."
        size += 3 + self.would + self._pegs(true | false) if true or false else 0
        return size + (10 if move.focus else 0)

    def _more_reasons(self, move: Move) -> int:
        true, false = move.leans_on.narrowed()
        if move.sum.rule.technique == "compare" and (true or false):
            return 23 if true and false else 14
        if move.sum.rule.technique == "add":
            return 23 if move.finds.true or true else 10
        return 0

    def _finds(self, move: Move) -> int:
        false = move.finds.narrowed().false
        if move.sum.rule is Rule.NO_WHITE:
            colours = self._pegs(sum({at_least(each.colour, 1) for each in spell(false)}))
            return 8 + colours + (9 + 2 * self.would + colours if false & COUNTS else 0)
        return self._conclusion(move.finds)

    def _conclusion(self, facts: Facts) -> int:
        true, false = facts.narrowed()
        size = 1 + 2 * self.would
        if spots := (true & PLACES).bit_count():
            size += 3 + (2 + self.digits) * spots + 2 * (spots > 1)
            size += self.would * (spots > 1)
            false &= ~sum(COLOURS_AT[spot.place] for spot in spell(true & PLACES))
        if false & PLACES:
            size += 8 if (false & PLACES).bit_count() > 1 else 6 + self.digits + bool(spots)
        for counts, words in ((true & COUNTS, 4), (false & COUNTS, 3)):
            size += words + self._pegs(counts & FIRSTS) if counts & FIRSTS else 0
            if extras := spell(counts & ~FIRSTS):  # "red is in at most twice"
                size += (8 + self.would) * len({each.times for each in extras}) + len(extras)
        return size

    def _tidying(self, move: Move) -> int:
        true, false = move.finds.narrowed()
        is_named = move.sum.rule is Rule.CODE_NEEDED or move.focus or (false & ~FIRSTS and not true)
        if move.sum.rule is Rule.CODE_SPENT and not move.focus:
            return 7
        size = 5 + self._pegs(true or false) if is_named else 7 + self.digits
        if not (true or is_named or self.would):
            size += 3  # "…, so it is out."
        return size + self.would + (4 if (move.sum.minus & PLACES & true).bit_count() > 1 else 0)

    def _failure(self, move: Move) -> int:
        named = move.leans_on.true or move.sum.minus & ~move.leans_on.false
        by_place = bool((move.sum.plus | move.sum.minus) & PLACES)
        if not move.sum.rows:
            return 11 + (2 if move.leans_on.true else 0)
        size = 11 + by_place * (1 + 2 * self.digits)
        return size + (self._pegs(named) + 2 * (not move.leans_on.true) if named else -1)

    def _pegs(self, claims: Claims) -> int:
        """The room for naming these pegs: "red and blue", "a second red", "places 1 and 3"."""
        if not (n := claims.bit_count()):
            return 0
        if claims & PLACES:
            return 4 + self.digits if n == 1 else n + 3
        return n + (n > 1) + 2 * (claims & ~FIRSTS).bit_count() + self.digits * min(n, 2)
