"""Making puzzles: a few rows with hints that exactly one code fits, with no row to spare."""

from functools import reduce
from operator import and_
from random import Random

from game.rules import Code, History, Level, Row, random_secret
from game.solver.codes.bits import Bits
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows, legal_codes
from game.solver.deduction.solutions import plans_for
from game.solver.deduction.stars import MOST_WORK, STARS, stars_for
from game.solver.inputs import NoSuchPuzzle, check_size
from game.steps import Steps, finish

TRIES = 400
MOST_DRAWS = 60  # rows that are drawn for one try
LIKENESS = 0.2  # the share of rows that differ from the last in a peg or two, and invite comparing
MOST_LEAN = 3


def make_puzzle(level: Level, difficulty: int, rng: Random) -> History:
    """A puzzle with `difficulty` stars, from 1 to 5. Raises NoSuchPuzzle if none is found."""
    return finish(compose(level, difficulty, rng))


def compose(level: Level, stars: int, rng: Random) -> Steps[History]:
    """Draw puzzles until one has these stars. After a miss, lean to easier or harder rows."""
    check_size(level)
    if type(stars) is not int or stars not in STARS:
        raise NoSuchPuzzle(f"the difficulty must be 1 to 5 stars, not {stars!r}")
    lean, most = 0, MOST_WORK[stars]
    for _ in range(TRIES):
        if not (position := (yield from draw(level, rng, lean))):
            continue
        plans = yield from plans_for(position, most_work=most)
        if not (plans and plans[0].is_whole and plans[0].work <= most):
            lean = max(lean - 1, -MOST_LEAN)
        elif stars_for(plans[0].work) < stars:
            lean = min(lean + 1, MOST_LEAN)
        else:
            return position.history
    raise NoSuchPuzzle(
        f"found no puzzle of difficulty {stars} with {level.pegs} pegs, "
        f"{level.colours} colours and fewer than {level.rows} rows"
    )


def draw(level: Level, rng: Random, lean: int = 0) -> Steps[Position | None]:
    """Add random rows until one code is left, then drop the spare ones.

    With a `lean` of 2, each row is the least telling of three; with -2, the most telling. The
    result is None if the rows leave several codes, or no row for the answer.
    """
    table, legal = full_rows(level), legal_codes(level)
    secret = random_secret(level, rng)
    fits: dict[Row, Bits] = {}
    left, row = legal, secret
    for _ in range(MOST_DRAWS):
        if left.bit_count() == 1:
            break
        is_alike = bool(fits) and rng.random() < LIKENESS
        rows = [
            _varied(level, row, rng) if is_alike else random_secret(level, rng)
            for _ in range(1 + abs(lean))
        ]
        row = (max if lean < 0 else min)(rows, key=lambda each: _plainness(level, secret, each))
        fit = table.fitting(row, level.score(secret, row), legal)
        if row != secret and left & ~fit:
            fits[row], left = fit, left & fit
        yield
    for spare in list(fits):
        if reduce(and_, (fit for other, fit in fits.items() if other != spare), legal) == left:
            del fits[spare]
    if left.bit_count() > 1 or not 0 < len(fits) < level.rows:
        return None
    return Position(level, tuple((row, level.score(secret, row)) for row in fits), left)


def _plainness(level: Level, secret: Code, row: Code) -> int:
    """How much a row tells at a glance: no black, no white, no hints at all, or a hint a peg."""
    exact, misplaced = level.score(secret, row)
    return 2 * (not exact) + (not misplaced) + 2 * (exact + misplaced in (0, level.pegs))


def _varied(level: Level, row: Code, rng: Random) -> Code:
    """The row with a peg or two changed."""
    pegs = list(row)
    for _ in range(rng.randint(1, 2)):
        pegs[rng.randrange(level.pegs)] = rng.choice(level.palette)
    return tuple(pegs)
