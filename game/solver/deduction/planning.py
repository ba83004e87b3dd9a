"""Planning the steps that lead, with the least work, from what the player knows to the code."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple, cast, get_args

from game.solver.codes.position import Position
from game.solver.deduction.cases import Cases, Lister, Scope
from game.solver.deduction.constraints import PLAIN, Constraints, moves, trimmed
from game.solver.deduction.facts import PLACES, Facts, by_the_rules, certain, news_of, together
from game.solver.deduction.sums import Move, Rule, Technique, is_zero, joined
from game.solver.deduction.suppositions import Refuter, links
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
STRAIN = {"no-white": 0.1, "outside": 0.4, "compare": 0.4, "add": 0.6, "suppose": 0.4}
NO_HINTS_BONUS = 1.5  # A person begins with a row that got no hints, even at a little more work.
SUMS_AT_A_TIME = 200  # between two pauses

Chain = tuple[Inference, ...]  # inferences in order, with every tidying move among them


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
        self._zeros = {
            rule: zeros
            for rule in (Rule.COLOURS_SPENT, Rule.PLACES_SPENT)
            if (zeros := [each for each in self.one_row if each.rule is rule and is_zero(each)])
        }
        others = [each for each in self.one_row if not is_zero(each)]
        self._sums = [*map(joined, self._zeros.values()), *others, *self.two_rows]
        self._tries = 0
        self._failures: Counter[Facts] = Counter()
        self._refuted: dict[Facts, Supposition] = {}

    def plans(self, noted: Facts, most_work: int | None = None) -> Steps[list[Plan]]:
        """The whole plans that were found, lightest first; then beginnings, most helpful first.

        This is a beam search. Lines of equal work compete, and those whose facts allow the fewest
        codes go on. It stops when no line can beat the best whole plan, or at `most_work`. If one
        code fits, only the best whole plan is returned, and none if `most_work` stopped the search.
        """
        known = self.board.note(self.start.known, noted)
        lines = defaultdict(list, {0: [_Line(self.start.codes.bit_count(), (), self.start, noted)]})
        whole: dict[Chain, float] = {}
        begun: list[_Line] = []  # each allows fewer codes than the one before
        seen: set[Facts] = set()
        while lines:
            spent = min(lines)
            if spent + FRAME > min(whole.values(), default=spent + FRAME):
                break
            is_narrow = len(seen) >= WIDE_FOR or self._tries >= MOST_TRIES
            room = 1 if is_narrow else WIDTH
            is_over = most_work is not None and spent > most_work
            if self.position.size == 1:
                if is_over and not whole:
                    return []
                is_over = False
            for line in sorted(lines.pop(spent), key=_promise):
                if not room or (is_narrow and line.allows >= max(2, begun[-1].allows)):
                    break
                if is_over and line.allows:
                    break
                yield
                if not (chain := self._grounded(line.chain)) and line.chain:
                    continue
                after, tidying = self.board.tidy(line.scope.known, line.finds)
                if self._is_whole(chain, after):
                    chain = self._needed(known, chain + tidying, Facts(after.true & PLACES))
                    whole[chain] = self._cost(chain)
                    room -= 1
                elif after not in seen:
                    seen.add(after)
                    room -= 1
                    line = line._replace(chain=chain + tidying)
                    if not begun or line.allows < begun[-1].allows:
                        begun.append(line)
                    scope = self.lister.narrowed(line.scope, after)
                    is_best = line.allows == begun[-1].allows
                    for inference, allows in (yield from self._next(scope, is_best)):
                        further = _Line(allows, (*line.chain, inference), scope, inference.finds)
                        work = 0 if _reads_no_hints(inference) else self._work(inference)
                        lines[spent + work].append(further)
        chains = sorted(whole, key=whole.__getitem__)
        if chains and self.position.size == 1:
            return [self._plan((yield from self._polished(known, chains[0])), True)]
        plans = [self._plan(chain, True) for chain in chains]
        for line in sorted(begun, key=self._doubt_for_work):
            wanted = together(each.finds for each in line.chain if _reads_rows(each))
            plans.append(self._plan(self._needed(known, line.chain, wanted), False))
            yield
        return plans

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
            is_useful = cases.finds or self._is_whole((cases,), Facts())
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
        if self._is_whole((inference,), Facts()):
            return 0
        return self.lister.codes.having(scope.codes, inference.finds).bit_count()

    def _grounded(self, chain: Chain) -> Chain:
        """The chain with its last list grounded, or nothing if that list may not be used."""
        if chain and isinstance(last := chain[-1], Cases):
            return (*chain[:-1], cases) if (cases := self.lister.grounded(last)) else ()
        return chain

    def _is_whole(self, chain: Chain, known: Facts) -> bool:
        if chain and isinstance(last := chain[-1], Cases) and last.are_codes:
            return len(last.left) == self.position.size
        return (known.true & PLACES).bit_count() == self.position.level.pegs

    def _needed(self, known: Facts, chain: Chain, wanted: Facts) -> Chain:
        """The chain without the inferences that the wanted facts do not rest on."""
        news = news_of(known, (each.finds for each in chain))
        kept: list[Inference] = []
        for inference, new in zip(reversed(chain), reversed(news), strict=True):
            if useful := new & wanted:
                if isinstance(inference, Move):
                    kept.append(self._only_for(inference, useful))
                else:
                    kept.append(inference)
            elif isinstance(inference, Cases) and self._is_whole((inference,), Facts()):
                kept.append(inference)
            else:
                continue
            wanted |= kept[-1].leans_on
        return tuple(reversed(kept))

    def _only_for(self, move: Move, wanted: Facts) -> Move:
        """The move without the rows and the colours that say nothing about the wanted facts."""
        if not is_zero(move.sum):
            is_plain = self.position.level.max_repeats == 1 or move.finds.claims & PLACES
            is_counting = move.sum.rule.technique in ("count-colours", "count-places", "outside")
            return move if is_plain and is_counting else trimmed(move, wanted)
        zeros = list(self._zeros[move.sum.rule])
        for zero in zeros[::-1]:
            others = [each for each in zeros if each is not zero]
            if others and not wanted - Facts(false=joined(others).plus).widened():
                zeros = others
        read = joined(zeros)
        return move._replace(sum=read, finds=move.finds.about(read.plus))

    def _polished(self, known: Facts, best: Chain) -> Steps[Chain]:
        """Try to leave out each step, since those after it may manage without."""
        for index in reversed(range(sum(map(_reads_rows, best)))):
            inferences = list(filter(_reads_rows, best))
            del inferences[index : index + 1]
            best = min(best, (yield from self._replayed(known, inferences)) or best, key=self._cost)
        afresh = yield from self._replayed(known, list(filter(_reads_rows, best)), afresh=True)
        return min(afresh or best, best, key=self._cost)

    def _replayed(
        self, known: Facts, inferences: Sequence[Inference], afresh: bool = False
    ) -> Steps[Chain | None]:
        """These inferences, each as soon as it can be made. None if they do not reach the code.

        With `afresh`, each supposition is searched for again, since more may be known by now.
        """
        state, tidying = self.board.tidy(Facts(), known)
        chain: Chain = tidying
        waiting = list(inferences)
        while not self._is_whole((), state):
            yield
            for old in waiting:
                if new := (yield from self._again(old, state, afresh)):
                    break
            else:
                return None
            waiting.remove(old)
            state, tidying = self.board.tidy(state, new.finds)
            chain += (new, *tidying)
        return self._needed(known, chain, Facts(state.true & PLACES))

    def _again(self, old: Inference, known: Facts, afresh: bool) -> Steps[Inference | None]:
        """The same inference from other facts, if it can be made and finds something new."""
        if isinstance(old, Move):
            read = joined(self._zeros[old.sum.rule]) if is_zero(old.sum) else old.sum
            return next(moves([read], known), None)
        if old.leans_on - known or not old.finds - known:
            return None
        if isinstance(old, Supposition) and not (afresh or old.cases):
            return old
        scope = self.lister.narrowed(self.start, known)
        if isinstance(old, Supposition):
            return (yield from self.refuter.refute(scope, old.idea, links(old)))
        alike = (new for new in self.lister.lists(scope) if not old.finds - known - new.finds)
        lightest = sorted(alike, key=self._work)
        return next(filter(None, map(self.lister.grounded, lightest)), None)

    def _plan(self, chain: Chain, is_whole: bool) -> Plan:
        steps = _steps(chain)
        return Plan(steps, is_whole, total_work(self.position.level, steps))

    def _work(self, inference: Inference) -> int:
        return work_of(self.position.level, Step(inference))

    def _cost(self, chain: Chain) -> float:
        """The work, and a little more for harder techniques, so that the plainer of equals wins."""
        steps, _, work = self._plan(chain, True)
        strain = sum(STRAIN.get(step.technique, 0) for step in steps)
        return work + strain - any(map(_reads_no_hints, chain)) * NO_HINTS_BONUS

    def _doubt_for_work(self, line: _Line) -> float:
        """Lower is more helpful. A page is worth reading if it rules out a third of the codes."""
        return line.allows * 1.5 ** sum(map(self._work, filter(_reads_rows, line.chain)))


def _steps(chain: Chain) -> tuple[Step, ...]:
    """The chain as steps. Tidying joins the step before it, and the obvious is left out."""
    steps: list[Step] = []
    for inference in chain:
        if not isinstance(inference, Move) or inference.sum.rows:
            steps.append(Step(inference))
        elif inference.sum.rule in PLAIN:
            continue
        elif steps:
            steps[-1] = steps[-1]._replace(tidying=(*steps[-1].tidying, inference))
        else:
            steps.append(Step(inference))
    return tuple(steps)


def _promise(line: _Line) -> tuple[int, int]:
    """Fewer codes first, and then more facts."""
    return line.allows, -(line.scope.known | line.finds).claims.bit_count()


def _reads_no_hints(inference: Inference) -> bool:
    is_colours = isinstance(inference, Move) and inference.sum.rule is Rule.COLOURS_SPENT
    return is_colours and is_zero(cast(Move, inference).sum)


def _reads_rows(inference: Inference) -> bool:
    return not isinstance(inference, Move) or bool(inference.sum.rows)
