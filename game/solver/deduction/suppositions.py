"""Supposing something, and finding a short way from there to a contradiction."""

from collections.abc import Sequence

from game.solver.deduction.cases import Cases, Lister, Scope
from game.solver.deduction.constraints import Constraints, Trail, has_failed, moves, pruned
from game.solver.deduction.facts import Facts, together
from game.solver.deduction.sums import Move, Sum
from game.solver.deduction.work import Step, Supposition, work_of
from game.steps import Steps

ROUNDS_WITH_LISTS = 2  # after these, a supposition may no longer end in a list

Ending = tuple[Trail, Cases | None]


def links(supposition: Supposition) -> int:
    """How many times the supposition reads a row or makes a list."""
    return sum(bool(move.sum.rows) for move in supposition.trail) + bool(supposition.cases)


class Refuter:
    """Refutes ideas with these sums, and with lists if there is a lister."""

    def __init__(self, board: Constraints, sums: Sequence[Sum], lister: Lister | None) -> None:
        self.board, self.sums, self.lister = board, sums, lister

    def refute(self, scope: Scope, idea: Facts, most_links: int) -> Steps[Supposition | None]:
        """The refutation with the least work that was found, or None."""
        found = []
        for trail, cases in (yield from self._endings(scope, idea, most_links)):
            found.append(self._supposition(scope.known, idea, trail, cases))
        found.sort(key=self._difficulty)
        if found and not found[0].cases and links(found[0]) <= most_links + 1:
            found[0] = yield from self._shortened(scope.known, found[0])
        return next((each for each in found if links(each) <= most_links), None)

    def _endings(self, scope: Scope, idea: Facts, rounds: int) -> Steps[list[Ending]]:
        """Make every move that the idea allows, round after round, until something fails."""
        known, trail = self.board.tidy(scope.known, idea)
        endings: list[Ending] = []
        for depth in range(rounds + 1):
            if has_failed(trail):
                return [*endings, (trail, None)]
            if depth == rounds:
                break
            yield
            possible = list(moves(self.sums, known))
            if failures := [((*trail, move), None) for move in possible if not move.finds]:
                return [*endings, *failures]
            if self.lister and depth < ROUNDS_WITH_LISTS and (cases := self._struck(scope, known)):
                endings.append((trail, cases))
            if not possible:
                break
            known, trail = self._replayed(known, trail, [move.sum for move in possible])
        return endings

    def _struck(self, scope: Scope, known: Facts) -> Cases | None:
        """The lightest list in which one or two rows strike every case."""
        assert self.lister
        lists = self.lister.lists(self.lister.narrowed(scope, known))
        struck = [cases for cases in lists if not cases.left and len(cases.strikers) <= 2]
        struck.sort(key=lambda cases: work_of(self.board.level, Step(cases)))
        return next(filter(None, map(self.lister.grounded, struck)), None)

    def _replayed(self, known: Facts, trail: Trail, sums: Sequence[Sum]) -> tuple[Facts, Trail]:
        """Go on from the trail with each of the sums in turn, up to any failure."""
        for each in sums:
            if has_failed(trail):
                break
            if move := next(moves([each], known), None):
                known, tidying = self.board.tidy(known, move.finds)
                trail += (move, *tidying) if move.finds else (move,)
        return known, trail

    def _shortened(self, known: Facts, best: Supposition) -> Steps[Supposition]:
        """Leave out each link in turn, since another row may fail without it."""
        start, opening = self.board.tidy(known, best.idea)
        sums = [move.sum for move in best.trail if move.sum.rows]
        for spare in sums[:-1] if len(sums) > 2 else ():
            yield
            kept = [move.sum for move in best.trail if move.sum.rows and move.sum is not spare]
            state, trail = self._replayed(start, opening, kept)
            failures: list[Move] = [] if has_failed(trail) else list(moves(self.sums, state))
            ends = [(*trail, move) for move in failures if not move.finds]
            for end in [trail] if has_failed(trail) else ends:
                best = min(
                    best, self._supposition(known, best.idea, end, None), key=self._difficulty
                )
        return best

    @staticmethod
    def _supposition(known: Facts, idea: Facts, trail: Trail, cases: Cases | None) -> Supposition:
        leans_on = cases.leans_on if cases else Facts()
        trail = pruned((known | idea).widened(), trail, leans_on)
        leans_on |= together(move.leans_on for move in trail)
        return Supposition(idea, trail, cases, leans_on & known)

    def _difficulty(self, supposition: Supposition) -> tuple[int, int, int]:
        earlier_facts = supposition.leans_on.narrowed().claims.bit_count()
        return work_of(self.board.level, Step(supposition)), len(supposition.trail), earlier_facts
