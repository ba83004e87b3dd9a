"""What was wrong with a row, and the one lesson of a game. Nothing here needs a search."""

from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from game.rules import Colour, Level, Row
from game.solver.codes.objections import Contradiction, objection
from game.solver.codes.position import Position, positions
from game.solver.codes.table import full_rows
from game.solver.inputs import LooseHistory
from game.solver.review.luck import PLENTY_OF_ROWS
from game.solver.suggestions.costs import MILLI, estimate_split
from game.steps import Steps

RIVALS = 12  # possible codes that a row is measured against
LESSON_FROM = 0.3  # rows lost, on average
SLIP_FROM = 0.15  # the same, for a row that went against a hint


class Cause(Enum):
    FOUND = "found"  # one code was left, and this is it
    HIT = "hit"  # it won, among a few codes
    LONG_SHOT = "long-shot"  # it won, among many
    OPENING = "opening"
    SOUND = "sound"  # it could be the code, and parts the others well
    PROBE = "probe"  # it could not be the code, but parts the codes well
    LAST_TRY = "last-try"  # a final row that could have won

    MISSED = "missed"  # one code was left, and this is another
    NO_CHANCE = "no-chance"  # a final row that could not win
    REPEAT = "repeat"
    FORESEEN = "foreseen"  # its hint was known beforehand
    RULED_OUT = "ruled-out"  # half its pegs or more have colours that were known to be out
    BLANKS = "blanks"
    FEW_COLOURS = "few-colours"  # it has one colour, or repeats one more than a code may
    AGAINST = "against"  # it went against an earlier row's hint
    BLUNT = "blunt"  # it could be the code, but parts the others badly


class Lesson(NamedTuple):
    row: int  # from 1
    cause: Cause
    is_fault: bool
    before: Position
    after: Position


def fault_of(position: Position, row: Row) -> Cause:
    """The plainest thing to hold against a row that is known to be poor."""
    level, history, _ = position
    sizes = position.sizes(row)
    if sizes[-1]:
        return Cause.BLUNT
    if position.size == 1:
        return Cause.MISSED
    if position.rows_left == 1:
        return Cause.NO_CHANCE
    if any(row == played for played, _ in history):
        return Cause.REPEAT
    if position.size in sizes:
        return Cause.FORESEEN
    if 2 * sum(map(row.count, ruled_out_colours(position, row))) >= level.pegs:
        return Cause.RULED_OUT
    if None in row:
        return Cause.BLANKS
    is_against = isinstance(objection(level, history, row), Contradiction)
    return Cause.AGAINST if is_against and len(set(row)) > 1 else Cause.FEW_COLOURS


def ruled_out_colours(position: Position, row: Row) -> list[Colour]:
    table, palette = full_rows(position.level), position.level.palette
    return [c for c in palette if c in row and not table.at_least[c][1] & position.codes]


def lesson(level: Level, history: LooseHistory) -> Steps[Lesson | None]:
    """The row that plainly cost the most, or else the best moment. None if no row was played."""
    turns = list(pairwise((yield from positions(level, history))))
    worst, most = None, 0.0
    for before, after in turns:
        row, hint = after.history[-1]
        if hint.exact == level.pegs:
            break
        lost, cause = (yield from _rows_lost(before, row)), fault_of(before, row)
        if lost > most and lost >= (SLIP_FROM if cause is Cause.AGAINST else LESSON_FROM):
            worst, most = Lesson(len(after.history), cause, True, before, after), lost
    if worst or not turns:
        return worst
    before, after = turns[-1]
    if before.size == 1:
        return Lesson(len(turns), Cause.FOUND, False, before, after)
    if len(turns) == 1 and after.history[0][1].exact == level.pegs:
        return Lesson(1, Cause.LONG_SHOT, False, before, after)
    unwon = [turn for turn in turns if turn[1].history[-1][1].exact < level.pegs]
    before, after = max(unwon, key=lambda turn: turn[0].size / turn[1].size)
    return Lesson(len(after.history), Cause.SOUND, False, before, after)


def _rows_lost(position: Position, row: Row) -> Steps[float]:
    """Roughly, against the best of a few possible codes. It only ranks rows, and is never shown."""
    sizes = position.sizes(row)
    if position.rows_left == 1:
        return 0.0 if sizes[-1] else 0.5 + 1 / position.size
    if position.size in sizes[:-1]:
        return 1.5 if position.size == 1 else 1.0
    yield
    rows, totals = (row, *position.some_codes(RIVALS)), []
    for each in rows:
        yield
        totals.append(estimate_split(position.split(each), PLENTY_OF_ROWS, position.level.pegs))
    return (totals[0] - min(totals)) / MILLI / position.size
