"""Planning the steps that lead, with the least work, from what the player knows to the code."""

from collections import Counter, defaultdict
from collections.abc import Collection
from math import inf
from typing import NamedTuple, get_args

from game.solver.codes.position import Position
from game.solver.deduction.cases import Cases, Lister, Scope
from game.solver.deduction.chains import Chain, Pruner, reads_no_hints, reads_rows, steps_of
from game.solver.deduction.constraints import Constraints, moves
from game.solver.deduction.facts import PLACES, Facts, by_the_rules, certain, together
from game.solver.deduction.sums import Move, Technique, is_zero, joined
from game.solver.deduction.suppositions import Refuter
from game.solver.deduction.work import (
    FRAME,
    Inference,
    Step,
    Supposition,
    total_work,
    work_of,
)
from game.steps import Steps

TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
WIDTH = 5  # lines of reasoning that are followed for each amount of work
WIDE_FOR = 70  # states of knowledge; after that only the best line is followed
RIVALS = 5  # suppositions that are compared
MOST_TRIES = 150  # ideas; after that, the search supposes only when it is stuck
LINKS = 5  # times that a supposition may read a row
LAST_RESORT_LINKS = 8  # the same, when nothing else leads on
GOOD_GAIN = 0.7  # a move that leaves less than this share of the codes makes supposing needless
EASY_LIST = 4  # cases; while several codes fit, no list is longer
SUMS_AT_A_TIME = 200  # between two pauses


class Plan(NamedTuple):
    """A plan is *whole* if it ends in the code, or in a list of just the codes that fit."""

    steps: tuple[Step, ...]
    is_whole: bool
    work: int


class _Line(NamedTuple):
    """A line of reasoning in the search. What its last inference finds is not yet in `scope`."""

    allows: int  # codes
    chain: Chain
    scope: Scope
    finds: Facts


class _Search:
    """The state of one search, which starts from what is `known`."""

    def __init__(self, known: Facts) -> None:
        self.known = known
        self.lines: defaultdict[int, list[_Line]] = defaultdict(list)  # waiting, by their work
        self.whole: dict[Chain, float] = {}  # with their costs
        self.begun: list[_Line] = []  # each allows fewer codes than the one before
        self.seen: set[Facts] = set()


def techniques_up_to(chapter: str) -> tuple[Technique, ...]:
    """The techniques that a tip may use in a chapter of the course, or all of them outside it."""
    counting = TECHNIQUES[: TECHNIQUES.index("count-places") + 1]
    if chapter == "try":  # It is taught straight after counting.
        return (*counting, "try")
    if chapter in TECHNIQUES[len(counting) :]:
        return TECHNIQUES[: TECHNIQUES.index(chapter) + 1]
    return counting if chapter else TECHNIQUES


