"""The way from Tip to a row that fits: wrong notes, where to look, the reasoning, the row."""

from collections.abc import Collection, Sequence

from game.app.coach.captions import fits
from game.app.coach.choosing import best_row, choosing, chosen
from game.app.coach.doubts import doubts
from game.app.coach.pages import Light, Marks, Page, Pencil, Tip, Way
from game.app.coach.summary import MOST_LINES, Stretch, conclusions
from game.app.coach.telling import Teller, pencilled, settled, wording
from game.app.coach.terms import as_marks
from game.app.coach.verdicts import reason_for
from game.app.text.language import Message, message
from game.app.text.phrases import rows_named
from game.rules import Code, History, Level
from game.solver.codes.position import Position, positions
from game.solver.deduction.constraints import Constraints
from game.solver.deduction.facts import Facts, black_claims, by_the_rules
from game.solver.deduction.planning import TECHNIQUES, Plan, planner_for
from game.solver.deduction.solutions import plans_for
from game.solver.deduction.sums import Technique
from game.solver.deduction.work import Step, rows_read, with_last_page
from game.solver.suggestions.fitting import best_fitting
from game.steps import Steps

MOST_PAGES = 10  # while several codes fit
NO_NOTES = Marks()


def way(
    level: Level,
    history: History,
    notes: Marks = NO_NOTES,
    techniques: Collection[Technique] = TECHNIQUES,
) -> Steps[Way]:
    """The whole tip for a board. Raises NoCodeFits if its hints contradict each other."""
    position = (yield from positions(level, history))[-1]
    row = yield from best_fitting(position)
    tips, known = list[Tip](), by_the_rules(level)
    if notes:
        tips, known = yield from doubts((yield from planner_for(position, techniques)), notes)
    board = Constraints(level, history)
    if position.size == 1:
        plan, *_ = yield from plans_for(position, known, techniques)
        return (yield from _to_the_code(Teller(board, history, known), tips, plan, row))
    if history:
        room = MOST_PAGES - _length(tips) - 1
        plans = yield from plans_for(position, known, techniques, most_work=room - 2)
        steps, known = yield from _to_a_choice(position, board, known, plans, row, room)
    else:
        steps = [Tip(message("way.start"), (Page((message("way.start.text"),)),))]
    said = [message("row.check")] if history else []
    last = _last(history, [*said, reason_for(position, row)], chosen(level, known, row), row)
    return Way((*tips, *steps, Tip(message("row.title"), (last,))), row, is_proof=False)


def _to_the_code(teller: Teller, doubted: list[Tip], plan: Plan, code: Code) -> Steps[Way]:
    level, title = teller.level, message("way.one")
    steps, last_tidying = with_last_page(level, plan.steps) if plan.is_whole else (plan.steps, ())
    tips = [*doubted, _opening(teller, plan, message("way.one.text"))]
    stretches = []
    for step, whole_step in zip(steps, plan.steps, strict=True):
        yield
        start = _length(tips)
        tips.append(teller.tip(step))
        stretches.append(Stretch.of(whole_step, range(start, _length(tips))))
    known = teller.known
    solved = teller.board.note(known, Facts(black_claims(code)))
    said = [sentence for move in last_tidying for sentence in teller.tidied(move)]
    if not plan.is_whole:
        said = [message("row.unproved")]
    elif not said:
        said = [message("row.code")]
    elif fits(level, title, [*said, message("row.solved")]):
        said.append(message("row.solved"))
    pencil = chosen(level, solved if plan.is_whole else known, code)
    last = _last(teller.history, said, pencil, code)
    tips.append(Tip(title, (last,), as_marks(level, solved - known)))
    if plan.is_whole and stretches:  # The page of the code belongs to the last line.
        last_page = range(_length(tips) - 1, _length(tips))
        stretches[-1] = stretches[-1].then(Stretch(Facts(), frozenset(), last_page))
    lines = conclusions(level, stretches), conclusions(level, stretches, MOST_LINES)
    return Way(tuple(tips), code, plan.is_whole, *lines)


def _to_a_choice(
    position: Position, board: Constraints, noted: Facts, plans: list[Plan], row: Code, room: int
) -> Steps[tuple[list[Tip], Facts]]:
    """The first plan that has room: a list of the codes that fit, or some facts and a choice."""
    level, history, _ = position
    for plan in plans:
        teller = Teller(board, history, noted)
        tips = [_opening(teller, plan, message("way.several"))]
        for step in plan.steps:
            yield
            tips.append(teller.tip(step))
        if plan.is_whole and (listed := tips[-1].pages[-1]).table:
            said = (message("choose.among", n=position.size),)
            page = Page(said, pencil=listed.pencil, table=settled(listed.table), known=listed.known)
            tips.append(Tip(message("choose.title"), (page,)))
        else:
            tips.append(choosing(level, history, teller.known, row))
        if _length(tips) <= room:
            return tips, teller.known
    raise AssertionError("the plan with no steps always has room")


def _opening(teller: Teller, plan: Plan, lead: Message) -> Tip:
    """Where to look, for a player who wants to go on alone. It gives nothing away."""
    level, known = teller.level, teller.known
    if plan.steps:
        rows = _first_rows(plan.steps[0])
        _, question = wording(plan.steps[0].technique if rows else "tidy")
    elif plan.is_whole or not teller.history:
        rows, question = (), message("ask.tidy")
    else:
        rows, question = (best_row(teller.history),), message("ask.choose")
    look = message("way.look", rows=rows_named(rows)) if rows else message("way.look.notes")
    light = Light(rows, blacks=rows, whites=rows)
    page = Page(
        (lead, look, question), light, pencilled(level, known), known=as_marks(level, known)
    )
    return Tip(message("way.title"), (page,))


def _first_rows(step: Step) -> tuple[int, ...]:
    return rows_read(step.inference)[: 2 if step.technique in ("compare", "add") else 1]


def _last(history: History, said: list[Message], pencil: Pencil, row: Code) -> Page:
    """The row, to be checked against every played one."""
    rows = tuple(range(1, len(history) + 1))
    in_words = (message("row.pegs", pegs=list(row)),)
    return Page(tuple(said), pencil=pencil, check=rows, in_words=in_words)


def _length(tips: Sequence[Tip]) -> int:
    return sum(len(tip.pages) for tip in tips)
