"""The way from Tip to a row that fits."""

from collections.abc import Collection, Sequence
from itertools import groupby
from random import Random

from game.app.coach.choosing import best_row, choosing, chosen
from game.app.coach.doubts import doubts
from game.app.coach.pages import Light, Marks, Page, Pencil, Table, Tip, Way
from game.app.coach.telling import (
    is_no_black,
    no_black_tip,
    pencilled,
    step_tip,
    technique_of,
    wording,
)
from game.app.coach.terms import as_marks
from game.app.coach.verdicts import reason_for
from game.app.text.language import Message, message
from game.app.text.phrases import rows_named
from game.rules import Code, History, Level
from game.solver.codes.position import positions
from game.solver.deduction.facts import Facts, black_claims
from game.solver.deduction.planning import TECHNIQUES, Plan, Planner, planner_for
from game.solver.deduction.puzzles import compose
from game.solver.deduction.sums import Move, Technique
from game.solver.suggestions.fitting import best_fitting
from game.steps import Steps

LONG_WAY = 30  # pages; a longer way says so first, and makes no puzzle
MOST_PAGES = 10  # while several codes fit
NO_NOTES = Marks()


def way(
    level: Level,
    history: History,
    notes: Marks = NO_NOTES,
    techniques: Collection[Technique] = TECHNIQUES,
) -> Steps[Way]:
    """Wrong notes, where to look, the reasoning, and the row. Raises NoCodeFits if none does."""
    position = (yield from positions(level, history))[-1]
    row = yield from best_fitting(position)
    planner = yield from planner_for(position, techniques)
    tips, known = yield from doubts(planner, notes)
    if position.size == 1:
        return (yield from _to_the_code(planner, tips, known, row))
    if history:
        steps, known = yield from _to_a_choice(planner, known, row, MOST_PAGES - _length(tips) - 1)
    else:
        steps = [Tip(message("way.start"), (Page((message("way.start.text"),)),))]
    said = [message("row.check")] if history else []
    last = _last(planner, [*said, reason_for(position, row)], chosen(level, known, row), row)
    return Way((*tips, *steps, Tip(message("row.title"), (last,))), row, is_proof=False)


def techniques_up_to(chapter: str) -> tuple[Technique, ...]:
    """What the course has taught by the end of a chapter. Reading hints is a way of counting."""
    taught = (chapter or TECHNIQUES[-1], "count-places")
    return TECHNIQUES[: max(n for n, name in enumerate(TECHNIQUES, 1) if name in taught)]


def short_puzzle(level: Level, difficulty: int, rng: Random) -> Steps[tuple[History, Way]]:
    """A puzzle with its solution, which is a proof and is not long. May raise NoSuchPuzzle."""
    while True:
        history = yield from compose(level, difficulty, rng)
        solution = yield from way(level, history)
        if solution.is_proof and len(solution.pages) <= LONG_WAY:
            return history, solution


def _to_the_code(planner: Planner, tips: list[Tip], noted: Facts, code: Code) -> Steps[Way]:
    level = planner.position.level
    plan, *_ = yield from planner.plans(noted)
    steps, known = yield from _told(planner, noted, plan)
    solved = planner.board.note(known, Facts(black_claims(code)))
    if plan.is_whole:
        last = _last(planner, [message("row.code")], chosen(level, solved, code), code)
    else:
        last = _last(planner, [message("row.unproved")], chosen(level, known, code), code)
    steps.append(Tip(message("way.one"), (last,), as_marks(level, solved - known)))
    lead = [message("way.one.text")]
    if (length := _length([*tips, *steps]) + 1) > LONG_WAY:
        lead.append(message("way.long", n=length))
    opening = _opening(planner, noted, plan, steps[:-1], lead)
    return Way((*tips, opening, *steps), code, plan.is_whole)


def _to_a_choice(
    planner: Planner, noted: Facts, row: Code, room: int
) -> Steps[tuple[list[Tip], Facts]]:
    """All the codes that fit, if they can be shown; or else the best facts, and how to go on."""
    level, history, _ = planner.position
    for plan in (yield from planner.plans(noted, most=room - 2)):
        steps, known = yield from _told(planner, noted, plan)
        opening = _opening(planner, noted, plan, steps, [message("way.several")])
        if plan.is_whole:
            said = (message("choose.among", n=planner.position.size),)
            last = steps[-1].pages[-1]
            page = last._replace(sentences=said, light=Light(), table=_settled(last), in_words=())
            steps.append(Tip(message("choose.title"), (page,)))
        else:
            steps.append(choosing(level, history, known, row))
        if _length(steps) < room:
            return [opening, *steps], known
    raise AssertionError("the plan with no steps always has room")


def _settled(page: Page) -> Table | None:
    """The page's table, with no row in question."""
    cases = tuple(case._replace(would=None) for case in page.table.cases) if page.table else ()
    return page.table and page.table._replace(cases=cases, row=None)


def _told(planner: Planner, known: Facts, plan: Plan) -> Steps[tuple[list[Tip], Facts]]:
    tips = []
    for _, run in groupby(plan.steps, key=lambda step: is_no_black(step) or step):
        yield
        steps = list(run)
        if isinstance(steps[0], Move) and not steps[1:] and not steps[0].finds - known:
            continue  # The step before has drawn this conclusion too.
        if len(alike := list(filter(is_no_black, steps))) > 1:
            tip, known = no_black_tip(planner, known, alike)
        else:
            tip, known = step_tip(planner, known, steps[0])
        tips.append(tip)
    return tips, known


def _opening(
    planner: Planner, known: Facts, plan: Plan, steps: Sequence[Tip], lead: list[Message]
) -> Tip:
    """Where to look, for a player who wants to go on alone."""
    level, history, _ = planner.position
    if steps:
        rows = next((page.light.rows for page in steps[0].pages if page.light.rows), ())
        rows = rows[:1] if is_no_black(plan.steps[0]) else rows
        _, question = wording(technique_of(plan.steps[0]) if rows else "tidy")
    elif plan.is_whole:
        rows, question = (), message("ask.tidy")
    else:
        rows, question = (best_row(history),), message("ask.choose")
    look = message("way.look", rows=rows_named(rows)) if rows else message("way.look.notes")
    said = (*lead, look) if lead[1:] else (*lead, look, question)
    light = Light(rows, blacks=rows, whites=rows)
    page = Page(said, light, pencilled(level, known), known=as_marks(level, known))
    return Tip(message("way.title"), (page,))


def _last(planner: Planner, said: list[Message], pencil: Pencil, row: Code) -> Page:
    rows = tuple(range(1, len(planner.position.history) + 1))
    in_words = (message("row.pegs", pegs=list(row)),)
    return Page(tuple(said), pencil=pencil, check=rows, in_words=in_words)


def _length(tips: Sequence[Tip]) -> int:
    return sum(len(tip.pages) for tip in tips)