def planner_for(
    position: Position, techniques: Collection[Technique] = TECHNIQUES
) -> Steps["Planner"]:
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
    """Finds the steps for one position, using only the given techniques.

    It looks at the codes that fit only to choose which ideas to suppose. They prove nothing.
    """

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
        self.one_row = [each for each in board.one_row if each.rule.technique in techniques]
        self.two_rows = [each for each in board.two_rows if each.rule.technique in techniques]
        self.refuter = Refuter(board, self.one_row, lister if "try" in techniques else None)
        self.pruner = Pruner(position, lister, self.refuter, self.start)
        others = [each for each in self.one_row if not is_zero(each)]
        self._sums = [*map(joined, self.pruner.zeros.values()), *others, *self.two_rows]
        self._tries = 0
        self._failures: Counter[Facts] = Counter()
        self._refuted: dict[Facts, Supposition] = {}

    def plans(self, noted: Facts, most_work: int | None = None) -> Steps[list[Plan]]:
        """The whole plans that were found, lightest first; then beginnings, most helpful first.

        This is a beam search. Lines of equal work compete, and those whose facts allow the fewest
        codes go on. It stops when no line can beat the best whole plan, or at `most_work`. If one
        code fits, only the best whole plan is returned, and none if `most_work` stopped the search.
        """
        search, is_lone = _Search(self.board.note(self.start.known, noted)), self.position.size == 1
        search.lines[0].append(_Line(self.start.codes.bit_count(), (), self.start, noted))
        while search.lines:
            spent = min(search.lines)
            if spent + FRAME > min(search.whole.values(), default=inf):
                break
            is_over = most_work is not None and spent > most_work
            if is_over and is_lone and not search.whole:
                return []
            lines = sorted(search.lines.pop(spent), key=_promise)
            if is_over and not is_lone:  # Only a list that ends the plan may go past the limit.
                lines = [line for line in lines if not line.allows]
            yield from self._follow_best(search, lines, spent)
        chains = sorted(search.whole, key=search.whole.__getitem__)
        if chains and is_lone:
            return [self._plan((yield from self.pruner.polished(search.known, chains[0])), True)]
        plans = [self._plan(chain, True) for chain in chains]
        for line in sorted(search.begun, key=self._doubt_for_work):
            wanted = together(each.finds for each in line.chain if reads_rows(each))
            plans.append(self._plan(self.pruner.needed(search.known, line.chain, wanted), False))
            yield
        return plans

    def _follow_best(self, search: _Search, lines: list[_Line], spent: int) -> Steps[None]:
        """Follow the first few lines. Late in a search, follow only one that beats all others."""
        is_narrow = len(search.seen) >= WIDE_FOR or self._tries >= MOST_TRIES
        room = 1 if is_narrow else WIDTH
        for line in lines:
            if not room or (is_narrow and line.allows >= max(2, search.begun[-1].allows)):
                break
            yield
            room -= yield from self._follow(search, line, spent)

    def _follow(self, search: _Search, line: _Line, spent: int) -> Steps[bool]:
        """End the line as a whole plan, or queue what can follow it. False if it adds nothing."""
        if not (chain := self._grounded(line.chain)) and line.chain:
            return False
        after, tidying = self.board.tidy(line.scope.known, line.finds)
        if self.pruner.is_whole(chain, after):
            chain = self.pruner.needed(search.known, chain + tidying, Facts(after.true & PLACES))
            search.whole[chain] = self.pruner.cost(chain)
            return True
        if after in search.seen:
            return False
        search.seen.add(after)
        line = line._replace(chain=chain + tidying)
        if not search.begun or line.allows < search.begun[-1].allows:
            search.begun.append(line)
        scope = self.lister.narrowed(line.scope, after)
        is_best = line.allows == search.begun[-1].allows
        for inference, allows in (yield from self._next(scope, is_best)):
            further = _Line(allows, (*line.chain, inference), scope, inference.finds)
            work = 0 if reads_no_hints(inference) else self._work(inference)
            search.lines[spent + work].append(further)
        return True

    def suppositions(
        self, refuter: Refuter, scope: Scope, most_links: int
    ) -> Steps[list[Supposition]]:
        """A few wrong ideas, refuted. The ideas that the most codes still allow are tried first."""
        wrong = (self.certain - scope.known).narrowed().opposite
        likely = {}
        for idea in wrong.singly():
            likely[idea] = self.lister.codes.having(scope.codes, idea).bit_count()
        found: list[Supposition] = []
        for idea in sorted(likely, key=lambda idea: (self._failures[idea], -likely[idea])):
            if len(found) >= (RIVALS if self._tries < MOST_TRIES else 1):
                break
            self._tries += 1
            if refuted := (yield from refuter.refute(scope, idea, most_links)):
                found.append(refuted)
            else:
                self._failures[idea] += 1
        return found

    def _next(self, scope: Scope, is_best: bool) -> Steps[list[tuple[Inference, int]]]:
        """The inferences that can follow, each with the number of codes that it leaves.

        Supposing is slow, so new ideas are tried only on the best line, when its moves gain little.
        """
        found = yield from self._moves(scope.known)
        is_lone, size = self.position.size == 1, scope.codes.bit_count()
        options: list[tuple[Inference, int]] = [(m, self._allows(scope, m)) for m in found]
        fewest = min((allows for _, allows in options), default=size)
        is_slow, is_stuck = fewest > GOOD_GAIN * size, fewest == size
        yield
        for cases in self.lister.lists(scope) if "try" in self.techniques else ():
            is_useful = cases.finds or self.pruner.is_whole((cases,), Facts())
            if is_useful and (is_lone or len(cases.ways) <= EASY_LIST):
                options.append((cases, self._allows(scope, cases)))
        if not is_lone or "suppose" not in self.techniques:
            return options
        fresh: list[Supposition] = []
        if is_best and is_slow and (is_stuck or self._tries < MOST_TRIES):
            fresh = yield from self.suppositions(self.refuter, scope, LINKS)
            if is_stuck and not fresh:
                fresh = yield from self.suppositions(self.refuter, scope, LAST_RESORT_LINKS)
        usable = {
            idea: old
            for idea, old in self._refuted.items()
            if old.finds - scope.known and not old.leans_on - scope.known
        }
        usable |= {each.idea: each for each in fresh}
        self._refuted = {each.idea: each for each in fresh if not each.cases} | self._refuted
        return options + [(each, self._allows(scope, each)) for each in usable.values()]

    def _moves(self, known: Facts) -> Steps[list[Move]]:
        """For each conclusion that a sum allows, the first move to it."""
        easiest: dict[Facts, Move] = {}
        plain = Facts()
        for start in range(0, len(self._sums), SUMS_AT_A_TIME):
            yield
            for move in moves(self._sums[start : start + SUMS_AT_A_TIME], known):
                if move.sum.rule.technique not in ("compare", "add"):
                    plain |= move.finds
                elif not move.finds - plain:
                    continue  # One row shows it more easily.
                easiest.setdefault(move.finds, move)
        return list(easiest.values())

    def _allows(self, scope: Scope, inference: Inference) -> int:
        """How many codes the facts allow after the inference. It is 0 if that ends the plan."""
        if self.pruner.is_whole((inference,), Facts()):
            return 0
        return self.lister.codes.having(scope.codes, inference.finds).bit_count()

    def _grounded(self, chain: Chain) -> Chain:
        """The chain with its last list grounded, or nothing if that list may not be used."""
        if chain and isinstance(last := chain[-1], Cases):
            return (*chain[:-1], cases) if (cases := self.lister.grounded(last)) else ()
        return chain

    def _plan(self, chain: Chain, is_whole: bool) -> Plan:
        steps = steps_of(chain)
        return Plan(steps, is_whole, total_work(self.position.level, steps))

    def _work(self, inference: Inference) -> int:
        return work_of(self.position.level, Step(inference))

    def _doubt_for_work(self, line: _Line) -> float:
        """Lower is more helpful. A page is worth reading if it rules out a third of the codes."""
        return line.allows * 1.5 ** sum(map(self._work, filter(reads_rows, line.chain)))


def _promise(line: _Line) -> tuple[int, int]:
    """Fewer codes first, and then more facts."""
    return line.allows, -(line.scope.known | line.finds).claims.bit_count()
