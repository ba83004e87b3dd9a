"""Taking the easiest step that says the most, again and again."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import Level
from game.rules.levels import most_times
from game.solver.codes.position import Position, positions
from game.solver.codes.table import full_rows
from game.solver.deduction.constraints import Constraints, NoProgress, Trail, moves
from game.solver.deduction.facts import (
    COUNTS,
    PLACES,
    Facts,
    NotAt,
    NotTimes,
    at_least,
    by_the_rules,
    certain,
    ruled_out,
    together,
)
from game.solver.deduction.sums import Move, Sum, Technique
from game.solver.deduction.suppositions import Refutation, refute_one
from game.solver.inputs import LooseHistory
from game.steps import Steps, finish


class Step(NamedTuple):
    """The first five fields are public. Those after them are for going on from it."""

    technique: Technique
    rows: tuple[int, ...]  # from 1; with the earlier steps, they prove it
    not_at: NotAt
    not_times: NotTimes
    chain: tuple["Step", ...]  # the steps inside a supposition; the last of them fails
    after: Facts
    proof: Trail  # one move, or the way from what is supposed to a failure

    @property
    def difficulty(self) -> int:
        """1 for at most one row, 2 for two rows at once, and 3 for a supposition."""
        return 3 if self.chain else max(1, len(self.rows))


def deduce(level: Level, history: LooseHistory) -> tuple[Step, ...]:
    """All that the techniques reach, always by the easiest that applies."""
    reasoner = Reasoner(finish(positions(level, history))[-1])
    steps = finish(reasoner.steps(by_the_rules(level), until=reasoner.certain))
    steps += reasoner.gaps(steps[-1].after if steps else by_the_rules(level))
    # With a single colour, finding that it fills a place rules nothing out.
    return tuple(step for step in steps if step.not_at or step.not_times)


class Reasoner:
    """The codes that fit only say which suppositions are worth trying. They prove nothing."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.level = position.level
        self.board = Constraints(position.level, position.history)
        self.certain = certain(position)

    def steps(self, known: Facts, until: Facts) -> Steps[list[Step]]:
        """Step after step, until these facts are known or no step is left."""
        steps = []
        while until - known and (step := (yield from self.next_step(known))):
            steps.append(step)
            known = step.after
        return steps

    def next_step(self, known: Facts, difficulty: int = 3) -> Steps[Step | None]:
        """A step of at most this difficulty. What is known must hold of every code that fits."""
        board = self.board
        for sums in (board.tidying + board.one_row, board.two_rows)[:difficulty]:
            yield
            if step := self._best_step(sums, known):
                return step
        if difficulty < 3:
            return None
        news = (self.certain - known).narrowed().singly()
        return (yield from self._suppose(known, [fact.opposite for fact in news]))

    def _best_step(self, sums: list[Sum], known: Facts) -> Step | None:
        def merit(move: Move) -> tuple[bool, bool, int]:
            """Plain readings come even before tidying, which would seem to overlook them."""
            borrowed = (move.leans_on - rules).narrowed().claims.bit_count()
            worth = _worth(self.board.settle(known, move.finds)[0] - known)
            return move.is_reading, not move.sum.rows, worth - 2 * borrowed - 4 * bool(move.focus)

        rules = by_the_rules(self.level)
        move = max(moves(sums, known), key=merit, default=None)
        return move and self._step(move.sum.rule.technique, known, move.finds, (move,))

    def _suppose(self, known: Facts, wrong: list[Facts]) -> Steps[Step | None]:
        """Refute one of these ideas. Each is a single fact."""
        worth = {}
        for idea in wrong:
            worth[idea] = _worth(self._unlocked(known, idea.opposite) - known)
            yield
        refutation = yield from refute_one(self.board, known, worth)
        yield
        return refutation and self._supposition(known, refutation, refutation.supposed.opposite)

    def gaps(self, known: Facts) -> Iterator[Step]:
        """Counts that are ruled out between two that are not. Notes cannot hold them."""
        table = full_rows(self.level)
        for colour in self.level.palette:
            for times in range(1, most_times(self.level)):
                idea = Facts(at_least(colour, times), at_least(colour, times + 1))
                holders = table.at_least[colour][times] & ~table.at_least[colour][times + 1]
                if idea.claims & known.claims or holders & self.position.codes:
                    continue
                if refutation := finish(refute_one(self.board, known, {idea: 1})):
                    step = self._supposition(known, refutation, Facts())
                    yield step._replace(not_times=frozenset({(colour, times)}))

    def _unlocked(self, known: Facts, finds: Facts) -> Facts:
        """All that single rows show, once these finds are known too."""
        while finds:
            known, _ = self.board.tidy(known, finds)
            finds = together(move.finds for move in moves(self.board.one_row, known))
        return known

    def _step(self, technique: Technique, known: Facts, finds: Facts, proof: Trail) -> Step:
        after, _ = self.board.settle(known, finds)
        if finds and after == known:
            raise NoProgress(f"a step of {technique} found nothing new")
        rows = tuple(sorted({row for move in proof for row in move.sum.rows}))
        return Step(technique, rows, *self._news(known, after), (), after, proof)

    def _supposition(self, known: Facts, refutation: Refutation, finds: Facts) -> Step:
        supposed, trail = refutation
        chain, before = [], (known | supposed).widened()
        for link in _links(trail):
            lead = next((move for move in link if move.sum.rows), link[-1]).sum
            after = before | together(move.finds for move in link).widened()
            news = self._news(before, after)
            rows = tuple(sorted(lead.rows))
            chain.append(Step(lead.rule.technique, rows, *news, (), after, link))
            before = after
        step = self._step("suppose", known, finds, trail)
        return step._replace(chain=tuple(chain))

    def _news(self, before: Facts, after: Facts) -> tuple[NotAt, NotTimes]:
        old_places, old_counts = ruled_out(self.level, before)
        places, counts = ruled_out(self.level, after)
        return places - old_places, counts - old_counts


def _worth(news: Facts) -> int:
    """A colour that is in, or a place that is found, counts for more than a cross."""
    true, false = news
    return 2 * (true & PLACES).bit_count() + 3 * (true & COUNTS).bit_count() + false.bit_count()


def _links(trail: Trail) -> list[Trail]:
    """Each move that reads rows, with the tidying around it."""
    starts = [index for index, move in enumerate(trail) if move.sum.rows][1:]
    return [trail[a:b] for a, b in zip([0, *starts], [*starts, len(trail)], strict=True)]
