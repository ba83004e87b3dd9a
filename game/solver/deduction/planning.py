"""Planning the fewest pages from what the player knows to the codes that fit."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple, get_args

from game.solver.codes.position import Position
from game.solver.deduction.cases import MOST_CASES, MOST_STRIKES, Cases, Lister, Scope
from game.solver.deduction.constraints import PLAIN, Constraints, Trail, has_failed, moves, pruned
from game.solver.deduction.facts import PLACES, Facts, by_the_rules, certain, news_of, together
from game.solver.deduction.sums import Move, Technique
from game.steps import Steps

TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
LONGEST_STEP = 5  # pages
WIDTH = 6  # lines of reasoning that are followed at each length
WIDE_FOR = 90  # states; after that only the best line is followed
RIVALS = 6  # suppositions that are compared
MOST_TRIES = 150  # suppositions that lead nowhere, before the search gives up
MOST_BURDEN = 7  # of a list; half of that if it has few pages to say so
MOST_LINK_FINDS = 4  # that one page of a supposition can name
# Of a move, in pages. The others take 1.
EFFORT = {"outside": 2, "no-white": 2, "compare": 3, "add": 4}


class Supposition(NamedTuple):
    """An idea, and moves from it that end in a failure, or in cases that are all struck."""

    idea: Facts
    trail: Trail
    cases: Cases | None
    leans_on: Facts

    @property
    def finds(self) -> Facts:
        return self.idea.opposite


Inference = Move | Cases | Supposition


class Plan(NamedTuple):
    """It is whole if it ends in the code, or in a list of just the codes that fit."""

    steps: tuple[Inference, ...]
    is_whole: bool


class _Line(NamedTuple):
    """A line of reasoning. What its last step finds is not yet in `scope`."""

    allows: int  # codes
    steps: tuple[Inference, ...]
    scope: Scope
    finds: Facts


def effort(step: Inference) -> int:
    """About the pages that a step takes, and more for one that is hard to follow."""
    match step:
        case Move():
            return 0 if step.sum.rule in PLAIN else EFFORT.get(step.sum.rule.technique, 1)
        case Cases():
            laid_out = 1 + bool(step.hidden) + step.hidden // MOST_CASES + step.burden // 3
            laid_out += min(step.gaps, 3)
            return laid_out + len(step.strikers) + (len(step.left) > 1)
        case Supposition():
            return 2 + sum(map(effort, step.trail)) + (effort(step.cases) if step.cases else 0)


def planner_for(position: Position, techniques: Collection[Technique]) -> Steps["Planner"]:
    level, history, _ = position
    board = Constraints(level, history)
    yield
    lister = Lister(level, history)
    for number in range(1, len(history) + 1):
        yield
        lister.read(number)
    yield
    return Planner(position, board, lister, techniques)


class Planner:
    """The codes that fit only say which suppositions are worth trying. They prove nothing."""

    def __init__(
        self,
        position: Position,
        board: Constraints,
        lister: Lister,
        techniques: Collection[Technique],
    ) -> None:
        self.position, self.board, self.lister = position, board, lister
        self.techniques = techniques
        self.certain = certain(position)
        self.start = lister.narrowed(lister.start, by_the_rules(position.level))
        self._tries: Counter[Facts] = Counter()
        self.one_row = [each for each in board.one_row if each.rule.technique in techniques]
        self.sums = self.one_row + [e for e in board.two_rows if e.rule.technique in techniques]

    def plans(self, noted: Facts, most: int | None = None) -> Steps[list[Plan]]:
        """The whole plans that were found, easiest first; then beginnings, the most helpful first.

        Lines of equal effort compete, and those whose facts allow the fewest codes go on.
        """
        start, known = self.start, self.board.note(self.start.known, noted)
        lines = defaultdict(list, {0: [_Line(start.codes.bit_count(), (), start, noted)]})
        whole: dict[tuple[Inference, ...], int] = {}
        begun: list[_Line] = []
        seen: set[Facts] = set()
        while lines and (spent := min(lines)) <= min([*whole.values(), most or spent]):
            room = WIDTH if len(seen) < WIDE_FOR else 1
            for line in sorted(lines.pop(spent), key=lambda line: line.allows):
                if not room or (len(seen) >= WIDE_FOR and line.allows > begun[-1].allows):
                    break
                yield
                if line.steps and isinstance(last := line.steps[-1], Cases):
                    last = self.lister.grounded(last)
                    if last.burden > MOST_BURDEN // (1 + (len(last.strikers) == MOST_STRIKES)):
                        continue
                    line = line._replace(steps=(*line.steps[:-1], last))
                after, tidying = self.board.tidy(line.scope.known, line.finds)
                steps = line.steps + tidying
                if self._is_whole(line.steps, after):
                    steps = self._needed(known, steps, Facts(after.true & PLACES))
                    whole[steps] = sum(map(effort, steps))
                    room -= 1
                elif after not in seen:
                    seen.add(after)
                    room -= 1
                    if not begun or line.allows < begun[-1].allows:
                        begun.append(line)
                    scope = self.lister.narrowed(line.scope, after)
                    may_suppose = not most and line.allows == begun[-1].allows
                    for step in (yield from self._next_steps(scope, may_suppose)):
                        yield
                        allows = self.lister.codes.having(scope.codes, step.finds).bit_count()
                        allows = 0 if self._is_whole((step,), after) else allows
                        further = _Line(allows, (*steps, step), scope, step.finds)
                        lines[spent + effort(step)].append(further)
        plans = [Plan(steps, True) for steps in sorted(whole, key=whole.__getitem__)]
        for line in sorted(begun, key=_doubt_for_effort):
            wanted = together(step.finds for step in line.steps if _reads_rows(step))
            plans.append(Plan(self._needed(known, line.steps, wanted), False))
            yield
        return plans

    def _is_whole(self, steps: tuple[Inference, ...], known: Facts) -> bool:
        if steps and isinstance(last := steps[-1], Cases) and last.are_codes:
            return len(last.left) == self.position.size
        return (known.true & PLACES).bit_count() == self.position.level.pegs

    def _next_steps(self, scope: Scope, may_suppose: bool) -> Steps[list[Inference]]:
        easiest: dict[Facts, Inference] = {}
        plain = Facts()
        for start in range(0, len(self.sums), 200):
            yield
            for move in moves(self.sums[start : start + 200], scope.known):
                if len(move.sum.rows) == 1:
                    plain |= move.finds
                elif move.finds & plain:
                    continue  # One row shows some of it more easily.
                easiest.setdefault(move.finds, move)
        steps = list(easiest.values())
        for cases in self.lister.lists(scope) if "try" in self.techniques else ():
            yield
            is_brief = len(cases.strikers) < MOST_STRIKES or len(cases.left) == 1
            if self._is_whole((cases,), Facts()) or (cases.finds and is_brief):
                steps.append(cases)
        is_stuck = all(isinstance(step, Cases) and step.are_codes for step in steps)
        if is_stuck and may_suppose and "suppose" in self.techniques:
            steps += yield from self._suppositions(scope)
        return steps

    def _suppositions(self, scope: Scope) -> Steps[list[Supposition]]:
        """A few wrong ideas, refuted. The likely ones are tried first."""
        wrong = (self.certain - scope.known).narrowed().opposite
        having = self.lister.codes.having
        likely = {idea: having(scope.codes, idea).bit_count() for idea in wrong.singly()}
        found: list[Supposition] = []
        for idea in sorted(likely, key=lambda idea: (self._tries[idea], -likely[idea])):
            if self._tries.total() >= MOST_TRIES or len(found) == RIVALS:
                break
            if refuted := (yield from self.refute(scope, idea)):
                found.append(refuted)
            else:
                self._tries[idea] += 1
        return found

    def refute(self, scope: Scope, idea: Facts) -> Steps[Supposition | None]:
        """Follow the idea, one row at a time, for as long as a step may be."""
        start = (scope.known | idea).widened()
        known, trail = self.board.tidy(scope.known, idea)
        endings: list[tuple[Trail, Cases | None]] = []
        for depth in range(LONGEST_STEP - 1):
            yield
            possible = [] if has_failed(trail) else list(moves(self.one_row, known))
            failures = [(*trail, move) for move in possible if not move.finds]
            if failures or has_failed(trail):
                endings += [(failure, None) for failure in failures or [trail]]
                break
            if depth < 2 and "try" in self.techniques:
                lists = self.lister.lists(self.lister.narrowed(scope, known))
                struck = [each for each in lists if not each.left and len(each.strikers) < 3]
                if struck:
                    endings.append((trail, self.lister.grounded(min(struck, key=effort))))
            for move in possible:
                if not has_failed(trail) and (again := move.sum.squeeze(*known)):
                    known, tidying = self.board.tidy(known, again.finds)
                    trail += (again, *tidying)
            if not possible:
                break
        short = []
        for trail, cases in endings:
            leans_on = cases.leans_on if cases else Facts()
            trail = pruned(start, trail, leans_on)
            said = [move for move in trail if move.sum.rule not in PLAIN or not move.finds]
            pages = 1 + len(said) + (2 + len(cases.strikers) if cases else 0)
            most_finds = max((move.finds.claims.bit_count() for move in said), default=0)
            is_heavy = cases and cases.burden > MOST_BURDEN // 2
            if pages <= LONGEST_STEP and most_finds <= MOST_LINK_FINDS and not is_heavy:
                leans_on |= together(move.leans_on for move in trail)
                short.append(Supposition(idea, trail, cases, leans_on & scope.known))
        return min(short, key=effort, default=None)

    def _needed(
        self, known: Facts, steps: tuple[Inference, ...], wanted: Facts
    ) -> tuple[Inference, ...]:
        """Only the steps that the wanted facts rest on, and that do not go without saying."""
        news = news_of(known, (step.finds for step in steps))
        kept: list[Inference] = []
        for step, new in zip(reversed(steps), reversed(news), strict=True):
            if new & wanted or (isinstance(step, Cases) and self._is_whole((step,), Facts())):
                wanted |= step.leans_on
                kept += [step] if effort(step) else []
        return tuple(reversed(kept))


def _doubt_for_effort(line: _Line) -> float:
    """A page is worth reading if it rules out a third of the codes."""
    pages = sum(effort(step) for step in line.steps if _reads_rows(step))
    return line.allows * 1.5**pages


def _reads_rows(step: Inference) -> bool:
    return not isinstance(step, Move) or bool(step.sum.rows)
