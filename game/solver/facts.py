"""Something that is certain about the code, with the rows that prove it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Level
from game.solver.claims import Claim, Kind, claims_about, exceptions, holds_of
from game.solver.codes.bits import Bits
from game.solver.codes.position import Position, positions
from game.solver.inputs import LooseHistory
from game.solver.questions import Question, open_question
from game.solver.reasons import Reason, reason_for
from game.steps import Steps


class Fact(NamedTuple):
    claim: Claim
    rows: tuple[int, ...]  # from 1; together they prove the claim, and none can be left out
    reason: Reason | None  # given when one row is enough


# The fact with the fewest demerits is told: it says much, and is easy to follow.
DEMERITS = {
    Kind.ABSENT: 0,
    Kind.AT_PLACE: 0,
    Kind.EXACTLY: 1,
    Kind.AT_LEAST: 1,
    Kind.PRESENT: 2,
    Kind.NOT_AT_PLACE: 5,
    Kind.AT_MOST: 6,
}
DEMERITS_PER_ROW = 3
DEMERITS_UNEXPLAINED = 3
# Near the end, what the last row already heeds is rarely what the player is missing.
ENDGAME_CODES = 6
DEMERITS_HEEDED = 12


def find_fact(
    level: Level, history: LooseHistory, told: frozenset[Claim] = frozenset()
) -> Steps[Fact | Question]:
    """The best fact that does not follow from those told, or else an open question."""
    path = yield from positions(level, history)
    start, position = path[0], path[-1]
    fits = []
    for row, hint in position.history:
        fits.append(start.after(row, hint).codes)
        yield
    facts = []
    for claim in (yield from _news(start, position, told)):
        rows = yield from _proof(exceptions(level, claim), fits)
        reason = reason_for(level, *position.history[rows[0]], claim) if len(rows) == 1 else None
        facts.append(Fact(claim, tuple(row + 1 for row in rows), reason))
    yield
    if not facts:
        return open_question(position)
    return min(facts, key=lambda fact: _demerits(fact, position))


def _demerits(fact: Fact, position: Position) -> int:
    demerits = DEMERITS[fact.claim.kind] + DEMERITS_PER_ROW * len(fact.rows)
    if fact.reason is Reason.OTHER:
        demerits += DEMERITS_UNEXPLAINED
    last_row, _ = position.history[-1]
    if position.size <= ENDGAME_CODES and holds_of(last_row, fact.claim):
        demerits += DEMERITS_HEEDED
    return demerits


def _news(start: Position, position: Position, told: frozenset[Claim]) -> Steps[list[Claim]]:
    """The certain claims that follow neither from the rules nor from what was told."""
    level = position.level
    certain = []
    believed = start.codes
    for colour in level.palette:
        for claim in claims_about(level, colour):
            against = exceptions(level, claim)
            if not against & position.codes:
                certain.append(claim)
                if claim in told:
                    believed &= ~against
        yield
    return [
        claim
        for claim in certain
        if exceptions(level, claim) & believed and not _is_petty(claim, certain)
    ]


def _is_petty(claim: Claim, certain: list[Claim]) -> bool:
    """Ruling out a little is not worth a tip when the colour is known to be out altogether."""
    return claim.kind is not Kind.ABSENT and Claim(Kind.ABSENT, claim.colour) in certain


def _proof(against: Bits, fits: Sequence[Bits]) -> Steps[list[int]]:
    """Rows that between them rule out every code in `against`, with none to spare.

    A proof by one row or two is found if there is one.
    """
    survivors = [against & fit for fit in fits]
    yield
    if 0 in survivors:
        return [survivors.index(0)]
    for second, fit in enumerate(fits):
        for first in range(second):
            if not survivors[first] & fit:
                return [first, second]
        yield
    rows = list(range(len(fits)))
    # Dropping the weakest rows first tends to leave the fewest.
    for spare in sorted(rows, key=lambda row: -survivors[row].bit_count()):
        left = against
        for row in rows:
            if row != spare:
                left &= fits[row]
        if not left:
            rows.remove(spare)
        yield
    return rows
