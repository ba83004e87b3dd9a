"""Supposing something, and finding the shortest way from there to a sum that fails."""

from collections.abc import Iterator
from typing import NamedTuple

from game.solver.deduction.constraints import PLAIN, Constraints, Trail, has_failed, moves, pruned
from game.solver.deduction.facts import Facts, together
from game.solver.deduction.sums import Move
from game.steps import Steps

LONGEST = 3  # moves that read rows; tidying is not counted
RIVALS = 4  # short refutations that are compared before one is chosen


class Refutation(NamedTuple):
    supposed: Facts
    trail: Trail  # ends in a failure


def refute_one(
    board: Constraints, known: Facts, worth: dict[Facts, int]
) -> Steps[Refutation | None]:
    """Of these wrong ideas, refute the one that is worth the most for the effort.

    Once one is refuted, a longer refutation is looked for only if it would be worth far more.
    """
    ideas = sorted(worth, key=lambda idea: -worth[idea])
    searches = {idea: _search(board, known, idea) for idea in ideas}
    found: list[Refutation] = []
    for length in range(LONGEST + 1):
        for idea in ideas:
            yield
            # A search gives None at each pause, and an empty trail when a length is exhausted.
            while (trail := next(searches[idea], ())) is None:
                yield
            if trail:
                found.append(Refutation(idea, pruned((known | idea).widened(), trail, Facts())))
                if len(found) >= RIVALS or length == LONGEST:
                    break
        if found:
            best = max(worth[each.supposed] for each in found)
            ideas = [idea for idea in ideas if worth[idea] > 2 * best][:RIVALS]
    return max(found, key=lambda each: worth[each.supposed] / effort(each.trail), default=None)


def effort(trail: Trail) -> int:
    """Roughly how much there is to read and check."""
    said = [move for move in trail if move.sum.rule not in PLAIN]
    return 1 + sum(
        3 + 3 * len(m.sum.rows) ** 2 + m.leans_on.narrowed().claims.bit_count() for m in said
    )


def _search(board: Constraints, known: Facts, idea: Facts) -> Iterator[Trail | None]:
    """Breadth first: look for a failure by tidying alone, then with one move more each time."""
    start, trail = board.tidy(known, idea)
    yield trail if has_failed(trail) else ()
    reached = {start: trail}
    frontier = [start]
    for length in range(1, LONGEST + 1):
        if length == LONGEST and not _may_fail(board, start, LONGEST):
            return
        options: dict[tuple[Facts, Facts], Move] = {}
        for state in frontier:
            possible = list(moves(board.rows, state))
            if failures := [(*reached[state], move) for move in possible if not move.finds]:
                yield min(failures, key=lambda way: effort(pruned(known, way, Facts())))
            if length < LONGEST or _may_fail(board, state, 1):
                for move in possible:
                    options.setdefault((state, move.finds), move)
            yield None
        frontier = []
        for (state, _), move in options.items():
            after, tidying = board.tidy(state, move.finds)
            trail = (*reached[state], move, *tidying)
            if has_failed(trail):
                yield trail
            elif after not in reached:
                reached[after] = trail
                frontier.append(after)
            yield None
        yield ()


def _may_fail(board: Constraints, state: Facts, rounds: int) -> bool:
    """Whether making all the moves at once fails in so many rounds. If not, no single moves do."""
    for _ in range(rounds):
        possible = list(moves(board.rows, state))
        finds = together(move.finds for move in possible).widened()
        if finds.true & finds.false or not all(move.finds for move in possible):
            return True
        state, trail = board.tidy(state, finds)
        if has_failed(trail):
            return True
    return False
