"""`deduce`: all that the planner's steps can show, with no goal, the easiest step first."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import Level
from game.rules.levels import most_times
from game.solver.codes.position import positions
from game.solver.deduction.cases import Cases, Scope
from game.solver.deduction.constraints import NoProgress, moves
from game.solver.deduction.facts import Facts, NotAt, NotTimes, at_least, ruled_out
from game.solver.deduction.planning import Planner, planner_for
from game.solver.deduction.sums import Move, Technique
from game.solver.deduction.suppositions import Refuter
from game.solver.deduction.work import Inference, Step, Supposition, rows_read, work_of
from game.solver.inputs import LooseHistory
from game.steps import finish

LINKS = 3  # steps inside a supposition


class Deduction(NamedTuple):
    """One step, as `deduce` gives it. Rows and places count from 1."""

    technique: Technique
    rows: tuple[int, ...]  # with the earlier steps, they prove it
    not_at: NotAt  # the (place, colour) pairs that it rules out
    not_times: NotTimes  # the (colour, count) pairs that it rules out
    chain: tuple["Deduction", ...]  # the steps inside a supposition; the last of them fails


def deduce(level: Level, history: LooseHistory) -> tuple[Deduction, ...]:
    """The steps that the rows allow, in order. Raises NoCodeFits if the hints clash."""
    planner = finish(planner_for(finish(positions(level, history))[-1]))
    scope, found = planner.start, []
    while planner.certain - scope.known and (inference := easiest(planner, scope)):
        after = planner.board.note(scope.known, inference.finds)
        if after == scope.known:
            raise NoProgress(f"a step of {Step(inference).technique} found nothing new")
        found.append(_deduction(level, scope.known, after, inference))
        scope = planner.lister.narrowed(scope, after)
    found += _gaps(planner, scope)
    # With a single colour, finding that it fills a place rules nothing out.
    return tuple(each for each in found if each.not_at or each.not_times)


def easiest(planner: Planner, scope: Scope) -> Inference | None:
    """A move on one row if there is any, then one on two rows, then a supposition or a list."""
    level, known = planner.position.level, scope.known

    def merit(move: Move) -> tuple[bool, bool, int, int]:
        """Plain readings come even before tidying, which would seem to overlook them."""
        allows = planner.lister.codes.having(scope.codes, move.finds).bit_count()
        return not move.is_reading, bool(move.sum.rows), work_of(level, Step(move)), allows

    for sums in (planner.board.tidying + planner.one_row, planner.two_rows):
        if move := min(moves(sums, known), key=merit, default=None):
            return move
    options: list[Inference] = [*finish(planner.suppositions(planner.refuter, scope, LINKS))]
    useful = (cases for cases in planner.lister.lists(scope) if cases.finds)
    options += filter(None, map(planner.lister.grounded, useful))
    options = options or [*finish(planner.suppositions(_thorough(planner), scope, LINKS))]
    return min(options, key=lambda inference: work_of(level, Step(inference)), default=None)


def _thorough(planner: Planner) -> Refuter:
    """A refuter that also reads two rows at once. A tip never does, as that is hard to follow."""
    return Refuter(planner.board, planner.board.rows, planner.lister)


def _gaps(planner: Planner, scope: Scope) -> Iterator[Deduction]:
    """Counts that are ruled out between two that are not, such as red once but not never or twice.

    `Facts` cannot hold these, so they come last and nothing builds on them.
    """
    level, _, codes = planner.position
    for colour in level.palette:
        for times in range(1, most_times(level)):
            idea = Facts(at_least(colour, times), at_least(colour, times + 1))
            if idea.claims & scope.known.claims or planner.lister.codes.having(codes, idea):
                continue
            if refuted := finish(_thorough(planner).refute(scope, idea, LINKS)):
                step = _deduction(level, scope.known, scope.known, refuted)
                yield step._replace(not_times=frozenset({(colour, times)}))


def _deduction(level: Level, before: Facts, after: Facts, inference: Inference) -> Deduction:
    old_places, old_counts = ruled_out(level, before)
    places, counts = ruled_out(level, after)
    chain = tuple(_chain(level, before, inference)) if isinstance(inference, Supposition) else ()
    rows = tuple(sorted(rows_read(inference)))
    return Deduction(
        Step(inference).technique, rows, places - old_places, counts - old_counts, chain
    )


def _chain(level: Level, known: Facts, supposition: Supposition) -> Iterator[Deduction]:
    """A step for each move that reads a row and for a list, each with the tidying around it."""
    inner: list[Move | Cases] = [*supposition.trail, *filter(None, [supposition.cases])]
    leads = [index for index, each in enumerate(inner) if rows_read(each)] or [len(inner) - 1]
    before = after = (known | supposition.idea).widened()
    for lead, end in zip(leads, [*leads[1:], len(inner)], strict=True):
        for each in inner[:end]:
            after |= each.finds.widened()
        yield _deduction(level, before, after, inner[lead])
        before = after
