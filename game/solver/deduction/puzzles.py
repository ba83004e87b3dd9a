"""Puzzles: a few rows with hints that exactly one code fits, with no row to spare."""

from functools import reduce
from operator import and_
from random import Random

from game.rules import Code, History, Level, Row, random_secret, score
from game.solver.codes.bits import Bits
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows, legal_codes
from game.solver.deduction.facts import PLACES, Facts, by_the_rules
from game.solver.deduction.reasoner import Reasoner
from game.solver.inputs import NoSuchPuzzle, check_size
from game.steps import Steps, finish

DIFFICULTIES = (1, 2, 3)  # one row at a time is enough; two rows at once; a supposition
TRIES = 1500
MOST_DRAWS = 60  # rows drawn for one try


def make_puzzle(level: Level, difficulty: int, rng: Random) -> History:
    """Raises NoSuchPuzzle if the size is too small or too plain for the difficulty."""
    return finish(compose(level, difficulty, rng))


def compose(level: Level, difficulty: int, rng: Random) -> Steps[History]:
    check_size(level)
    if type(difficulty) is not int or difficulty not in DIFFICULTIES:
        raise NoSuchPuzzle(f"the difficulty must be 1, 2 or 3, not {difficulty!r}")
    for _ in range(TRIES):
        position = yield from draw(level, rng, likeness=0.5 if difficulty == 2 else 0)
        if position and (yield from difficulty_of(position, most=difficulty)) == difficulty:
            return position.history
    raise NoSuchPuzzle(
        f"found no puzzle of difficulty {difficulty} with {level.pegs} pegs, "
        f"{level.colours} colours and fewer than {level.rows} rows"
    )


def difficulty_of(position: Position, most: int = 3) -> Steps[int | None]:
    """The hardest kind of step that finding the code needs. None if more than `most`."""
    reasoner = Reasoner(position)
    known, code = by_the_rules(position.level), Facts(reasoner.certain.true & PLACES)
    hardest = 1
    while code - known:
        step = yield from reasoner.next_step(known, most)
        if step is None:
            return None
        known, hardest = step.after, max(hardest, step.difficulty)
    return hardest


def draw(level: Level, rng: Random, likeness: float) -> Steps[Position | None]:
    """Add rows until one code is left, then drop the spare ones. A row is left for the answer.

    `likeness` is the share of rows that differ from the last in a peg or two, and invite comparing.
    """
    table, legal = full_rows(level), legal_codes(level)
    secret = random_secret(level, rng)
    fits: dict[Row, Bits] = {}
    left, row = legal, secret
    for _ in range(MOST_DRAWS):
        if left.bit_count() == 1:
            break
        is_alike = bool(fits) and rng.random() < likeness
        row = _varied(level, row, rng) if is_alike else random_secret(level, rng)
        fit = table.fitting(row, score(secret, row), legal)
        if row != secret and left & ~fit:
            fits[row], left = fit, left & fit
        yield
    for spare in list(fits):
        if reduce(and_, (fit for other, fit in fits.items() if other != spare), legal) == left:
            del fits[spare]
    if left.bit_count() > 1 or not 0 < len(fits) < level.rows:
        return None
    return Position(level, tuple((row, score(secret, row)) for row in fits), left)


def _varied(level: Level, row: Code, rng: Random) -> Code:
    pegs = list(row)
    for _ in range(rng.randint(1, 2)):
        pegs[rng.randrange(level.pegs)] = rng.choice(level.palette)
    return tuple(pegs)
