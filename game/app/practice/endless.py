"""Endless puzzles: a new one of any size and grade, and the grade of any puzzle."""

from random import Random

from game.app.kinds.puzzle import PUZZLE, puzzle_play
from game.app.playing.play import Play
from game.app.practice.course import course
from game.app.storage.store import Store
from game.rules import Game, Level
from game.solver.codes.position import candidates, positions
from game.solver.deduction.puzzles import compose
from game.solver.deduction.stars import stars_of, usual_stars
from game.solver.inputs import NoSuchPuzzle
from game.steps import Steps


def new_puzzle(level: Level, stars: int, rng: Random) -> Steps[Play | None]:
    """A puzzle with these stars, or None if none was found on this size."""
    try:
        history = yield from compose(level, stars, rng)
    except NoSuchPuzzle:
        return None
    (secret,) = candidates(level, history)
    return puzzle_play(Game(level, secret, tuple(row for row, _ in history)))


def grade(puzzle: Play) -> Steps[int]:
    """The puzzle's stars. They are not stored, since they follow from its given rows."""
    position = (yield from positions(puzzle.level, puzzle.game.history[: puzzle.given]))[-1]
    return (yield from stars_of(position))


def last_solved(store: Store) -> Steps[Play | None]:
    """The puzzle outside the course that was solved most recently."""
    results = yield from store.summaries()
    puzzles = (each for each in results if each.group == PUZZLE.group and each.id not in course())
    latest = max(puzzles, default=None)
    return latest and store.result(latest.id)


def nearest_offered(level: Level, stars: int) -> int:
    """The grade that practice offers on this size, and that is closest to the one wanted."""
    return min(usual_stars(level), key=lambda offered: abs(offered - stars))
