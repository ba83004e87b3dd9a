"""The steps of a plan as pages."""

from collections.abc import Sequence
from typing import TypeGuard, assert_never

from game.app.coach.arguments import Argument
from game.app.coach.pages import Light, Page, Pencil, Tip
from game.app.coach.tables import Listing
from game.app.coach.terms import (
    MOST_WORDS,
    as_marks,
    bounds,
    colours_of,
    concluded,
    paged,
    stated,
    words,
)
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, rows_named
from game.rules import Level
from game.solver.deduction.cases import Cases
from game.solver.deduction.constraints import PLAIN
from game.solver.deduction.facts import PLACES, PLACES_OF, Facts, placed, spell, together
from game.solver.deduction.planning import LONGEST_STEP, Inference, Planner, Supposition
from game.solver.deduction.sums import Move, Rule, Technique


def wording(technique: Technique) -> tuple[Message, Message]:
    """Its title, and the question that sets a player looking for it."""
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


def technique_of(step: Inference) -> Technique:
    if isinstance(step, Move):
        return step.sum.rule.technique
    return "try" if isinstance(step, Cases) else "suppose"


def step_tip(planner: Planner, known: Facts, step: Inference) -> tuple[Tip, Facts]:
    """The step, and all that is known after it."""
    level, history, _ = planner.position
    after = planner.board.note(known, step.finds)
    match step:
        case Move():
            argument = Argument(level, history, _with_crosses(step, known), is_supposed=False)
            after = planner.board.note(after, argument.finds)
            pages = _argued(argument)
        case Cases():
            listing = Listing(level, history, step, known, Facts())
            found = listing.conclusions()
            pages = _ended(listing.pages(LONGEST_STEP - (len(found) > 1)), found)
        case Supposition():
            opening = message("suppose.idea", facts=stated(level, step.idea))
            pages = supposition(planner, known, step, (opening,))
        case _:
            assert_never(step)
    pages = [
        page._replace(
            pencil=page.pencil or pencilled(level, facts),
            known=as_marks(level, known if page.table else facts),
        )
        for page, facts in zip(pages, [known] * (len(pages) - 1) + [after], strict=True)
    ]
    title, _ = wording(technique_of(step))
    return Tip(title, tuple(pages), as_marks(level, after - known)), after


def _with_crosses(move: Move, known: Facts) -> Move:
    """A row with no white says more of the colours whose pegs in it are crossed out."""
    if move.sum.rule is not Rule.NO_WHITE:
        return move
    own = sum(PLACES_OF[colour] for colour in colours_of(move.finds.false))
    return move._replace(leans_on=move.leans_on | Facts(false=known.false & move.sum.minus & own))


def is_no_black(step: Inference) -> TypeGuard[Move]:
    return isinstance(step, Move) and step.sum.rule is Rule.PLACES_SPENT and not step.leans_on


def no_black_tip(planner: Planner, known: Facts, moves: Sequence[Move]) -> tuple[Tip, Facts]:
    """Several rows that got no black share a page."""
    level = planner.position.level
    after = planner.board.note(known, together(move.finds for move in moves))
    rows = tuple(sorted(move.sum.rows[0] for move in moves))
    given = message("given.rows", rows=rows_named(rows), got=blacks(0))
    said, light = (given, message("found.all-misplaced.rows")), Light(rows, blacks=rows)
    page = Page(said, light, pencilled(level, after), known=as_marks(level, after))
    return Tip(wording("count-places")[0], (page,), as_marks(level, after - known)), after


def supposition(
    planner: Planner, known: Facts, step: Supposition, opening: tuple[Message, ...]
) -> list[Page]:
    """The pencilled row grows by one move a page, until it fails."""
    level, history, _ = planner.position
    state = (known | step.idea).widened()

    def pencil() -> Pencil:
        return _supposed(level, known, state, step.idea)

    pages = [Page(opening, pencil=pencil())]
    for move in step.trail:
        state |= move.finds.widened()
        if move.finds and move.sum.rule in PLAIN:
            continue
        argument = Argument(level, history, move, is_supposed=True)
        reasons, found = argument.reasons(), argument.conclusions()
        unsaid: list[Message] = []
        while found and reasons and words((*reasons, *found)) > MOST_WORDS:
            unsaid.insert(0, reasons.pop())  # The lit pegs show it.
        is_checked = not move.finds and None not in placed(level, state)
        check = move.sum.rows if is_checked else ()
        page = Page((*reasons, *found), argument.light(), pencil(), check=check)
        pages.append(page._replace(in_words=tuple(unsaid)))
    if step.cases:
        whole = planner.board.note(state, state - known | step.cases.leans_on)
        listing = Listing(level, history, step.cases, whole, whole - known)
        room = LONGEST_STEP - len(pages)
        pages += [page._replace(pencil=pencil()) for page in listing.pages(room)]
    verdict = [message("suppose.wrong"), *concluded(level, step.finds)]
    if len(pages) == LONGEST_STEP and words((*pages[-1].sentences, *verdict)) > MOST_WORDS:
        verdict = verdict[:1]
    return _ended(pages, verdict)


def pencilled(level: Level, known: Facts) -> Pencil | None:
    return Pencil(placed(level, known), (None,) * level.pegs) if known.true & PLACES else None


def _argued(argument: Argument) -> list[Page]:
    """In the rare step that names too many pegs, the last reasons are left to the picture."""
    reasons, found, unsaid = argument.reasons(), argument.conclusions(), list[Message]()
    while len(captions := paged([*reasons, *found])) > LONGEST_STEP and reasons:
        unsaid.insert(0, reasons.pop())
    first, *others = (Page(said, argument.light()) for said in captions)
    return [first._replace(in_words=tuple(unsaid)), *others]


def _supposed(level: Level, known: Facts, state: Facts, idea: Facts) -> Pencil:
    sure = placed(level, known)
    guessed = placed(level, state - known)
    guessed = tuple(None if own else peg for own, peg in zip(sure, guessed, strict=True))
    colour, place, _ = spell(idea.claims)[0]
    times = None if place else (colour, *bounds(level, idea, colour))
    return Pencil(
        sure, guessed, "supposed", times, (place, colour) if place and idea.false else None
    )


def _ended(pages: list[Page], conclusions: Sequence[Message]) -> list[Page]:
    """The conclusion shares the last page if it can, or if the step has no page to spare."""
    *others, last = pages
    said = (*last.sentences, *conclusions)
    if words(said) <= MOST_WORDS or len(pages) >= LONGEST_STEP:
        return [*others, last._replace(sentences=said)]
    return [*pages, last._replace(sentences=tuple(conclusions), light=Light(), in_words=())]
