"""Chains of inferences as the search finds them, and how they are cut down to a plan's steps."""

from collections.abc import Sequence
from typing import cast

from game.solver.codes.position import Position
from game.solver.deduction.cases import Cases, Lister, Scope
from game.solver.deduction.constraints import PLAIN, moves, trimmed
from game.solver.deduction.facts import PLACES, Facts, news_of
from game.solver.deduction.sums import Move, Rule, is_zero, joined
from game.solver.deduction.suppositions import Refuter, links
from game.solver.deduction.work import Inference, Step, Supposition, total_work, work_of
from game.steps import Steps

# What a step costs beyond its work, when two solutions are compared.
STRAIN = {"no-white": 0.1, "outside": 0.4, "compare": 0.4, "add": 0.6, "suppose": 0.4}
NO_HINTS_BONUS = 1.5  # A person begins with a row that got no hints, even at a little more work.

Chain = tuple[Inference, ...]  # inferences in order, with every tidying move among them


class Pruner:
    """Shortens the chains of one position, and says what they cost."""

    def __init__(self, position: Position, lister: Lister, refuter: Refuter, start: Scope) -> None:
        self.position, self.lister, self.refuter, self.start = position, lister, refuter, start
        self.board = refuter.board
        # The rows that got no hints, and those that got no black. Each group is read in one step.
        self.zeros = {
            rule: zeros
            for rule in (Rule.COLOURS_SPENT, Rule.PLACES_SPENT)
            if (zeros := [each for each in refuter.sums if each.rule is rule and is_zero(each)])
        }

    def is_whole(self, chain: Chain, known: Facts) -> bool:
        """Whether every place is known, or the chain ends in a list of just the codes that fit."""
        if chain and isinstance(last := chain[-1], Cases) and last.are_codes:
            return len(last.left) == self.position.size
        return (known.true & PLACES).bit_count() == self.position.level.pegs

    def needed(self, known: Facts, chain: Chain, wanted: Facts) -> Chain:
        """The chain without the inferences that the wanted facts do not rest on."""
        news = news_of(known, (each.finds for each in chain))
        kept: list[Inference] = []
        for inference, new in zip(reversed(chain), reversed(news), strict=True):
            if useful := new & wanted:
                if isinstance(inference, Move):
                    kept.append(self._only_for(inference, useful))
                else:
                    kept.append(inference)
            elif isinstance(inference, Cases) and self.is_whole((inference,), Facts()):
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
        zeros = list(self.zeros[move.sum.rule])
        for zero in zeros[::-1]:
            others = [each for each in zeros if each is not zero]
            if others and not wanted - Facts(false=joined(others).plus).widened():
                zeros = others
        read = joined(zeros)
        return move._replace(sum=read, finds=move.finds.about(read.plus))

    def polished(self, known: Facts, best: Chain) -> Steps[Chain]:
        """Try to leave out each step, since those after it may manage without."""
        for index in reversed(range(sum(map(reads_rows, best)))):
            inferences = list(filter(reads_rows, best))
            del inferences[index : index + 1]
            best = min(best, (yield from self._replayed(known, inferences)) or best, key=self.cost)
        afresh = yield from self._replayed(known, list(filter(reads_rows, best)), afresh=True)
        return min(afresh or best, best, key=self.cost)

    def _replayed(
        self, known: Facts, inferences: Sequence[Inference], afresh: bool = False
    ) -> Steps[Chain | None]:
        """These inferences, each as soon as it can be made. None if they do not reach the code.

        With `afresh`, each supposition is searched for again, since more may be known by now.
        """
        state, tidying = self.board.tidy(Facts(), known)
        chain: Chain = tidying
        waiting = list(inferences)
        while not self.is_whole((), state):
            yield
            for old in waiting:
                if new := (yield from self._again(old, state, afresh)):
                    break
            else:
                return None
            waiting.remove(old)
            state, tidying = self.board.tidy(state, new.finds)
            chain += (new, *tidying)
        return self.needed(known, chain, Facts(state.true & PLACES))

    def _again(self, old: Inference, known: Facts, afresh: bool) -> Steps[Inference | None]:
        """The same inference from other facts, if it can be made and finds something new."""
        if isinstance(old, Move):
            read = joined(self.zeros[old.sum.rule]) if is_zero(old.sum) else old.sum
            return next(moves([read], known), None)
        if old.leans_on - known or not old.finds - known:
            return None
        if isinstance(old, Supposition) and not (afresh or old.cases):
            return old
        scope = self.lister.narrowed(self.start, known)
        if isinstance(old, Supposition):
            return (yield from self.refuter.refute(scope, old.idea, links(old)))
        alike = (new for new in self.lister.lists(scope) if not old.finds - known - new.finds)
        lightest = sorted(alike, key=lambda cases: work_of(self.position.level, Step(cases)))
        return next(filter(None, map(self.lister.grounded, lightest)), None)

    def cost(self, chain: Chain) -> float:
        """The work, and a little more for harder techniques, so that the plainer of equals wins."""
        steps = steps_of(chain)
        work = total_work(self.position.level, steps)
        strain = sum(STRAIN.get(step.technique, 0) for step in steps)
        return work + strain - any(map(reads_no_hints, chain)) * NO_HINTS_BONUS


def steps_of(chain: Chain) -> tuple[Step, ...]:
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


def reads_no_hints(inference: Inference) -> bool:
    is_colours = isinstance(inference, Move) and inference.sum.rule is Rule.COLOURS_SPENT
    return is_colours and is_zero(cast(Move, inference).sum)


def reads_rows(inference: Inference) -> bool:
    return not isinstance(inference, Move) or bool(inference.sum.rows)
