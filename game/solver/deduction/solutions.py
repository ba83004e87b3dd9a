"""The plans for a position, which are the same however its board happens to be written.

The planner breaks ties by the order of colours, places and rows. So the board is first put in a
standard form, and the plans are then translated back. The same puzzle in other colours, places and
row order thus gets the same solution, and the same stars.
"""

from collections.abc import Collection, Hashable, Sequence
from typing import TypeVar, cast

from game.rules import Code, History, Level, Row, Symbol
from game.solver.codes.position import Position, positions
from game.solver.deduction.cases import Cases
from game.solver.deduction.facts import Claims, Facts, at, at_least, spell
from game.solver.deduction.planning import TECHNIQUES, Plan, planner_for
from game.solver.deduction.sums import Move, Technique
from game.solver.deduction.work import Inference, Step, Supposition
from game.steps import Steps

NOTHING = Facts()
ROUNDS = 3  # of telling rows, places and colours apart by each other

K = TypeVar("K", bound=Hashable)


def plans_for(
    position: Position,
    noted: Facts = NOTHING,
    techniques: Collection[Technique] = TECHNIQUES,
    most_work: int | None = None,
) -> Steps[list[Plan]]:
    """The best plan first. With one code left it is the only one. See `Planner.plans`."""
    level, history, _ = position
    forth = _standard_form(level, history)
    back = forth.reversed()
    rows = sorted(forth.rows, key=forth.rows.__getitem__)
    standard = [(forth.row(history[n - 1][0]), history[n - 1][1]) for n in rows]
    planner = yield from planner_for((yield from positions(level, standard))[-1], techniques)
    plans = []
    for plan in (yield from planner.plans(forth.facts(noted), most_work)):
        steps = []
        for step in plan.steps:
            steps.append(back.step(step))
            yield
        plans.append(plan._replace(steps=tuple(steps)))
    return plans


class _Renaming:
    """New names for a board's rows and places, both from 1, and for its colours."""

    def __init__(
        self, rows: dict[int, int], places: dict[int, int], colours: dict[Symbol, Symbol]
    ) -> None:
        self.rows, self.places, self.colours = rows, places, colours

    def reversed(self) -> "_Renaming":
        return _Renaming(_inverse(self.rows), _inverse(self.places), _inverse(self.colours))

    def row(self, pegs: Row) -> Row:
        moved = {self.places[n]: peg and self.colours[peg] for n, peg in enumerate(pegs, 1)}
        return tuple(moved[place] for place in sorted(moved))

    def claims(self, claims: Claims) -> Claims:
        renamed = 0
        for colour, place, times in spell(claims):
            colour = self.colours[colour]
            renamed |= at(self.places[place], colour) if place else at_least(colour, times)
        return renamed

    def facts(self, facts: Facts) -> Facts:
        return Facts(self.claims(facts.true), self.claims(facts.false))

    def step(self, step: Step) -> Step:
        return Step(self._inference(step.inference), tuple(map(self._move, step.tidying)))

    def _inference(self, inference: Inference) -> Inference:
        if isinstance(inference, Move):
            return self._move(inference)
        if isinstance(inference, Cases):
            return self._cases(inference)
        idea, trail, cases, leans_on = inference
        moves, cases = tuple(map(self._move, trail)), cases and self._cases(cases)
        return Supposition(self.facts(idea), moves, cases, self.facts(leans_on))

    def _move(self, move: Move) -> Move:
        old = move.sum
        renamed = old._replace(
            rows=tuple(self.rows[row] for row in old.rows),
            plus=self.claims(old.plus),
            minus=self.claims(old.minus),
            repeats=tuple(self.colours[colour] for colour in old.repeats),
        )
        focus = move.focus and self.colours[move.focus]
        return Move(renamed, self.facts(move.finds), self.facts(move.leans_on), focus)

    def _cases(self, cases: Cases) -> Cases:
        def way(old: Code) -> Code:
            pegs = cast(Code, self.row(old))
            return pegs if cases.are_codes else tuple(sorted(pegs))

        return cases._replace(
            source=cases.source and self.rows[cases.source],
            ways=tuple(map(way, cases.ways)),
            strikers=tuple(self.rows[row] for row in cases.strikers),
            left=tuple(map(way, cases.left)),
            finds=self.facts(cases.finds),
            leans_on=self.facts(cases.leans_on),
            crosses=self.claims(cases.crosses),
        )


def _standard_form(level: Level, history: History) -> _Renaming:
    """Rank the rows by their hints, then rank places, colours and rows by each other's ranks."""
    pegs = [
        (number, place, peg)
        for number, (row, _) in enumerate(history, 1)
        for place, peg in enumerate(row, 1)
        if peg
    ]
    rows = _ranks({number: list(hint) for number, (_, hint) in enumerate(history, 1)})
    places, colours = dict.fromkeys(range(1, level.pegs + 1), 0), dict.fromkeys(level.palette, 0)
    for _ in range(ROUNDS):
        seen = [(peg, (rows[peg[0]], places[peg[1]], colours[peg[2]])) for peg in pegs]
        rows, places = _refined(rows, seen, 0), _refined(places, seen, 1)
        colours = _refined(colours, seen, 2)
    row_order = sorted(rows, key=rows.__getitem__)
    place_order = sorted(places, key=places.__getitem__)
    as_met = [history[row - 1][0][place - 1] for row in row_order for place in place_order]
    colour_order = dict.fromkeys(filter(None, (*as_met, *level.palette)))
    return _Renaming(
        {row: new for new, row in enumerate(row_order, 1)},
        {place: new for new, place in enumerate(place_order, 1)},
        dict(zip(colour_order, level.palette, strict=True)),
    )


def _refined(
    ranks: dict[K, int], seen: Sequence[tuple[tuple[object, ...], tuple[int, ...]]], side: int
) -> dict[K, int]:
    """Tell apart those of equal rank by the ranks around their pegs."""
    around: dict[K, list[object]] = {name: [rank] for name, rank in ranks.items()}
    for peg, its_ranks in sorted(seen, key=lambda each: each[1]):
        around[cast(K, peg[side])].append(its_ranks)
    return _ranks(around)


def _ranks(traits: dict[K, list[object]]) -> dict[K, int]:
    ordered = sorted(traits.values())
    return {name: ordered.index(own) for name, own in traits.items()}


def _inverse(names: dict[K, K]) -> dict[K, K]:
    return {new: old for old, new in names.items()}
